#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace prunery {

enum class Verdict : std::uint8_t {
  accepted,
  wrong_answer,
  time_limit,
  memory_limit,
  runtime_error,
  output_limit,
  compile_error,
  unsure,  ///< Nothing failed, but not everything was checked.
};

constexpr std::string_view code_of(Verdict verdict) {
  constexpr std::array codes = {"AC", "WA", "TLE", "MLE", "RE", "OLE", "CE", "UNSURE"};
  return codes[static_cast<std::size_t>(verdict)];
}

constexpr std::string_view name_of(Verdict verdict) {
  constexpr std::array words = {
      "Accepted",      "Wrong answer",          "Time limit exceeded", "Memory limit exceeded",
      "Runtime error", "Output limit exceeded", "Compile error",       "Not fully checked"};
  return words[static_cast<std::size_t>(verdict)];
}

/// A search that blows up gets either of these, by which limit it meets first.
constexpr bool is_slow(Verdict verdict) {
  return verdict == Verdict::time_limit || verdict == Verdict::memory_limit;
}

}  // namespace prunery
