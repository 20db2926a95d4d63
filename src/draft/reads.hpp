#pragma once

// What a program reads, and what it does with it, taken from its source. This is only a proposal:
// what is misread here will not fit the samples, and then they decide alone.

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "draft/tree.hpp"

namespace prunery::draft {

struct Read {
  enum class Kind : std::uint8_t {
    word,
    letter,      ///< One character.
    whole_line,  ///< Spaces included.
    loop,        ///< `body`, `count` times.
    list,        ///< Its one word, for as long as the line lasts.
    until,       ///< `body`, until the input says that it is over.
    branches,    ///< The `body` of one of `body`, or of none.
  };
  Kind kind = Kind::word;
  std::string name;   ///< No two reads share one.
  std::string count;  ///< A sum of earlier names. Empty if the source does not tell.
  int line = 0;       ///< In the source.
  std::vector<Read> body;

  [[nodiscard]] bool is_value() const { return kind <= Kind::whole_line; }
};

/// What the program does with a value.
struct Usage {
  Item::Kind kind = Item::Kind::unknown;
  std::int64_t room = 0;     ///< The size of the smallest array that it must index. 0 if none.
  bool is_position = false;  ///< It is in a subscript, ends a loop, or goes to a function.
  bool is_code = false;      ///< It is compared with a number for equality.
  bool is_matrix = false;    ///< A variable is its second subscript.
};
using Usages = std::map<std::string, Usage, std::less<>>;

struct Reads {
  std::vector<Read> steps;
  Usages usages;                ///< By the names of the reads.
  bool is_interactive = false;  ///< It asks, and then reads the reply.
};

/// For C, C++, Java and Python; the file's name tells which. Otherwise there are no steps.
Reads reads_of(std::string_view source, std::string_view file_name);

/// Hands out names that format.txt allows, each once.
class Names {
 public:
  [[nodiscard]] bool has(std::string_view name) const { return taken_.contains(name); }
  /// The wish itself, or something like it.
  std::string take(std::string_view wish);

 private:
  std::set<std::string, std::less<>> taken_;
};

/// C or C++ without its directives, and with its macros put in. Lines keep their numbers.
std::string with_macros_expanded(std::string_view source);

}  // namespace prunery::draft
