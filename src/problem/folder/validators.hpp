#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problem/folder/checktestdata.hpp"
#include "problem/folder/folder.hpp"

namespace prunery::folder {

class InputRules;

/// A problem's validators. An input must pass them all.
class Validators {
 public:
  /// It asks `rules` only for the stored tests, and not before the validators are built.
  Validators(const Folder& folder, const InputRules& rules) : folder_(folder), rules_(rules) {}

  void build() const { *built_; }

  [[nodiscard]] bool exist() const { return !folder_.layout.validators.empty(); }
  /// Whether there are some, and none had to be left out. This builds them.
  [[nodiscard]] bool are_complete() const;
  [[nodiscard]] bool start_fast() const;
  [[nodiscard]] std::vector<const run::Program*> programs() const;
  /// Whether they have seen many inputs and accepted all, so the description seems to say enough.
  [[nodiscard]] bool never_object() const;

  /// Why the input is illegal, or cannot be confirmed legal.
  [[nodiscard]] std::optional<std::string> objection(std::string_view input) const;

  /// What the first validator is given for generated inputs.
  [[nodiscard]] Flags first_flags() const;

 private:
  struct Built {
    const ProgramFiles* files = nullptr;
    run::Program program;
    InputScript script;  ///< In place of a program.
    Flags flags;
  };

  [[nodiscard]] std::optional<std::string> objection_of(const Built& validator,
                                                        std::string_view input) const;
  [[nodiscard]] std::string out_of_time(const std::string& file) const;
  [[nodiscard]] Built tried_on_samples(const ProgramFiles& files) const;
  [[nodiscard]] std::vector<Built> those_that_work() const;
  [[nodiscard]] Flags flags_for(const ProgramFiles& files, const Test* test) const;

  const Folder& folder_;
  const InputRules& rules_;
  Lazy<std::vector<Built>> built_{[this] { return those_that_work(); }};
  mutable std::atomic<int> accepted_ = 0;
  mutable std::atomic<bool> has_objected_ = false;
  mutable TimeAllowance allowance_;
};

}  // namespace prunery::folder
