#include "export/package.hpp"
#include "export/special_judge.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::package {
namespace {

/// The usual reason why C is not C++: it turns void* into any pointer without a cast.
constexpr std::string_view c_as_cpp = R"(#include <malloc.h>
#include <stdlib.h>
struct AnyPointer {
  void* address;
  template <class Item> operator Item*() const { return static_cast<Item*>(address); }
  explicit operator bool() const { return address; }
};
#define malloc(...) (AnyPointer{malloc(__VA_ARGS__)})
#define calloc(...) (AnyPointer{calloc(__VA_ARGS__)})
#define realloc(...) (AnyPointer{realloc(__VA_ARGS__)})
#define restrict __restrict

)";

}  // namespace

Package luogu_package(const Contents& contents) {
  constexpr std::size_t full_score = 100;
  Package package{.warnings = gaps_in(contents),
                  .tests = contents.samples.size() + contents.secret.size()};
  std::string& config = package.files["config.yml"];
  std::size_t number = 0;
  for (const auto* tests : {&contents.samples, &contents.secret}) {
    for (const Test& test : *tests) {
      ++number;
      package.files[fmt::format("{}.in", number)] = test.input;
      package.files[fmt::format("{}.out", number)] = *test.answer;
      // The points that do not divide evenly go to the last tests, which are the largest.
      const bool gets_extra = package.tests - number < full_score % package.tests;
      config += fmt::format("{}.in:\n  timeLimit: {}\n  memoryLimit: {}\n  score: {}\n", number,
                            contents.limits.cpu_ms, contents.limits.memory_kb,
                            full_score / package.tests + (gets_extra ? 1 : 0));
    }
  }
  if (const auto checker =
          special_judge(contents, Arguments::input_output_answer, package.warnings)) {
    const bool is_c = checker->name.ends_with(".c");
    package.files["checker.cpp"] = std::string(is_c ? c_as_cpp : "") + checker->text;
    if (is_c) {
      package.warnings.push_back(
          tr("The checker is C, and Luogu compiles it as C++. Check that "
             "`g++ -std=c++14 checker.cpp` takes the one in the package."));
    }
    package.warnings.push_back(
        tr("The problem has a checker. On Luogu, give it the tag Special Judge."));
  }
  if (const auto name = contents.io_file_name())
    package.warnings.push_back(tr(no_file_io_message, {{"name", *name}}));
  return package;
}

}  // namespace prunery::package
