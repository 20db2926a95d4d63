#pragma once

// Problem packages, as files in memory. The same contents give the same bytes.

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>
#include "export/contents.hpp"

namespace prunery::package {

/// The text of each file, by its path from the package's root.
using Files = std::map<std::string, std::string>;

struct Package {
  Files files;
  std::vector<std::string> warnings;
  std::size_t tests = 0;  ///< For Kattis, the secret ones.
  std::size_t submissions = 0;
};

// Each throws std::invalid_argument if the format cannot hold the problem.

enum class KattisVersion : std::uint8_t { legacy, version_2025_09 };
Package kattis_package(Contents contents, KattisVersion version);

/// One file, problems.xml.
Package fps_package(std::span<Contents> problems);

Package luogu_package(const Contents& contents);

// A problem's programs, in the ways that a Kattis package runs them.

/// One file in `folder` if it can be, and else a folder of its own.
void add_program(Files& files, const std::string& folder, const SourceFile& program);

/// In input_validators/. Returns whether the problem has any.
bool add_input_validators(Files& files, const Contents& contents);

/// Makes `folder` an output validator that asks the problem's checker.
void add_output_validator(Files& files, const std::string& folder, const Materials& materials);

}  // namespace prunery::package
