#include "cli/options.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "cli/console.hpp"
#include "text/language.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::cli {
namespace {

std::string locale_name() {
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* const value = std::getenv(variable);
    if (value != nullptr && *value != '\0') return value;
  }
  return console::system_locale();
}

std::string typed_compiler;
std::vector<std::string> typed_includes;

}  // namespace

Parameter language_parameter() {
  static std::string already_applied;
  return {.name = "--lang",
          .value = "LANGUAGE",
          .help = translatable("en for English, zh for Chinese (default: as the system is set)"),
          .target = &already_applied,
          .choices = {"en", "zh"}};
}

void choose_language(std::span<const std::string> arguments) {
  const auto options = std::span(arguments.begin(), std::ranges::find(arguments, "--"));
  std::string name = contains(options, "--json") ? "en" : locale_name();
  for (std::size_t index = 0; index < options.size(); ++index) {
    constexpr std::string_view with_value = "--lang=";
    if (options[index] == "--lang" && index + 1 < options.size()) name = options[index + 1];
    if (options[index].starts_with(with_value)) name = &options[index][with_value.size()];
  }
  set_language(name.starts_with("zh") ? Language::chinese : Language::english);
}

Parameter LimitSettings::time_parameter() {
  return option("--time-limit", "SECONDS",
                translatable("CPU time for one file, in place of the judge's"), &seconds);
}

Parameter LimitSettings::memory_parameter() {
  return option("--memory-limit", "MB", translatable("Memory, in place of the judge's"),
                &megabytes);
}

run::Limits LimitSettings::in_place_of(run::Limits usual) const {
  // More is as good as no limit, and would overflow the clock.
  constexpr double most_seconds = 1e6;
  if (seconds) usual.cpu_ms = std::llround(std::clamp(*seconds, 1e-3, most_seconds) * 1000);
  if (megabytes) usual.memory_kb = std::llround(std::max(*megabytes, 1.0) * 1024);
  return usual;
}

void offer_compiler_choice(Command& command) {
  if (!contains(command.parameters, "--no-sandbox", &Parameter::name)) return;
  command.parameters.push_back(
      option("--compiler", "FILE",
             translatable("The g++ to use, or its folder (default: the first that is found)"),
             &typed_compiler));
  command.parameters.push_back(
      option("--include", "DIR",
             translatable("A folder of headers or Python modules, such as the AtCoder Library"),
             &typed_includes));
  command.run = [work = std::move(command.run)] {
    if (!typed_compiler.empty()) run::choose_compiler(typed_compiler);
    for (const std::string& folder : typed_includes) run::add_include_folder(folder);
    return work();
  };
}

std::vector<std::string> build_option_words() {
  std::vector<std::string> words;
  if (!typed_compiler.empty()) words = {"--compiler", typed_compiler};
  for (const std::string& folder : typed_includes) words.insert(words.end(), {"--include", folder});
  return words;
}

std::string shell_word(const std::string& path) {
  return console::quoted_path(path.starts_with('-') ? "./" + path : path);
}

}  // namespace prunery::cli
