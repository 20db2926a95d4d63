#include "draft/shape.hpp"

#include <algorithm>

#include "text/text.hpp"

namespace prunery::draft {
namespace {

/// With more first words than this, they are data and not the names of operations.
constexpr std::size_t most_choices = 8;
constexpr std::size_t longest_operation = 8;

bool starts_like_a_number(std::string_view word) {
  return word.find_first_not_of("0123456789-.") == std::string_view::npos &&
         word.find_first_of("0123456789") != std::string_view::npos;
}

}  // namespace

std::int64_t number_in(std::string_view word) {
  const bool padded = word.starts_with("-0") || (word.starts_with('0') && word.size() > 1);
  return padded ? no_number : as_number(word).value_or(no_number);
}

bool is_terminator(const Line& line) {
  constexpr std::array<std::string_view, 9> usual = {"0", "-1",  "#",   "*",   "$",
                                                     ".", "END", "end", "STOP"};
  return !line.empty() &&
         std::ranges::all_of(line, [&](std::string_view word) { return contains(usual, word); });
}

bool Operations::add(const Line& line) {
  if (line.empty() || line.size() > longest_operation) return false;
  const bool is_data =
      starts_like_a_number(line.front()) && line.front().size() > 1 && line.front() != "-1";
  return !is_data && lengths_.try_emplace(line.front(), line.size()).first->second == line.size() &&
         lengths_.size() <= most_choices;
}

std::span<const Formula> formulas() {
  using Number = std::int64_t;
  static constexpr auto all = std::to_array<Formula>({
      {"{0}", [](Number n, Number) { return n; }, 0},
      {"{0}-1", [](Number n, Number) { return n - 1; }, 14},
      {"{0}+1", [](Number n, Number) { return n + 1; }, 22},
      {"2*{0}", [](Number n, Number) { return 2 * n; }, 22},
      {"{0}+{1}", [](Number n, Number m) { return n + m; }, 30, true},
      {"{0}*{1}", [](Number n, Number m) { return n * m; }, 32, true},
      {"{0}*{0}", [](Number n, Number) { return n * n; }, 34},
      {"2*{0}-1", [](Number n, Number) { return 2 * n - 1; }, 36},
      {"3*{0}", [](Number n, Number) { return 3 * n; }, 36},
      {"{0}*({0}-1)/2", [](Number n, Number) { return n * (n - 1) / 2; }, 38},
      {"2^{0}", [](Number n, Number) { return n < 30 ? Number{1} << n : -1; }, 38},
  });
  return all;
}

std::int64_t Count::in(const Scope& scope) const {
  if (formula == nullptr) return constant;
  const auto fits = [](std::int64_t value) { return value >= 0 && value <= 100'000'000; };
  const std::int64_t first = scope[places[0]];
  const std::int64_t second = scope[places[1]];
  return fits(first) && fits(second) ? formula->value(first, second) : -1;
}

// NOLINTBEGIN(misc-no-recursion): blocks nest only a few deep.
bool Matcher::match(const Step& step, Cursor& cursor) {
  ++work_;
  if (!step.is_block()) return match_line(step, cursor);
  if (step.kind == Step::Kind::times) {
    std::int64_t rounds = step.count->in(cursor.scope);
    if (rounds > std::ssize(cursor.rest)) return false;
    while (rounds > 0 && match_round(step.body, cursor)) --rounds;
    return rounds == 0;
  }
  const bool has_last_line = step.kind == Step::Kind::until_line;
  const auto at_end = [&] {
    return cursor.rest.empty() || (has_last_line && cursor.rest.front() == step.last_line);
  };
  if (at_end()) return false;
  while (!at_end()) {
    const std::size_t before = cursor.rest.size();
    if (!match_round(step.body, cursor) || cursor.rest.size() == before) return false;
  }
  if (!has_last_line) return true;
  if (cursor.rest.empty()) return false;
  cursor.rest = cursor.rest.subspan(1);
  return true;
}

bool Matcher::match_round(const Shape& body, Cursor& cursor) {
  const std::size_t in_sight = cursor.scope.size();
  for (const Step& step : body) {
    if (!match(step, cursor)) return false;
  }
  cursor.scope.resize(in_sight);
  return true;
}
// NOLINTEND(misc-no-recursion)

bool Matcher::match_whole(const Shape& shape, Lines sample) {
  Cursor cursor{sample, {}};
  return match_round(shape, cursor) && cursor.rest.empty();
}

bool Matcher::match_line(const Step& step, Cursor& cursor) {
  const bool no_words = step.numeric.empty() && step.count && step.count->in(cursor.scope) == 0;
  if (no_words && (cursor.rest.empty() || !cursor.rest.front().empty())) return true;
  if (cursor.rest.empty()) return false;
  const Line& line = cursor.rest.front();
  cursor.rest = cursor.rest.subspan(1);
  if (step.kind == Step::Kind::text) {
    widths_[&step].insert(std::ranges::all_of(line, starts_like_a_number) ? line.size() : 0);
    return !line.empty();
  }
  if (step.kind == Step::Kind::choice) return operations_[&step].add(line);
  const std::size_t singles = step.numeric.size();
  if (line.size() < singles) return false;
  for (std::size_t index = 0; index < singles; ++index) {
    if (step.numeric[index] && !starts_like_a_number(line[index])) return false;
    cursor.scope.push_back(number_in(line[index]));
  }
  return static_cast<std::int64_t>(line.size() - singles) ==
         (step.count ? step.count->in(cursor.scope) : 0);
}

}  // namespace prunery::draft
