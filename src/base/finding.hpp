#pragma once

#include <string>
#include <vector>

namespace prunery {

/// A remark on a program.
struct Finding {
  std::string id;  ///< The same in every release and every language.
  std::string message;
  int line = 0;  ///< In the program's source, from 1. 0 if it has no one place.
  double weight =
      0;  ///< How strongly it speaks against that line: roughly, the chance that it is faulty.
};

using Findings = std::vector<Finding>;

}  // namespace prunery
