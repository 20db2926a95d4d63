#pragma once

// The fourth stage: the lines of the input, and their names.
//
// A statement can often be read in several ways. A reader asks its Attempt at each such place, the
// likeliest answer being 0, and is run again with other answers until the samples fit.

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "draft/tree.hpp"
#include "statement/sentences.hpp"

namespace prunery::statement {

/// Empty if no reading fits the samples.
std::vector<draft::Part> layout_of(const Prose& prose, std::span<const draft::Sample> samples);

/// One form of a query, such as `1 x y`.
struct Form {
  std::vector<std::string> words;  ///< The first is fixed, and the others are names.
  const Sentence* sentence = nullptr;
};

/// None unless the sentences give several.
std::vector<Form> forms_in(std::span<const Sentence* const> sentences);

/// One reading of the layout.
class Attempt {
 public:
  explicit Attempt(std::vector<std::size_t> answers) : answers_(std::move(answers)) {}

  /// A number below `options`.
  std::size_t choose(std::size_t options);
  [[nodiscard]] const std::vector<std::size_t>& options() const { return options_; }

  /// An item of that name, which later counts may use. Without a name, it gets a free one.
  draft::Item declare(std::string name, draft::Item::Kind kind = {}, const std::string& count = "");
  /// The declared name that the statement means, which may differ in letter case.
  [[nodiscard]] std::optional<std::string> known(const Name& name, bool any_case = true) const;
  [[nodiscard]] std::optional<std::string> spelled(const Term& term) const;
  /// How many there are from one set of subscripts to another.
  [[nodiscard]] std::optional<std::string> count_between(
      const std::vector<std::string>& first, const std::vector<std::string>& last) const;
  /// The single values so far that may be counts.
  [[nodiscard]] const std::vector<std::string>& counts() const { return counts_; }

  /// One line, in any of these forms.
  draft::Part either(std::span<const Form> forms);

 private:
  std::vector<std::size_t> answers_;
  std::vector<std::size_t> options_;
  std::vector<std::string> names_;
  std::vector<std::string> counts_;
};

/// Gives no parts if its answers make no sense.
using LayoutReader = std::function<std::vector<draft::Part>(Attempt&)>;

/// For a block of symbols, as AtCoder writes. Null if the input's section has none.
LayoutReader symbols_reader(const Prose& prose);
/// For "the first line contains" and 第一行.
LayoutReader words_reader(const Prose& prose, std::span<const draft::Sample> samples);

inline draft::Fact stated(std::string text, std::string words = "") {
  return {std::move(text), draft::Witness::statement, std::move(words)};
}

draft::Part line_part(std::vector<draft::Item> items, const draft::Fact& source);
draft::Part times_part(const std::string& count, std::vector<draft::Part> body,
                       const draft::Fact& source);

/// The name without the subscripts that only count rows: x for x_i, x_1 for x_{i,1}.
std::string unindexed(Name name);

/// With the sign of each term turned round: -n-1 for n+1. It starts with a sign.
std::string negated(const std::string& sum);

/// A sum with its numbers added up and its opposite terms cancelled: n for n+1-2+1.
std::string simplified(const std::string& sum);

}  // namespace prunery::statement
