#pragma once

// The state of one pass over an input, which the readers of lines and of blocks share.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "format/read/document.hpp"
#include "format/read/scanner.hpp"
#include "format/syntax.hpp"
#include "format/validate.hpp"

namespace prunery::format {

/// A function that reads returns false when the input does not fit. It does that by refuse(),
/// which words the cause and throws unless the reading is quiet.
struct Reading {
  const Syntax& syntax;
  Scanner scanner;
  Checks checks = Checks::all;
  bool quiet = false;
  Document* document = nullptr;  ///< Null if nothing is to be recorded.

  Memory memory{syntax.quantities.size(), syntax.texts};
  /// For each quantity, the part of the document that last set it.
  std::vector<int> origins =
      std::vector<int>(document != nullptr ? syntax.quantities.size() : 0, none);
  std::int64_t case_number = 0;
  std::int64_t empty_rounds = 0;

  // NOLINTBEGIN(modernize-use-nodiscard): a refusal is always false.
  template <class Wording>
  [[gnu::cold]] bool refuse(const Place& place, const Wording& wording) const {
    if (quiet) return false;
    throw InputError({place.line, place.column, case_number}, wording());
  }
  template <class Wording>
  bool refuse(const Wording& wording) const {
    return refuse(scanner.place(), wording);
  }
  /// For an expression at that place in format.txt.
  bool refuse_to_compute(const Place& place) const;
  // NOLINTEND(modernize-use-nodiscard)

  /// Nothing, after refusing, if it cannot be worked out or is negative.
  [[nodiscard]] std::optional<Number> count(const Expression& expression, const Place& place) const;
  /// `count` is how many characters of the text or the grid are the quota's.
  [[nodiscard]] bool check_quota(const Quota& quota, Number count, const Place& written,
                                 const Place& place) const;
  bool end_line() { return scanner.end_line() || refuse_line_end(); }
  bool refuse_line_end();
  /// Counts a round that took no input, and refuses when there are so many that it would never end.
  bool allow_empty_round();
  /// The start of the line that was read last.
  [[nodiscard]] Place last_line() const {
    return {std::max<std::int64_t>(scanner.place().line - 1, 1), 1};
  }
  /// What stands at the cursor, for a message.
  std::string found();

  /// These do nothing unless there is a document.
  int open(Part::Kind kind, int id, const Expression* count = nullptr,
           const Expression* bound = nullptr) {
    return document == nullptr ? none : open_part(kind, id, count, bound);
  }
  void record(Number value) const {
    if (document == nullptr) return;
    document->values.push_back(value);
    ++document->parts.back().size;
  }
  void close(int part, Range range = {}) const {
    if (part == none) return;
    Part& closed = document->parts[part];
    closed.end = static_cast<int>(document->parts.size());
    closed.range = range;
    closed.bytes = scanner.offset() - closed.offset;
  }
  /// What an index bounds is bounded by the count of its list.
  void note_index(int index, int list) {
    if (list != none && index != none) origins[index] = document->parts[list].counted_by;
  }
  /// Before the first round of a block or a graph. A place in a column is bounded in the same way.
  void begin_columns(const Clause& clause, int list) {
    for (const int column : clause.columns) {
      memory.restart(column);
      note_index(column, list);
    }
  }
  int open_part(Part::Kind kind, int id, const Expression* count, const Expression* bound);
};

/// In quotes, and cut short if it is long.
std::string shown_text(std::string_view text);
/// The character that begins the text, in quotes.
std::string shown_character(std::string_view text);

/// Reads a whole file, and gives its number of cases. Nothing if a quiet reading refuses it.
std::optional<std::int64_t> read_file(const Description& description, Reading& reading);

/// Nothing unless the input has the strict layout and at least the description's shape.
std::optional<Document> read_document(const Description& description, std::string_view input);

/// The lengths of the parts of a word that comes next, the earlier ones as long as they can be.
/// Empty if there is no way to cut it.
std::vector<std::size_t> cut_word(Reading& reading, std::span<const Item> parts);

/// The items, and the end of their line.
bool read_items(Reading& reading, std::span<const Item> items);
bool read_grid(Reading& reading, const Clause& clause, const Grid& grid);
bool read_graph(Reading& reading, const Clause& clause, const Graph& graph);

/// Takes an integer in its one plain or padded form, if one comes next and a blank follows it.
inline bool scan_integer(Scanner& scanner, Number& value, int padded_digits = 0) {
  constexpr int most_digits = 19;
  const char* const start = scanner.here();
  const bool negative = *start == '-';
  const char* const digits = negative ? start + 1 : start;
  const char* end = digits;
  std::uint64_t size = 0;
  for (; *end >= '0' && *end <= '9' && end - digits < most_digits; ++end)
    size = 10 * size + static_cast<std::uint64_t>(*end - '0');
  if (end == digits || static_cast<unsigned char>(*end) > ' ') return false;
  if (*digits == '0' && end - start > 1 && (negative || end - digits != padded_digits))
    return false;
  if (end - digits < padded_digits) return false;
  if (size - (negative ? 1 : 0) > greatest_number) return false;
  value = static_cast<Number>(negative ? 0 - size : size);
  scanner.skip(end - start);
  return true;
}

}  // namespace prunery::format
