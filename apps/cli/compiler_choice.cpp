#include "cli/compiler_choice.hpp"

#include <algorithm>
#include <utility>

#include "run/program.hpp"

namespace prunery::cli {
namespace {

std::string typed_compiler;
std::vector<std::string> typed_includes;

}  // namespace

void offer_compiler_choice(Command& command) {
  if (std::ranges::count(command.parameters, "--no-sandbox", &Parameter::name) == 0) return;
  command.parameters.push_back(
      {.name = "--compiler",
       .value = "FILE",
       .help = translatable("The g++ to use, or its folder (default: the first that is found)"),
       .target = &typed_compiler});
  command.parameters.push_back(
      {.name = "--include",
       .value = "DIR",
       .help = translatable("A folder of headers or Python modules, such as the AtCoder Library"),
       .target = &typed_includes});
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

}  // namespace prunery::cli
