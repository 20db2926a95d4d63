#pragma once

#include <array>
#include <string>

#include "base/verdict.hpp"
#include "text/messages.hpp"

namespace prunery::report {

/// Such as "Wrong answer", in the chosen language.
inline std::string verdict_name(Verdict verdict) {
  constexpr std::array names = {translatable("Accepted"),
                                translatable("Wrong answer"),
                                translatable("Time limit exceeded"),
                                translatable("Memory limit exceeded"),
                                translatable("Runtime error"),
                                translatable("Output limit exceeded"),
                                translatable("Compile error"),
                                translatable("Not fully checked")};
  return tr(names[static_cast<std::size_t>(verdict)]);
}

}  // namespace prunery::report
