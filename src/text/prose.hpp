#pragma once

// Putting things into words and lines.

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "prunery/cell.hpp"

namespace prunery {

inline constexpr std::size_t terminal_columns = 80;

/// "(2,5)": the row, then the column.
std::string cell_name(Cell cell);

/// "32 MB", or "10,000 KB" if that is no whole number of them.
std::string memory_size(std::int64_t kilobytes);

/// "a, b and c", or "a, b and 7 more" if there are more than `most`.
std::string listed(std::span<const std::string> items, std::size_t most);
std::string listed(std::span<const int> numbers, std::size_t most);

/// Whole sentences in a row, spaced as the language wants. Empty ones are skipped.
std::string in_a_row(std::initializer_list<std::string_view> sentences);

/// The columns that `text` takes in a terminal. A Chinese character takes two.
std::size_t display_width(std::string_view text);

/// With spaces after it, or before it, to make `width` columns.
std::string padded(std::string_view text, std::size_t width);
std::string right_aligned(std::string_view text, std::size_t width);

/// Breaks `text` into lines of at most `width` columns: at spaces and between Chinese characters,
/// unless a word is longer than a line.
std::vector<std::string_view> wrapped(std::string_view text, std::size_t width);

/// `text` as lines for a terminal. The first starts with `lead`, and the rest are indented to
/// match.
std::string paragraph(std::string_view text, std::string_view lead = "");

}  // namespace prunery
