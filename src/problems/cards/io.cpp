#include "problems/cards/io.hpp"

#include <bit>
#include <cstddef>

#include "core/text.hpp"
#include "kernel/vector_path.hpp"
#include "problems/cards/solver/sweep.hpp"

namespace prunery::cards {
namespace {

constexpr std::string_view a_card = "a card, '0' or '1'";

/// Reads one word of cards. `take` gets up to 64 at a time, as text and as face-down bits.
template <class Path, class Take>
void read_word(Reader& in, Path path, const Take& take) {
  bool any = false;
  do {
    const char* const text = in.buffered().data();
    const std::uint64_t face_down = path.equal_bits(text, '1');
    const int count = std::countr_one(face_down | path.equal_bits(text, '0'));
    if (count == 0) {
      if (any && in.at_word_end()) return;
      in.expected(a_card);
    }
    take(std::string_view(text, count), face_down);
    in.skip(count);
    any = true;
  } while (!in.at_ascii_blank());
}

/// A spaced row has no length of its own: it takes the judge's count, and the rest of that line.
template <class Take>
void read_row(Reader& in, const Judge& judge, const Take& take) {
  on_best_path([&](auto path) {
    std::size_t cards = 0;
    do {
      if (!in.find_word()) in.expected(fmt::format("card {} of {}", cards + 1, legal_cards));
      read_word(in, path, [&](std::string_view text, std::uint64_t face_down) {
        cards += text.size();
        take(text, face_down);
      });
    } while (judge.dialect == spaced_row && (cards < legal_cards || in.find_word_on_line()));
  });
}

}  // namespace

std::string Io::judge_limits(const Judge& judge) {
  return fmt::format(fmt::runtime(judge.dialect == spaced_row
                                      ? "exactly {} cards with spaces between, always solvable"
                                      : "at most {} cards"),
                     legal_cards);
}

std::string Io::solve_limits() { return "any number of cards"; }

Instance Io::read(Reader& in, const Judge& judge) {
  Instance cards;
  read_row(in, judge, [&](std::string_view text, std::uint64_t) { cards.row += text; });
  return cards;
}

void Io::write(std::string& out, const Instance& instance, const Judge& judge) {
  for (const char& card : instance.row) {
    if (judge.dialect == spaced_row && &card != instance.row.data()) out += ' ';
    out += card;
  }
  out += '\n';
}

Answer Io::answer(const Instance& instance, const Judge& /*judge*/, const Budget& /*budget*/) {
  return cards::answer(instance);
}

Answer Io::answer_while_reading(Reader& in, const Judge& judge) {
  BothSweeps sweeps;
  read_row(in, judge, [&](std::string_view text, std::uint64_t face_down) {
    sweeps.pass(face_down, static_cast<int>(text.size()));
  });
  return sweeps.fewest_flips();
}

Answer Io::append_witness(std::string& out, const Instance& instance, const Judge& /*judge*/,
                          const Budget& /*budget*/) {
  const auto solution = solve(instance);
  if (!solution) return std::nullopt;
  append_json(out, solution->positions);
  return solution->flips;
}

}  // namespace prunery::cards
