#pragma once

// The layout of an input, as the samples show it or as the reference reads it: parts and names,
// with no limits yet.

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "draft/reads.hpp"
#include "draft/shape.hpp"
#include "draft/tree.hpp"

namespace prunery::draft {

/// The likeliest layouts first. There may be none.
std::vector<std::vector<Part>> layouts_of(std::span<const Sample> samples);

/// The reads, parted into lines as the samples are. Empty if they do not read the samples whole.
std::vector<Part> layout_of(const Reads& reads, std::span<const Sample> samples);

/// Whether blank lines part the samples' blocks. Stray ones and double spacing mean nothing.
bool has_blank_line_pattern(std::span<const Sample> samples);

std::vector<Line> words_by_line(std::string_view input, bool keep_blank_lines = false);

/// One branch for each operation. `items_after` gives so many items, to follow its first word.
Part either_of(const Operations& operations, Witness witness,
               const std::function<std::vector<Item>(std::size_t count)>& items_after);

/// As format.txt writes a text.
std::string in_quotes(std::string_view text);

}  // namespace prunery::draft
