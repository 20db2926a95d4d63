#include <filesystem>
#include <memory>
#include <stdexcept>

#include "builtin/registry.hpp"
#include "cli/commands.hpp"
#include "cli/interruption.hpp"
#include "cli/problem_choice.hpp"
#include "cli/shell_word.hpp"
#include "cli/terminal.hpp"
#include "problem/new_folder.hpp"
#include "text/files.hpp"
#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::cli {
namespace {

struct NewSettings {
  std::string folder;
  std::string reference;
  std::vector<std::string> samples;
  bool no_sandbox = false;
};

void require_free(const std::filesystem::path& folder) {
  if (folder.empty()) throw std::invalid_argument(tr("{name} is required", {{"name", "DIR"}}));
  if (!exists(symlink_status(folder)) || (is_directory(folder) && is_empty(folder))) return;
  throw std::invalid_argument(
      tr("{folder} exists already, and `new` never overwrites. Choose "
         "another name, or edit the files there.",
         {{"folder", folder.string()}}));
}

/// All of the files, or none.
void write_new_files(const std::filesystem::path& folder, const NewFolder& made) {
  const UnbrokenWrite unbroken;
  const bool is_ours = create_directories(folder);
  require_free(folder);
  try {
    for (const auto& [name, text] : made.files) {
      create_directories((folder / name).parent_path());
      write_whole(folder / name, text);
    }
  } catch (const std::system_error&) {
    std::error_code ignored;
    for (const auto& [name, text] : made.files) remove(folder / name, ignored);
    remove(folder / "tests", ignored);
    if (is_ours) remove(folder, ignored);
    throw;
  }
}

/// The description without its comments.
std::string draft_lines(std::string_view draft) {
  std::string text;
  for (const std::string_view line : lines_of(draft)) {
    if (line != "draft" && !words_of(line).front().starts_with('#'))
      text += "    " + printable(line) + '\n';
  }
  return text;
}

std::string what_comes_next(const std::string& folder, const NewFolder& made) {
  const std::string file = printable((std::filesystem::path(folder) / "format.txt").string());
  const std::string problem = shell_word(task_unless_path(folder) ? "./" + folder : folder);
  const std::string command = "\n    prunery stress " + printable(problem) + " my.cpp\n\n";
  const std::string checker =
      paragraph(tr("If the problem has several right answers, the folder also needs a checker."));
  if (!made.has_draft) {
    return paragraph(tr("There is no sample from which the input could be guessed. Describe it in "
                        "{file}, and then test your program:",
                        {{"file", file}})) +
           command + checker;
  }
  return paragraph(tr("The input seems to look like this:")) + '\n' +
         draft_lines(made.files.at("format.txt")) + '\n' +
         paragraph(tr("You can test your program now:")) + command +
         paragraph(tr("The limits are only guesses. For sure verdicts and large inputs, copy the "
                      "statement's limits into {file} and delete its first line, `draft`.",
                      {{"file", file}})) +
         checker;
}

Status make_new(const NewSettings& settings) {
  require_free(settings.folder);
  const auto runner = start_runner(settings.no_sandbox);
  show_progress({.phase = Phase::compiling, .subject = settings.reference});
  const std::vector<std::filesystem::path> samples(settings.samples.begin(),
                                                   settings.samples.end());
  const NewFolder made = new_folder(*runner, settings.reference, samples, print_warning);
  write_new_files(settings.folder, made);
  print(
      paragraph(tr("Made the problem folder {folder}.", {{"folder", printable(settings.folder)}})) +
      what_comes_next(settings.folder, made));
  return Status::fine;
}

}  // namespace

Command new_command() {
  const auto settings = std::make_shared<NewSettings>();
  return {
      .name = "new",
      .summary = translatable("Make a problem folder from a right program and samples"),
      .parameters =
          {
              {.name = "DIR",
               .help = translatable("The folder to make"),
               .target = &settings->folder,
               .required = true},
              {.name = "--reference",
               .value = "FILE",
               .help = translatable("A program that you trust; a slow brute force will do"),
               .target = &settings->reference,
               .required = true},
              {.name = "--sample",
               .value = "FILE",
               .help = translatable("A sample input from the statement; give all that you have"),
               .target = &settings->samples},
              no_sandbox_parameter(settings->no_sandbox),
          },
      .examples = {"prunery new knapsack --reference blog.cpp --sample sample.in",
                   "prunery new maze --reference brute.py --sample 1.in --sample 2.in"},
      .run = [settings] { return make_new(*settings); },
  };
}

}  // namespace prunery::cli
