#pragma once

// What the name of one file or folder says: whose it is, for which problem, and which version.

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace prunery::classroom {

/// The names by which students may call one problem, in lower case.
using Aliases = std::vector<std::string>;

/// But for `shown`, the texts are in lower case.
struct Name {
  std::optional<std::size_t> problem;
  std::string number;              ///< A student's.
  std::vector<std::string> words;  ///< Those that may be a student's name.
  std::string shown;               ///< The number and the words, as they were typed.
  std::string section;             ///< Such as "2班". Namesakes in two sections are two people.
  std::string tag;            ///< Other words. They part namesakes who both solved one problem.
  std::string label;          ///< What may stand for a problem, such as "2" or "第一题".
  int revision = 0;           ///< Above 0 for "fixed" or "(2)". Below 0 for "old" or "example".
  bool is_chinese = false;    ///< It has the shape of a Chinese person's name.
  bool is_bare = false;       ///< Its words are mere marks, such as "1" or "B".
  bool may_be_dated = false;  ///< Its number is also a day, such as 20240915.
  bool is_official = false;   ///< A course system wrote it, so it is surely a person's.

  [[nodiscard]] bool is_nobody() const { return number.empty() && words.empty(); }
};

/// `name` has no extension.
Name read_name(std::string_view name, bool is_folder, std::span<const Aliases> problems);

/// Whether it starts with a Chinese character.
inline bool is_han(std::string_view word) { return word >= "\xE3" && word < "\xEA"; }

/// With plain signs for full-width ones.
std::string plain_form(std::string_view name);

/// The words of a name as read_name() cuts and folds them, with none left out.
std::vector<std::string> folded_words(std::string_view name);

}  // namespace prunery::classroom
