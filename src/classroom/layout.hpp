#pragma once

// Finds which part of each file's path names its student, from how a whole class is laid out.

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "classroom/collect.hpp"
#include "classroom/file_names.hpp"

namespace prunery::classroom {

/// What a file's whole path says.
struct Claim {
  /// The student, with the problem, the label, the section and the revision of the whole path.
  Name name;
  std::string place;  ///< The path as far as the student's name.
  bool in_own_folder = false;
  std::vector<Name> others;  ///< Those further in, which were not taken for the student's.
  std::string doubt;
};

/// One for each file. `is_enrolled` tells the names that are on the roster.
std::vector<Claim> claims_of(std::span<const HandedFile> files, std::span<const Aliases> problems,
                             std::size_t problems_set,
                             const std::function<bool(const Name&)>& is_enrolled);

/// Whether one is the other with more or fewer words, or they have one number.
bool may_be_same(const Name& left, const Name& right);

}  // namespace prunery::classroom
