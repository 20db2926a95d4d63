#pragma once

// A problem with a few stored tests and no format.txt lets many a wrong edit pass by luck. Inputs
// that differ from those tests in a word tell such edits from the right one. They may be illegal,
// so they never blame the program, and never rule a repair out.

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace prunery::diagnose {

/// At most `count` new inputs. Each number stays within the values that the inputs have in its
/// column, and each word keeps its length and its letters' kind.
std::vector<std::string> neighbours_of(std::span<const std::string> inputs, std::size_t count,
                                       std::uint64_t seed);

}  // namespace prunery::diagnose
