#pragma once

// The shape of an input: its lines and what counts them, without any bounds.

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string_view>
#include <vector>

namespace prunery::draft {

using Line = std::vector<std::string_view>;  ///< Its words.
using Lines = std::span<const Line>;

/// The single items that are in sight, oldest first. Those of a block go when its round ends.
using Scope = std::vector<std::int64_t>;
inline constexpr std::int64_t no_number = std::numeric_limits<std::int64_t>::min();

/// `no_number` unless the word is an integer as a program would print it.
std::int64_t number_in(std::string_view word);

/// Whether it is one of the lines that often end a file, such as "0 0".
bool is_terminator(const Line& line);

/// For each operation, named by the first word of a line, how many words the line has.
class Operations {
 public:
  /// False if that contradicts an earlier line, or if the first words are too many to be names.
  bool add(const Line& line);
  [[nodiscard]] const std::map<std::string_view, std::size_t>& lengths() const { return lengths_; }

 private:
  std::map<std::string_view, std::size_t> lengths_;
};

/// A way to work out a count from one or two earlier numbers.
struct Formula {
  std::string_view text;  ///< {0} and {1} stand for the numbers.
  std::int64_t (*value)(std::int64_t, std::int64_t);
  int cost = 0;  ///< See cheapest_shape().
  bool takes_two = false;
};
/// The cheapest first.
std::span<const Formula> formulas();

struct Count {
  const Formula* formula = nullptr;  ///< Null for a constant.
  std::array<std::size_t, 2> places{};
  std::int64_t constant = 0;

  /// Negative if the numbers cannot be a count.
  [[nodiscard]] std::int64_t in(const Scope& scope) const;
  [[nodiscard]] bool is_plain() const { return formula == formulas().data(); }
};

struct Step {
  enum class Kind : std::uint8_t {
    items,   ///< One line: single items, and then perhaps an array.
    choice,  ///< One line, whose first word tells how many follow.
    text,    ///< One line of anything.
    times,
    until_line,
    until_end,
  };
  Kind kind = Kind::items;
  std::vector<bool> numeric;   ///< For each single item, whether it must be a number.
  std::optional<Count> count;  ///< Of the array's items, or of the rounds.
  Line last_line;
  std::vector<Step> body;

  [[nodiscard]] bool is_block() const { return kind >= Kind::times; }
};
using Shape = std::vector<Step>;

/// A place in one sample.
struct Cursor {
  Lines rest;
  Scope scope;
};

/// Follows a shape through samples. One matcher serves one shape.
class Matcher {
 public:
  /// Moves the cursor past the step, unless the step does not fit there.
  bool match(const Step& step, Cursor& cursor);
  bool match_whole(const Shape& shape, Lines sample);

  [[nodiscard]] std::int64_t work() const { return work_; }
  [[nodiscard]] const Operations& operations_of(const Step& choice) { return operations_[&choice]; }

  /// How many numbers its lines have. 0 stands for a line with anything else.
  [[nodiscard]] const std::set<std::size_t>& widths_of(const Step& text) { return widths_[&text]; }

 private:
  bool match_line(const Step& step, Cursor& cursor);
  bool match_round(const Shape& body, Cursor& cursor);

  std::map<const Step*, Operations> operations_;
  std::map<const Step*, std::set<std::size_t>> widths_;
  std::int64_t work_ = 0;
};

struct PricedShape {
  Shape shape;
  int cost = 0;
};

/// What one `blank` adds to a shape's cost.
inline constexpr int blank_line_cost = 20;

/// Many shapes fit a few samples. Each step has a cost, which is low for what contest problems
/// often do, and this finds the shape of the least total cost. Its work is bounded.
std::optional<PricedShape> cheapest_shape(std::span<const Lines> samples);

}  // namespace prunery::draft
