#pragma once

// Which files a confined command may read and write. Landlock enforces it, and also keeps the
// command from the memory and the open files of any process outside.

#include <cstdint>
#include <string>
#include <vector>

#include "run/linux/descriptor.hpp"
#include "run/linux/request.hpp"

namespace prunery::run {

// The versions of Landlock that brought each right.
inline constexpr int landlock_with_moves = 2;
inline constexpr int landlock_with_truncation = 3;
inline constexpr int landlock_with_scopes = 6;

class FileRules {
 public:
  explicit FileRules(int landlock_version);

  /// Not open if the kernel has no Landlock.
  [[nodiscard]] Descriptor ruleset_for(const Request& request, const std::string& folder) const;

 private:
  struct Grant {
    Descriptor place;
    std::uint64_t rights = 0;
  };

  /// Grants nothing if there is no such path.
  [[nodiscard]] Grant grant(const std::string& path, std::uint64_t rights) const;

  int version_;
  std::uint64_t known_rights_;
  std::vector<Grant> for_all_;  ///< Even a static program may open these.
  std::vector<Grant> system_;
};

}  // namespace prunery::run
