#pragma once

// An input's section in words, cut into steps. Words such as "the first line" or 接下来 n 行 open
// each.

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "statement/layout.hpp"

namespace prunery::statement {

/// "two integers", "n 个字符串".
struct Values {
  std::optional<Term> count;
  draft::Item::Kind kind = draft::Item::Kind::unknown;
  bool is_plural = false;
  bool are_characters = false;
  std::size_t begin = 0;
  std::size_t end = 0;
};

struct Mention {
  Name name;
  std::size_t at = 0;
  bool is_compared = false;  ///< It stands in a comparison.
  bool is_listed = false;    ///< It follows its noun, or the words that open the step.
};

struct Step {
  enum class Kind : std::uint8_t {
    line,
    rows,    ///< `count` lines. With `from`, `count` is the number of the last.
    rounds,  ///< The steps that follow come `count` times.
  };
  Kind kind = Kind::line;
  std::optional<Term> count;
  std::optional<Term> from;
  bool is_summary = false;  ///< "The input has three lines."
  bool may_go_on = false;   ///< No words say that it starts a line.
  const Sentence* sentence = nullptr;
  std::vector<Values> values;
  std::vector<Mention> mentions;
  std::size_t gloss = std::string::npos;  ///< Where the words start that only explain.
  std::vector<const Sentence*> sentences;
  std::vector<Form> forms;

  [[nodiscard]] bool has_content() const {
    return (!values.empty() && values[0].begin < gloss) ||
           std::ranges::any_of(mentions, &Mention::is_listed);
  }
};

struct Telling {
  std::vector<Step> steps;
  std::vector<Name> spare;          ///< Names that have limits, but are on no line.
  const Sentence* cases = nullptr;  ///< It says that there are several cases.
  std::string last_line;  ///< Of the first sample, in quotes, if it looks like a mark of the end.
  bool tells_of_end = false;  ///< It says how the input ends.
};

Telling telling_of(const Prose& prose);

}  // namespace prunery::statement
