#pragma once

// The table of languages. To add one, write its file in toolchains/ and give it a row.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "source/dialect.hpp"

namespace prunery::run {

enum class SourceLanguage : std::uint8_t { executable, c, cpp, python, java, pascal, go, rust };

struct Toolchain;

/// What judges commonly grant a slower language.
struct Allowance {
  int factor = 1;
  std::int64_t extra = 0;

  [[nodiscard]] std::int64_t on(std::int64_t limit) const { return factor * limit + extra; }
};

struct Language {
  SourceLanguage id = SourceLanguage::executable;
  std::string_view name;
  std::string_view extensions;           ///< Parted by spaces, the usual one first.
  const Toolchain* toolchain = nullptr;  ///< This and the dialect are null for an executable.
  const source::Dialect* dialect = nullptr;
  Allowance cpu_ms;
  Allowance memory_kb;
  bool starts_fast = true;  ///< Even as a fresh process.
  int start_cost = 1;       ///< See Program::start_cost().
  int cost_of_bytes = 1;    ///< The same for each byte of a large input.
  bool takes_gcc_options = false;
  bool fixes_memory = false;  ///< The build sets the size of its heap.
};

const Language& language_of(SourceLanguage id);

/// By the file's name alone. Nothing if it is no source file.
std::optional<SourceLanguage> source_language_of(const std::filesystem::path& file);

/// Such as ".c, .cpp, .py".
std::string usual_extensions();

}  // namespace prunery::run
