// A libFuzzer target. Its input is a statement.

#include <cstdint>
#include <cstdlib>

#include "statement/soundness.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (!prunery::statement::is_read_soundly({reinterpret_cast<const char*>(data), size}))
    std::abort();
  return 0;
}
