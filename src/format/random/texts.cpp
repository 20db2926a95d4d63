

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "format/random/draws.hpp"

namespace prunery::format {
namespace {

char any_of(Random& random, std::string_view alphabet) {
  return alphabet[random.below(alphabet.size())];
}

/// The first of the usual symbols that the alphabet has.
char usual(std::string_view alphabet, std::string_view symbols, char otherwise) {
  const std::size_t found = symbols.find_first_of(alphabet);
  return found == std::string_view::npos ? otherwise : symbols[found];
}

void draw_ground(Random& random, std::string_view alphabet, Terrain terrain, Number columns,
                 std::span<char> cells) {
  const char floor = usual(alphabet, ".0", alphabet.front());
  const char wall =
      usual(alphabet, "#*X1", floor == alphabet.back() ? alphabet.front() : alphabet.back());
  std::uint64_t floor_percent =
      terrain == Terrain::walled ? random.one_of({0, 10}) : random.one_of({0, 30, 50, 80});
  if (terrain == Terrain::open) floor_percent = 100;
  const std::string_view others =
      terrain == Terrain::walled ? std::string_view(&wall, 1) : alphabet;
  for (Number cell = 0; cell < std::ssize(cells); ++cell) {
    if (terrain == Terrain::winding) {
      const Number row = cell / columns;
      const Number gap = row % 4 == 1 ? columns - 1 : 0;
      cells[cell] = row % 2 == 0 || cell % columns == gap ? floor : wall;
    } else if (terrain == Terrain::checkered) {
      cells[cell] = (cell / columns + cell % columns) % 2 == 0 ? floor : wall;
    } else {
      // One draw serves both choices, and no branch hangs on it.
      const std::uint64_t bits = random.next();
      const std::array choices = {others[(bits >> 32) * others.size() >> 32], floor};
      cells[cell] = choices[(bits & UINT32_MAX) * 100 >> 32 < floor_percent ? 1 : 0];
    }
  }
}

/// Each Fibonacci word is the last one and then the one before.
void write_fibonacci_word(std::array<char, 2> letters, std::span<char> text) {
  for (std::size_t place = 0, length = 2, next = 3; place < text.size(); ++place) {
    if (place == next) next += std::exchange(length, next);
    text[place] = place < 2 ? letters[place] : text[place - length];
  }
}

/// `longest` is that of a run. Most texts have only two or three letters.
void draw_runs(Random& random, std::string_view letters, Number longest, std::span<char> text) {
  for (std::size_t turn = random.below(letters.size()); !text.empty();
       turn += random.between(1, 2)) {
    const auto length = std::min<std::size_t>(uniform(random, {1, longest}), text.size());
    std::ranges::fill(text.first(length), letters[turn % letters.size()]);
    text = text.subspan(length);
  }
}

}  // namespace

void draw_text(Random& random, std::string_view alphabet, const Manner& manner,
               std::uint64_t letters_seed, std::span<char> text) {
  constexpr int longest_period = 5;
  constexpr std::size_t few_letters = 4;
  Random fixed(letters_seed);
  const auto other_than = [&](char letter) {
    return alphabet[(alphabet.find(letter) +
                     fixed.between(1, static_cast<int>(alphabet.size()) - 1)) %
                    alphabet.size()];
  };
  const char first = fixed.one_of(
      {alphabet.front(), alphabet.back(), any_of(fixed, alphabet), any_of(fixed, alphabet)});
  const std::array pair = {first, other_than(first)};
  const auto period = static_cast<std::size_t>(fixed.between(2, longest_period));
  const auto fill = [&](const auto& letter_at) {
    for (std::size_t place = 0; place < text.size(); ++place) text[place] = letter_at(place);
  };
  switch (manner.pattern) {
    case Pattern::two_letters:
      fill([&](std::size_t) { return pair[random.below(2)]; });
      break;
    case Pattern::constant:
      std::ranges::fill(text, first);
      break;
    case Pattern::periodic:
      fill([&](std::size_t place) { return pair[place % period == period - 1 ? 1 : 0]; });
      break;
    case Pattern::runs:
      draw_runs(random,
                alphabet.size() <= few_letters ? alphabet : std::string_view(pair.data(), 2),
                2 + std::ssize(text) / (1 + manner.reach), text);
      break;
    case Pattern::rising:
      fill([&](std::size_t place) { return alphabet[place * alphabet.size() / text.size()]; });
      break;
    case Pattern::fibonacci:
      write_fibonacci_word(pair, text);
      break;
    case Pattern::thue_morse:
      fill([&](std::size_t place) { return pair[std::popcount(place) % 2]; });
      break;
    default:
      fill([&](std::size_t) { return any_of(random, alphabet); });
  }
  if (manner.pattern == Pattern::palindrome)
    std::copy_n(text.begin(), text.size() / 2, text.rbegin());
  // A pattern that breaks at the very end defeats a naive search.
  Number outlier = place_of_outlier(manner, std::ssize(text));
  if (manner.outlier == Outlier::any && manner.pattern != Pattern::random && random.percent(25))
    outlier = random.percent(50) ? std::ssize(text) : uniform(random, {1, std::ssize(text)});
  if (outlier > 0) text[outlier - 1] = other_than(text[outlier - 1]);
}

void draw_cells(Random& random, const Grid& grid, Terrain terrain, Number columns,
                std::span<char> cells) {
  if (!grid.alphabet.empty()) draw_ground(random, grid.alphabet, terrain, columns, cells);
  const bool far_apart = terrain != Terrain::random && random.percent(70);
  std::vector<std::size_t> taken;
  for (const char mark : grid.once) {
    std::size_t cell = random.below(cells.size());
    if (far_apart && taken.size() < 2) cell = taken.empty() ? 0 : cells.size() - 1;
    while (std::ranges::count(taken, cell) > 0) cell = (cell + 1) % cells.size();
    taken.push_back(cell);
    cells[cell] = mark;
  }
}

}  // namespace prunery::format
