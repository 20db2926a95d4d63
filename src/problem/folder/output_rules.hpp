#pragma once

#include <map>
#include <string_view>

#include "problem/folder/input_rules.hpp"
#include "problem/folder/settings.hpp"

namespace prunery::folder {

/// Says whether an output is right, by the checker program or else by comparing.
class OutputRules {
 public:
  OutputRules(const Folder& folder, const InputRules& inputs) : folder_(folder), inputs_(inputs) {}

  /// Throws if the checker does not compile, or if a flag is not known.
  void build() const;

  /// For generated inputs. A package's test may have its own.
  [[nodiscard]] const Flags& flags() const { return *flags_; }
  [[nodiscard]] format::Comparison comparison(const Flags& flags) const;

  /// It is undecided if the checker breaks, and then the message says how.
  [[nodiscard]] Ruling check(std::string_view input, std::string_view output,
                             std::string_view answer) const;

 private:
  [[nodiscard]] Convention checkers_convention() const;
  [[nodiscard]] std::map<const Test*, Flags> tests_with_other_flags() const;

  const Folder& folder_;
  const InputRules& inputs_;
  Lazy<run::Program> checker_{[this] { return built(folder_.runner, *folder_.layout.checker); }};
  Lazy<Convention> convention_{[this] { return checkers_convention(); }};
  Lazy<Flags> flags_{[this] { return checker_flags_for(folder_.layout, ""); }};
  Lazy<std::map<const Test*, Flags>> other_flags_{[this] { return tests_with_other_flags(); }};
};

}  // namespace prunery::folder
