#pragma once

// What must hold for any bytes at all. The fuzzer and a seeded test share it.

#include <algorithm>
#include <string_view>

#include "statement/statement.hpp"
#include "text/text.hpp"

namespace prunery::statement {

/// The bytes are refused with a reason, or else they are read: nothing is confirmed without a
/// sample, and no words of the statement break out of the comments in format.txt.
inline bool is_read_soundly(std::string_view bytes) {
  try {
    const Reading reading = read(bytes);
    if (!draft::is_confirmed(reading.tree)) return true;
    const std::string text = draft::printed(reading.tree);
    const auto is_plain = [](std::string_view line) {
      return std::ranges::all_of(line.substr(0, line.find('#')),
                                 [](char symbol) { return symbol >= ' ' && symbol <= '~'; });
    };
    return !reading.samples.empty() && std::ranges::all_of(lines_of(text), is_plain);
  } catch (const Unreadable& refusal) {
    return *refusal.what() != '\0';
  }
}

}  // namespace prunery::statement
