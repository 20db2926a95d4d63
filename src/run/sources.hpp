#pragma once

// What a build learns from reading the source and the compiler's messages.

#include <cstdint>
#include <optional>
#include <string_view>

#include "run/program.hpp"

namespace prunery::run {

inline constexpr std::uintmax_t most_source_bytes = 16'000'000;

/// The files that go beside a program's copy: see BuildOptions. A compiler in the sandbox reads no
/// others, so that no source can include a reference, an answer or a classmate's work.
Files support_for(const Program& program);

/// For a source that does not compile: what a web page or a Chinese input method has put into it.
std::optional<Finding> damage_in(std::string_view source, const source::Dialect& dialect);

/// Sets Program::compile_errors and Program::notes to this cause alone.
void refuse(Program& program, Finding cause);

/// After a first build: refuses what is no whole program, and gives a program that does not compile
/// a note with the cause. Returns false if the messages do not show that the source is to blame.
bool explain_build(Program& program);

}  // namespace prunery::run
