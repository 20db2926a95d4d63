#pragma once

// Works out who the students are, and whose each file is. Two names are one student only on
// evidence: the roster, a number, or the same words. Any lesser likeness is reported as a doubt.

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "classroom/layout.hpp"
#include "classroom/roster.hpp"

namespace prunery::classroom {

struct Owner {
  std::string name;
  std::vector<std::size_t> files;
  std::vector<std::size_t> disputed;  ///< Those of them that bear another student's name too.
  std::vector<std::string> doubts;    ///< For the coach alone, since they name other students.
};

class Owners {
 public:
  /// The first `problems_set` of the problems were set to the class. The files must outlive it.
  Owners(std::span<const HandedFile> files, std::span<const Aliases> problems,
         std::size_t problems_set, const Roster& roster);

  [[nodiscard]] const Claim& claim(std::size_t file) const { return claims_[file]; }

  /// In order of name. It reads the problem that each file was found to be for. A file such as
  /// the class's readme is nobody's.
  [[nodiscard]] std::vector<Owner> students() const;

 private:
  std::span<const HandedFile> files_;
  std::vector<Name> enrolled_;
  std::vector<Claim> claims_;
};

}  // namespace prunery::classroom
