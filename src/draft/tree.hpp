#pragma once

// What is known of an input: its layout, names, limits and promises. The statement, the samples and
// the reference each add to one tree, every fact knows who gave it, and the tree is printed once.

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace prunery::draft {

enum class Witness : std::uint8_t {
  statement,  ///< Its words say so, or they can mean nothing else.
  samples,
  reference,
  guess,
};

/// A piece of format.txt's language, such as "2*10^5" or "distinct". Empty while it is unknown.
struct Fact {
  std::string text;
  Witness witness = Witness::guess;
  std::string words;  ///< For the statement, what it says. For the others, perhaps a reason.

  [[nodiscard]] bool is_known() const { return !text.empty(); }
};

/// One value on a line, or an array of them.
struct Item {
  enum class Kind : std::uint8_t {
    unknown,
    integer,
    real,
    word,     ///< One of `choices`.
    text,     ///< Its length is from `low` to `high`, and its characters are `choices`.
    literal,  ///< `choices` itself. It has no name.
  };
  Kind kind = Kind::unknown;
  std::string name;
  Fact count;  ///< Known for an array, and only for that.
  Fact low;
  Fact high;                         ///< Where it equals `low`, a text has just that length.
  Fact choices;                      ///< As printed, with braces or quotes: {add, del} or "a-z".
  Fact decimals;                     ///< Of a real: "3" or "exactly 3".
  std::vector<Fact> promises;        ///< Printed after all that: "distinct", "sorted".
  bool is_whole_line = false;        ///< A text that may hold spaces.
  std::vector<std::string> seen;     ///< Its values in the samples. See observe().
  std::vector<std::size_t> seen_at;  ///< Their lines, counted on through all the samples.
};

/// One line of format.txt, with the lines that are indented under it.
struct Part {
  enum class Kind : std::uint8_t {
    line,     ///< `items`. With none, it is `blank`.
    grid,     ///< `count` rows. Its one item is a text, the row, whose `high` is the width.
    tree,     ///< On `vertices`. Each edge's line ends with `items`.
    graph,    ///< The same, with `count` edges.
    times,    ///< `body`, `count` times.
    until,    ///< `body`, until the line `head`, which has its quotes, or until `eof`.
    either,   ///< One of `body`, which are all branches.
    branch,   ///< `body`.
    require,  ///< The condition `head`.
  };
  Kind kind = Kind::line;
  Fact head;   ///< Of any kind, its witness and words tell where this piece of layout came from.
  Fact count;  ///< For `until`, the most rounds, if that is known.
  Fact vertices;
  std::vector<Fact> promises;  ///< "distinct", "simple", "connected", "from 0", `one "@"`.
  std::vector<Item> items;
  std::vector<Part> body;
};

struct Tree {
  std::vector<Part> parts;  ///< Empty if no layout is known.
  Fact output;              ///< What follows `output`: "reals 1e-6", "tokens anycase".
  /// The statement's sentences that look like a limit or a promise, and were not understood.
  std::vector<std::string> unread;
  /// Other reasons why this is only a draft, each a sentence for a person.
  std::vector<std::string> doubts;
};

struct Sample {
  std::string input;
  std::string answer;  ///< May be empty.
};

/// In the order of the text, an outer part before those within it.
void for_each_part(std::vector<Part>& parts, const std::function<void(Part&)>& visit);
void for_each_item(std::vector<Part>& parts, const std::function<void(Item&)>& visit);

/// Whether it has a kind, and every fact that its kind needs.
bool is_complete(const Item& item);

/// Whether the statement gave every fact, and nothing is missing, unread or in doubt.
bool is_confirmed(const Tree& tree);

/// The text of format.txt, with `draft` on top unless the tree is confirmed. Every item must be
/// complete. Each doubt and each unread sentence is a line that starts with "# ? ".
std::string printed(const Tree& tree);

/// Reads the samples by the tree's layout alone, line by line and whatever its limits (but for a
/// text's exact length), and fills each item's `seen`. False if a sample has another layout.
bool observe(std::vector<Part>& parts, std::span<const Sample> samples);

/// The value of a sum such as "2*10^5" or "n*(n-1)/2". Nothing if it overflows, is not an integer
/// or uses a name that `lookup` does not know.
using Lookup = std::function<std::optional<std::int64_t>(std::string_view name)>;
std::optional<std::int64_t> value_of(std::string_view sum, const Lookup& lookup = {});

}  // namespace prunery::draft
