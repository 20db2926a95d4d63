// A libFuzzer target. Its input is a program's source, which is read as each language in turn.

#include <cstdint>
#include <cstdlib>

#include "source/promises.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (!prunery::source::keeps_its_promises({reinterpret_cast<const char*>(data), size}))
    std::abort();
  return 0;
}
