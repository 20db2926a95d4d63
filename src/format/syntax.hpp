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
    total,       ///< Of `term`, over the file so far.
    index,       ///< The place in an array or the round of a block, from 1.
    text,        ///< Of the latest string or word of that name: its number in Memory::texts.
    list,        ///< The size of a list that records `term` for each value of one array or column.
    list_start,  ///< It follows each `list`: see Memory.
  };
  Kind kind = Kind::value;
  std::string name;  ///< As the user writes it: "n", "len(s)", "sum(a)".
  Expression term;
};

/// How many of the characters of a text or a grid are among some.
struct Quota {
  std::string characters;
  Symbols symbols;  ///< The same.
  Expression low;
  Expression high;
};

/// The bounds of an integer that may not fit in 64 bits. It is held as a text.
struct LongBounds {
  std::string low;
  std::string high;
};

/// One value on a line, or an array of them. Each value is held as a number from low to high.
struct Item {
  enum class Kind : std::uint8_t {
    integer,
    real,   ///< The number is the real times 10^scale.
    word,   ///< The number is an index into `words`. Quoted text is a choice of one word.
    text,   ///< The number is its length.
    drawn,  ///< The number is a place in the list `source`, from 0.
  };
  Kind kind = Kind::integer;
  int id = 0;
  Place place;
  std::string name;                 ///< Empty for quoted text.
  std::optional<Expression> count;  ///< For an array.
  Expression low;
  Expression high;
  /// Of an array's values, or of a single item's over the rounds of its block: its column.
  bool distinct = false;
  bool sorted = false;
  bool is_in_loop = false;
  bool looks_back = false;  ///< Its bounds use its own earlier values.
  bool joins_next = false;  ///< It and the next item are parts of one word.

  int digits = 0;  ///< An integer has zeros in front, up to so many digits.
  int decimals = 0;
  bool exact_decimals = false;
  int scale = 0;  ///< Equal to `decimals`, unless so many would not fit in 64 bits.

  std::vector<std::string> words;   ///< In rising order.
  std::vector<Number> word_values;  ///< Theirs, if all are integers. Quantities get these.

  std::string alphabet;       ///< In rising order. With a space in it, the text is a whole line.
  Symbols symbols;            ///< The same characters.
  bool may_be_empty = false;  ///< Only a part of a word, or a single text that ends its line.
  std::vector<Quota> quotas;  ///< No two share a character.
  std::string brackets;       ///< The pairs that must be balanced, such as "()[]".
  std::optional<LongBounds> long_bounds;

  int source = none;
  bool draws_texts = false;

  // The quantities that it sets, or `none`.
  int value = none;
  int sum = none;
  int least = none;     ///< The largest Number for an empty array,
  int greatest = none;  ///< and the smallest.
  int index = none;     ///< Set before each value of an array, whose bounds then use it.
  int text = none;
  std::vector<int> totals;  ///< Each grows by its term after every value.
  std::vector<int> lists;   ///< Each records its term after every value.
  int column = none;        ///< The one of those that a single item's promises are about.

  /// Whether its values are compared as texts, and not as numbers.
  [[nodiscard]] bool has_texts() const {
    return kind == Kind::text || draws_texts || (kind == Kind::word && word_values.empty());
  }
  [[nodiscard]] bool has_lengths() const { return kind == Kind::text || draws_texts; }
  /// Whether not every string of its length and alphabet will do.
  [[nodiscard]] bool is_shaped() const {
    return !quotas.empty() || !brackets.empty() || long_bounds;
  }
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
  std::vector<Quota> quotas;
};

/// A tree is a connected, acyclic graph with one edge fewer than it has vertices.
struct Graph {
  Expression vertices;
  Expression edges;
  Number first_vertex = 1;
  bool is_tree = false;
  bool loopless = false;
  bool distinct = false;  ///< If it is directed, `u v` and `v u` are different edges.
  bool ordered = false;   ///< Each edge has u < v.
  bool connected = false;
  bool directed = false;
  bool acyclic = false;     ///< Unless it is directed, that makes it a forest.
  std::vector<Item> items;  ///< After `u v` on each line.
  int index = none;
};

struct Require {
  Expression condition;
  std::string text;  ///< The condition as the user wrote it.
  /// The lists of the arrays that it names. It must hold at each place that they all have.
  std::vector<int> arrays;
  int index = none;
};

struct Times {
  Expression count;
  bool distinct = false;
  std::vector<int>
      keys;  ///< The quantities that tell its rounds apart, unless all of a round does.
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
  std::vector<int> columns;  ///< The lists that start anew before its first round.

  template <class Form>
  [[nodiscard]] const Form* as() const {
    return std::get_if<Form>(&form);
  }
};

struct Syntax {
  bool is_draft = false;
  Comparison comparison;
  std::vector<Quantity> quantities;
  std::vector<std::string> texts;  ///< Those that conditions quote, each once.
  Block body;
  int ids = 0;  ///< How many there are.
};

/// The largest graph that a file may hold.
inline constexpr Number most_vertices = 2'000'000'000;

/// Throws DescriptionError.
Syntax parse(std::string_view text);

}  // namespace prunery::format
