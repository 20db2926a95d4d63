#pragma once

#include <cstddef>
#include <span>

namespace prunery {

/// How many bytes before `cursor` scan_numbers may look at.
inline constexpr std::size_t number_scan_look_behind = 16;
/// Any number of so many digits fits an int.
inline constexpr int most_scanned_digits = 9;
inline constexpr int largest_scanned_number = 999'999'999;

constexpr bool is_digit(char symbol) { return symbol >= '0' && symbol <= '9'; }
constexpr bool is_ascii_blank(char symbol) {
  return symbol == ' ' || (symbol >= '\t' && symbol <= '\r');
}

/// The clean path of reading: numbers of up to nine digits, each followed by an ASCII blank before
/// `end`. Fills the front of `values`, moves `cursor` past those numbers and returns their count.
/// It stops early at anything else. `cursor` must not be inside a number.
std::size_t scan_numbers(const char*& cursor, const char* end, std::span<int> values);

/// The same for one number.
bool scan_number(const char*& cursor, const char* end, int& value);

/// The bulk of scan_numbers() where use_avx512() holds. `cursor` must be at an ASCII blank.
std::size_t scan_wide_blocks(const char*& cursor, const char* end, std::span<int> values);

}  // namespace prunery
