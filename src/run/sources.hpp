#pragma once

// What a build learns from reading the source.

#include <optional>
#include <string_view>

#include "run/program.hpp"

namespace prunery::run {

/// The files that go beside a program's copy: see BuildOptions. A compiler in the sandbox reads no
/// others, so that no source can include a reference, an answer or a classmate's work.
Files support_for(const Program& program);

/// For a source that does not compile: what a web page or a Chinese input method has put into it.
std::optional<Finding> damage_in(std::string_view source, SourceLanguage language);

}  // namespace prunery::run
