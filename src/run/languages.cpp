#include "run/languages.hpp"

#include <algorithm>
#include <array>

#include "run/toolchains/toolchain.hpp"
#include "text/text.hpp"

namespace prunery::run {

extern const Toolchain c_toolchain, cpp_toolchain, python_toolchain, java_toolchain,
    pascal_toolchain, go_toolchain, rust_toolchain;

namespace {

constexpr auto languages = std::to_array<Language>({
    {.id = SourceLanguage::executable},
    {.id = SourceLanguage::c,
     .name = "C",
     .extensions = ".c",
     .toolchain = &c_toolchain,
     .dialect = &source::dialects::c,
     .takes_gcc_options = true},
    {.id = SourceLanguage::cpp,
     .name = "C++",
     .extensions = ".cpp .cc .cxx .c++ .C",
     .toolchain = &cpp_toolchain,
     .dialect = &source::dialects::cpp,
     .takes_gcc_options = true},
    {.id = SourceLanguage::python,
     .name = "Python",
     .extensions = ".py",
     .toolchain = &python_toolchain,
     .dialect = &source::dialects::python,
     .cpu_ms = {5, 200},
     .memory_kb = {2, 32 * megabyte},
     .starts_fast = false,
     .start_cost = 8,
     .cost_of_bytes = 3},
    {.id = SourceLanguage::java,
     .name = "Java",
     .extensions = ".java",
     .toolchain = &java_toolchain,
     .dialect = &source::dialects::java,
     .cpu_ms = {2, 1000},
     .memory_kb = {2, 192 * megabyte},
     .starts_fast = false,
     .start_cost = 200,
     .fixes_memory = true},
    {.id = SourceLanguage::pascal,
     .name = "Pascal",
     .extensions = ".pas .pp",
     .toolchain = &pascal_toolchain,
     .dialect = &source::dialects::pascal},
    {.id = SourceLanguage::go,
     .name = "Go",
     .extensions = ".go",
     .toolchain = &go_toolchain,
     .dialect = &source::dialects::go},
    {.id = SourceLanguage::rust,
     .name = "Rust",
     .extensions = ".rs",
     .toolchain = &rust_toolchain,
     .dialect = &source::dialects::rust},
});

}  // namespace

const Language& language_of(SourceLanguage id) {
  return *std::ranges::find(languages, id, &Language::id);
}

std::optional<SourceLanguage> source_language_of(const std::filesystem::path& file) {
  const std::string as_typed = file.extension().string();
  for (const std::string& extension : {as_typed, lower_case(as_typed)}) {
    for (const Language& language : languages) {
      if (std::ranges::count(words_of(language.extensions), extension) > 0) return language.id;
    }
  }
  return std::nullopt;
}

std::string usual_extensions() {
  std::vector<std::string_view> usual;
  for (const Language& language : languages) {
    if (language.toolchain != nullptr) usual.push_back(words_of(language.extensions).front());
  }
  return joined(usual, ", ");
}

}  // namespace prunery::run
