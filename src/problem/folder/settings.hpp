#pragma once

// The files of settings: problem.yaml, a package's files for its tests, and those of other judges.
// Each function throws std::runtime_error if what it reads cannot be obeyed.

#include <yaml-cpp/yaml.h>

#include <initializer_list>
#include <set>
#include <string>
#include <string_view>

#include "format/comparison.hpp"
#include "problem/folder/layout.hpp"
#include "text/files.hpp"

namespace prunery::folder {

/// A file of YAML or JSON that keeps track of which keys have been asked for.
class SettingsFile {
 public:
  SettingsFile(const Layout& layout, fs::path path);

  [[nodiscard]] const fs::path& path() const { return path_; }
  [[nodiscard]] const YAML::Node& top() const { return top_; }

  /// The value under any of these keys, which spaces part. Letter case, "_" and "-" do not matter.
  /// A null node if there is none.
  YAML::Node take(const YAML::Node& map, std::string_view keys);

  /// These give 0 for a null node. A bare number counts in the unit that is given.
  [[nodiscard]] std::int64_t milliseconds(const YAML::Node& node, std::string_view unit) const;
  [[nodiscard]] std::int64_t kilobytes(const YAML::Node& node, std::string_view unit) const;

  /// Names the keys that were not taken, or throws if one seems to bear on verdicts.
  void name_the_rest(std::initializer_list<YAML::Node> maps, const FolderWarning& warn) const;

  [[nodiscard]] std::runtime_error fault(const YAML::Node& node, const std::string& message) const;

 private:
  fs::path path_;
  YAML::Node top_;
  std::set<int> taken_;  ///< By the key's place in the file.
};

/// Polygon's problem.xml, UOJ's problem.conf, Hydro's config.yaml, Luogu's config.yml, LemonLime's
/// .cdf and HUSTOJ's input.name.
void read_other_judges(Layout& layout, const FolderWarning& warn);

/// What it says outranks the others.
void read_problem_yaml(Layout& layout, const FolderWarning& warn);

/// Checks one of the YAML files among a package's tests.
void read_test_yaml(const Layout& layout, const fs::path& file, const FolderWarning& warn);

/// The arguments that a package gives its checker for a test, such as "secret/large/3". An empty
/// name stands for a generated input, which gets those of the last group: its limits are usually
/// the widest.
Flags checker_flags_for(const Layout& layout, const std::string& test);

/// The same for the input validator of that name.
Flags validator_flags_for(const Layout& layout, const std::string& test, const std::string& name);

/// What Kattis's default checker does with these arguments.
format::Comparison comparison_for(const Flags& flags);

/// With the package's constants in place of their names.
std::string with_constants(const Layout& layout, std::string text);

}  // namespace prunery::folder
