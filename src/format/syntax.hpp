#pragma once

// A format.txt as a tree. Items and clauses share one series of ids, in the order of the text.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "format/comparison.hpp"
#include "format/expression.hpp"
#include "format/sets.hpp"
#include "text/source.hpp"

namespace prunery::format {

/// A number that is kept while a file is read, for expressions to use. Each starts at 0.
struct Quantity {
  enum class Kind : std::uint8_t {
    value,  ///< Of the latest item of that name. For a string, its length.
    sum,    ///< These three are of the latest array of that name.
    least,
    greatest,
    total,  ///< Of `term`, over the file so far.
    index,  ///< The place in an array or the round of a block, from 1.
  };
  Kind kind = Kind::value;
  std::string name;  ///< As the user writes it: "n", "len(s)", "sum(a)".
  Expression term;
};

/// One value on a line, or an array of them. Each value is held as a number from low to high.
struct Item {
  enum class Kind : std::uint8_t {
    integer,
    real,  ///< The number is the real times 10^scale.
    word,  ///< The number is an index into `words`. Quoted text is a choice of one word.
    text,  ///< The number is its length.
  };
  Kind kind = Kind::integer;
  int id = 0;
  Place place;
  std::string name;                 ///< Empty for quoted text.
  std::optional<Expression> count;  ///< For an array.
  Expression low;
  Expression high;
  bool distinct = false;
  bool sorted = false;

  int decimals = 0;
  bool exact_decimals = false;
  int scale = 0;  ///< Equal to `decimals`, unless so many would not fit in 64 bits.

  std::vector<std::string> words;   ///< In rising order.
  std::vector<Number> word_values;  ///< Theirs, if all are integers. Quantities get these.

  std::string alphabet;       ///< In rising order. With a space in it, the text is a whole line.
  Symbols symbols;            ///< The same characters.
  bool may_be_empty = false;  ///< Only a single text that ends its line may be.

  // The quantities that it sets, or `none`.
  int value = none;
  int sum = none;
  int least = none;         ///< The largest Number for an empty array,
  int greatest = none;      ///< and the smallest.
  int index = none;         ///< Set before each value of an array, whose bounds then use it.
  std::vector<int> totals;  ///< Each grows by its term after every value.
};

struct Clause;
using Block = std::vector<Clause>;

/// With no items, it is `blank`. An empty array or text takes no space before it either.
struct Line {
  std::vector<Item> items;
};

struct Grid {
  Expression rows;
  Expression columns;
  std::string alphabet;  ///< In rising order, without those of `once`.
  std::string once;      ///< Each of these stands exactly once.
};

/// A tree is a connected, acyclic graph with one edge fewer than it has vertices.
struct Graph {
  Expression vertices;
  Expression edges;
  Number first_vertex = 1;
  bool is_tree = false;
  bool simple = false;  ///< If it is directed, `u v` and `v u` are different edges.
  bool connected = false;
  bool directed = false;
  bool acyclic = false;     ///< Unless it is directed, that makes it a forest.
  std::vector<Item> items;  ///< After `u v` on each line.
  int index = none;
};

struct Require {
  Expression condition;
  std::string text;  ///< The condition as the user wrote it.
};

struct Times {
  Expression count;
  bool distinct = false;
  Block body;
  int index = none;
};

struct Until {
  std::optional<std::string> last_line;  ///< Nothing for `until eof`.
  std::optional<Expression> most;
  Block body;
  int index = none;
};

/// The first branch that fits the input is the one.
struct Either {
  std::vector<Block> branches;
};

struct Clause {
  int id = 0;
  Place place;
  std::variant<Line, Grid, Graph, Require, Times, Until, Either> form;

  template <class Form>
  [[nodiscard]] const Form* as() const {
    return std::get_if<Form>(&form);
  }
};

struct Syntax {
  bool is_draft = false;
  Comparison comparison;
  std::vector<Quantity> quantities;
  Block body;
  int ids = 0;  ///< How many there are.
};

/// The largest graph that a file may hold.
inline constexpr Number most_vertices = 2'000'000'000;

/// Throws DescriptionError.
Syntax parse(std::string_view text);

}  // namespace prunery::format
