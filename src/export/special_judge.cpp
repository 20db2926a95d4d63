#include "export/special_judge.hpp"

#include <algorithm>
#include <cctype>

#include "base/embedded.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::package {
namespace {

// NOLINTNEXTLINE(misc-no-recursion): each companion is taken once
void append_with_includes(std::string& out, std::string_view text, const SourceFile& program,
                          std::vector<std::string>& taken) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  for (const std::string_view line : lines_of(text)) {
    const std::string compact = joined(words_of(line), "");
    const auto companion = std::ranges::find_if(program.companions, [&](const auto& each) {
      return compact.starts_with(fmt::format("#include\"{}\"", each.first)) ||
             compact.starts_with(fmt::format("#include<{}>", each.first));
    });
    if (companion == program.companions.end()) {
      if (compact != "#pragmaonce") out.append(line) += '\n';
    } else if (!contains(taken, companion->first)) {
      taken.push_back(companion->first);
      append_with_includes(out, companion->second, program, taken);
    }
  }
}

std::string c_string(std::string_view text) {
  std::string literal = "\"";
  for (const unsigned char byte : text) {
    literal += std::isalnum(byte) != 0 ? std::string(1, static_cast<char>(byte))
                                       : fmt::format("\\{:03o}", byte);
  }
  return literal + '"';
}

SourceFile checker_for_reals(const format::Comparison& comparison) {
  return {"checker.cpp",
          fmt::format("const double absolute_error = {};\nconst double relative_error = {};\n"
                      "const bool ignore_case = {};\n\n{}",
                      comparison.absolute_error.value_or(0), comparison.relative_error.value_or(0),
                      comparison.ignore_case, embedded("src/export/assets/reals_checker.cpp"))};
}

/// In testlib's style.
SourceFile own_checker(const Contents& contents) {
  const Materials& materials = contents.materials;
  const SourceFile& checker = *materials.checker;
  const auto language = run::source_language_of(checker.name);
  if (!fits_one_file(checker)) {
    throw std::invalid_argument(
        tr("This format needs a checker that is one C or C++ file, and {file} of {problem} is not",
           {{"file", checker.name}, {"problem", contents.problem.facts().name}}));
  }
  std::string text = as_one_file(checker);
  if (materials.checker_is_kattis) {
    std::string flags;
    for (const std::string& flag : materials.checker_flags) flags += c_string(flag) + ", ";
    text =
        fmt::format("#define VALIDATOR_FLAGS {}\n#define main validator_main\n{}#undef main\n\n{}",
                    flags, text, embedded("src/export/assets/kattis_as_checker.h"));
  }
  return {language == run::SourceLanguage::c ? "checker.c" : "checker.cpp", text};
}

bool answer_has_letters(const Test& test) {
  return std::ranges::any_of(*test.answer,
                             [](unsigned char byte) { return std::isalpha(byte) != 0; });
}

bool answer_has_layout(const Test& test) { return words_of(*test.answer).size() > 1; }

}  // namespace

bool fits_one_file(const SourceFile& program) {
  const auto language = run::source_language_of(program.name);
  return (language == run::SourceLanguage::c || language == run::SourceLanguage::cpp) &&
         std::ranges::none_of(program.companions, [&](const auto& each) {
           return run::source_language_of(each.first) && !contains(program.text, each.first + '"');
         });
}

std::string as_one_file(const SourceFile& program) {
  std::string text;
  std::vector<std::string> taken;
  append_with_includes(text, program.text, program, taken);
  return text;
}

std::optional<SourceFile> special_judge(const Contents& contents, Arguments arguments,
                                        std::vector<std::string>& warnings) {
  const format::Comparison& comparison = contents.materials.comparison;
  if (!contents.materials.checker && !comparison.absolute_error && !comparison.relative_error) {
    if (comparison.ignore_case && contents.any_test(answer_has_letters)) {
      warnings.push_back(
          tr("{problem} takes capital and small letters as the same, but these judges do not.",
             {{"problem", contents.problem.facts().name}}));
    }
    if (comparison.unit == format::Comparison::Unit::tokens && !comparison.exact_spaces &&
        contents.any_test(answer_has_layout)) {
      warnings.push_back(tr(
          "{problem} compares word by word, but these judges compare whole lines. There a program "
          "must also break its lines and space its words as the answers do.",
          {{"problem", contents.problem.facts().name}}));
    }
    return std::nullopt;
  }
  SourceFile checker =
      contents.materials.checker ? own_checker(contents) : checker_for_reals(comparison);
  if (arguments == Arguments::input_answer_output) {
    checker.text += fmt::format("\n{}", embedded("src/export/assets/swap_arguments.h"));
  }
  return checker;
}

}  // namespace prunery::package
