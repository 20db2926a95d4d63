#pragma once

// Questions about a parsed program that finding its reads asks.

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "draft/reads.hpp"
#include "source/code.hpp"

namespace prunery::draft {

/// Terms in format.txt's language, and a number to add to them.
struct Sum {
  std::string terms;
  std::int64_t number = 0;

  [[nodiscard]] std::string text() const;
};

/// What a name stands for, if that is not just its first value.
using Meaning = std::function<std::optional<Sum>(std::string_view name)>;

/// Nothing if the expression is not made of numbers, constants and names that have a meaning.
std::optional<Sum> sum_of(const source::Code& code, int expression, const Meaning& meaning);

/// How many things a variable is declared to hold, at that depth of subscripts.
std::optional<Sum> size_of(const source::Code& code, const source::Variable* variable,
                           std::size_t depth, const Meaning& meaning);

/// A loop that counts, in steps of one and either way.
struct CountedLoop {
  std::string_view variable;
  int low = source::none;  ///< None for 0.
  int high = source::none;
  bool has_both_ends = false;
};
std::optional<CountedLoop> as_counted(const source::Code& code, int loop);
/// The same for Python's `range(...)`.
std::optional<CountedLoop> as_range(const source::Code& code, int call);

std::optional<Sum> rounds_of(const source::Code& code, const CountedLoop& loop,
                             const Meaning& meaning);

/// The expression that names what is stored into: `a` for `&a[i]` and `a+1`, and `p.x` for itself.
int stored_in(const source::Code& code, int expression);

/// That expression's own name: "x" for `p.x`. Empty if it has none.
std::string_view name_of(const source::Code& code, int expression);

/// By the names in the source. The kinds are left unknown.
Usages usages_in(const source::Code& code);

}  // namespace prunery::draft
