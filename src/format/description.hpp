#pragma once

// A format.txt, ready for use: docs/format.md gives the language. The tools that work from it are
// in validate.hpp, contents.hpp, generate.hpp, recipe.hpp and simplifications.hpp. Any thread may
// use them.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

#include "format/comparison.hpp"
#include "text/source.hpp"

namespace prunery::format {

/// No generated file is larger.
inline constexpr std::int64_t most_generated_bytes = 256'000'000;

struct Syntax;
struct Survey;
struct Plan;

/// A mistake in format.txt. what() is "line:column: message", to follow the file's name and a
/// colon.
struct DescriptionError : std::runtime_error {
  DescriptionError(const Place& where, const std::string& message)
      : std::runtime_error(located(where, message)), place(where) {}
  Place place;
};

/// It never changes, and copies share it.
class Description {
 public:
  /// Throws DescriptionError. See also check_satisfiable() in generate.hpp.
  explicit Description(std::string_view text);

  [[nodiscard]] bool is_draft() const;
  [[nodiscard]] const Comparison& comparison() const;

  /// In one file. It is 1 if files cannot be split into cases, and SIZE_MAX if there is no limit.
  [[nodiscard]] std::size_t most_cases() const;
  /// A sentence for a person. Empty if files have no cases.
  [[nodiscard]] std::string how_a_file_ends() const;

  [[nodiscard]] const Syntax& syntax() const { return *syntax_; }
  [[nodiscard]] const Survey& survey() const { return *survey_; }
  [[nodiscard]] const Plan& plan() const { return *plan_; }

 private:
  std::shared_ptr<const Syntax> syntax_;
  std::shared_ptr<const Survey> survey_;
  std::shared_ptr<const Plan> plan_;
};

}  // namespace prunery::format
