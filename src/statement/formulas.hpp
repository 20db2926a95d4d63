#pragma once

// The formulas of a sentence: names, sums, and chains of comparisons.

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "statement/tokens.hpp"

namespace prunery::statement {

/// A variable as the statement writes it: n, a_i, |S|, or the run a_1, a_2, ..., a_n.
struct Name {
  std::string base;
  std::vector<std::string> subscripts;  ///< In TeX. Of a run, those of its first member.
  std::vector<std::string> last;        ///< Of a run, those of its last member.
  bool has_bars = false;
  bool is_glued = false;  ///< A run with nothing between its members, which makes a string.

  [[nodiscard]] bool is_run() const { return !last.empty(); }
  /// "x_1": the name of the item, if this is one value among others of its base.
  [[nodiscard]] std::string whole() const;
};

/// A sum in format.txt's language, with @ in place of each name.
struct Term {
  std::string text;
  std::vector<Name> names;

  [[nodiscard]] bool is_constant() const { return names.empty() && text != "..."; }
  [[nodiscard]] bool is_name() const { return text == "@"; }
  /// With each name as `spell` gives it. Nothing if it gives nothing for one.
  [[nodiscard]] std::optional<std::string> spelled(
      const std::function<std::optional<std::string>(const Name&)>& spell) const;
};

/// 1 <= l, r <= n has three groups and two relations. A lone term has one group.
struct Formula {
  std::vector<std::vector<Term>> groups;
  std::vector<std::string> relations;
  std::size_t size = 0;  ///< In tokens.

  [[nodiscard]] const Term& term() const { return groups.front().front(); }
};

/// The longest formula with which the tokens start.
std::optional<Formula> formula_at(std::span<const Token> tokens);

/// The term that a piece of TeX is, if it is one.
std::optional<Term> term_of(const std::string& tex);

}  // namespace prunery::statement
