#include "builtin/cards/classic.hpp"

#include <bit>
#include <cstddef>

#include "builtin/cards/short_rows.hpp"
#include "solvers/cards/sweep.hpp"
#include "solvers/kernel/vector_path.hpp"
#include "text/text.hpp"

namespace prunery::cards {
namespace {

/// Reads one word of cards and returns their number. `take` gets up to 64 at a time, as text and
/// as face-down bits.
template <class Path, class Take>
std::size_t read_word(Reader& in, Path path, const Take& take) {
  const std::int64_t start = in.offset();
  do {
    const char* const text = in.buffered().data();
    for (const char* next = text;; next += 64) {
      const std::uint64_t down_bits = path.equal_bits(next, '1');
      const std::uint64_t cards = down_bits | path.equal_bits(next, '0');
      if (~cards == 0) {
        take(std::string_view(next, 64), down_bits);
        continue;
      }
      const int count = std::countr_one(cards);
      if (count > 0) take(std::string_view(next, count), down_bits);
      in.skip(next + count - text);
      break;
    }
  } while (in.buffered().starts_with('0') || in.buffered().starts_with('1'));
  if (!in.at_word_end()) in.expected(tr("a card, '0' or '1'"));
  return in.offset() - start;
}

/// A spaced row has no length of its own: it takes the judge's count, and the rest of that line.
template <class Path, class Take>
void read_row(Reader& in, const Judge& judge, Path path, const Take& take) {
  std::size_t cards = 0;
  do {
    if (!in.find_word()) {
      in.expected(tr("card {number} of {count}", {{"number", cards + 1}, {"count", legal_cards}}));
    }
    cards += read_word(in, path, take);
  } while (judge.dialect == spaced_row && (cards < legal_cards || in.find_word_on_line()));
}

}  // namespace

std::string Cards::judge_limits(const Judge& judge) {
  const Gap count("count", legal_cards);
  return judge.dialect == spaced_row
             ? tr("exactly {count} cards with spaces between, always solvable", {count})
             : tr("at most {count} cards", {count});
}

std::string Cards::solve_limits() { return tr("any number of cards"); }

Instance Cards::read(Reader& in, const Judge& judge) {
  Instance cards;
  read_row(in, judge, PortablePath{},
           [&](std::string_view text, std::uint64_t) { cards.row += text; });
  return cards;
}

void Cards::write(std::string& out, const Instance& instance, const Judge& judge) {
  for (const char& card : instance.row) {
    if (judge.dialect == spaced_row && &card != instance.row.data()) out += ' ';
    out += card;
  }
  out += '\n';
}

Answer Cards::answer(const Instance& instance, const Judge& /*judge*/,
                     const Heartbeat& /*budget*/) {
  return cards::answer(instance);
}

Answer Cards::answer_while_reading(Reader& in, const Judge& judge) {
  return on_best_path([&](auto path) {
    BothSweeps sweeps;
    read_row(in, judge, path, [&](std::string_view text, std::uint64_t down_bits) {
      sweeps.pass(down_bits, static_cast<int>(text.size()));
    });
    return sweeps.fewest_flips();
  });
}

std::int64_t Cards::answer_plain_cases(Reader& in, std::string& out) {
  const auto [count, bytes] = answer_short_rows(in.buffered(), out);
  in.skip(bytes);
  return static_cast<std::int64_t>(count);
}

Answer Cards::append_witness(std::string& out, const Instance& instance, const Judge& /*judge*/,
                             const Heartbeat& /*budget*/) {
  const auto solution = solve(instance);
  if (!solution) return std::nullopt;
  append_json(out, solution->positions);
  return solution->flips;
}

}  // namespace prunery::cards
