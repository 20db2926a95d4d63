#pragma once

// What an input holds: its cases, its sizes and values, and what can be drawn of it.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "format/description.hpp"
#include "format/input_traits.hpp"

namespace prunery::format {

/// The cases' own lines. If files have no cases, or this one cannot be read, it is the one case.
std::vector<std::string> split(const Description& description, std::string_view input);

/// The file of these cases. It may break a limit on their number or their total.
std::string join(const Description& description, std::span<const std::string> cases);

/// For each name, its largest value in the input. Sizes come first, and every input gives the same
/// names in the same order. Empty if the input cannot be read.
std::vector<Measure> measures(const Description& description, std::string_view input);

/// The input's grids, trees and graphs, in order.
std::vector<Figure> figures(const Description& description, std::string_view input);

}  // namespace prunery::format
