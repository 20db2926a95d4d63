#include <memory>
#include <stdexcept>

#include "base/embedded.hpp"
#include "builtin/registry.hpp"
#include "cli/commands.hpp"
#include "cli/interruption.hpp"
#include "cli/options.hpp"
#include "cli/problem_choice.hpp"
#include "cli/terminal.hpp"
#include "cli/understood.hpp"
#include "problem/new_folder.hpp"
#include "text/files.hpp"
#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::cli {
namespace {

struct NewSettings {
  std::string folder;
  std::string statement;
  std::vector<std::string> references;
  std::vector<std::string> samples;
  bool checker = false;
  bool json = false;
  bool no_sandbox = false;
};

void require_free(const fs::path& folder) {
  if (folder.empty()) throw std::invalid_argument(tr("{name} is required", {{"name", "DIR"}}));
  if (!exists(symlink_status(folder)) || (is_directory(folder) && is_empty(folder))) return;
  throw std::invalid_argument(
      tr("{folder} exists already, and `new` never overwrites. Choose "
         "another name, or edit the files there.",
         {{"folder", folder.string()}}));
}

/// All of the files, or none.
void write_new_files(const fs::path& folder, const FolderFiles& files) {
  const UnbrokenWrite unbroken;
  const bool is_ours = create_directories(folder);
  require_free(folder);
  try {
    write_files(folder, files);
  } catch (const std::system_error&) {
    std::error_code ignored;
    for (const auto& [name, text] : files) remove(folder / name, ignored);
    remove(folder / "tests", ignored);
    if (is_ours) remove(folder, ignored);
    throw;
  }
}

std::string what_comes_next(const NewSettings& settings, const Understanding& understood) {
  const auto file = [&](std::string_view name) -> Gap {
    return {"file", printable((fs::path(settings.folder) / name).string())};
  };
  const std::string& folder = settings.folder;
  const std::string problem = shell_word(task_unless_path(folder) ? "./" + folder : folder);
  std::string text =
      paragraph(understood.description ? tr("You can test your program now:")
                                       : tr("The layout of the input could not be guessed. "
                                            "Describe it in {file}, and then test your program:",
                                            {file("format.txt")}));
  text += "\n    prunery stress " + printable(problem) + " my.cpp\n";
  const auto add = [&](const std::string& advice) { text += '\n' + paragraph(advice); };
  if (understood.description && !draft::is_confirmed(understood.description->tree)) {
    add(
        tr("For sure verdicts, check {file} against the statement, correct it, and delete its "
           "first line, `draft`.",
           {file("format.txt")}));
  }
  if (settings.references.empty()) {
    add(
        tr("With no right program, only the samples have answers. Save one as {file}; a slow brute "
           "force will do.",
           {file("reference.cpp")}));
  }
  if (settings.checker) {
    add(
        tr("Before you test, write in {file} what makes an output right. So far it wants the "
           "answer word for word.",
           {file("checker.cpp")}));
  } else if (understood.has_several_answers) {
    add(
        tr("Several answers may be right, so no output can be called wrong without a checker. `new "
           "--checker` writes one to start from."));
  } else if (settings.statement.empty()) {
    add(
        tr("If several answers may be right, the folder needs a checker. `new --checker` writes "
           "one to start from."));
  }
  return text;
}

Status make_new(const NewSettings& settings) {
  require_free(settings.folder);
  if (settings.statement.empty() && settings.references.empty() && settings.samples.empty())
    throw std::invalid_argument(tr("give at least one of --statement, --reference and --sample"));
  Ingredients ingredients{.statement = settings.statement,
                          .references = reference_paths(settings.references),
                          .samples = {settings.samples.begin(), settings.samples.end()}};
  if (settings.samples.empty()) ingredients.programs = ingredients.references;
  const auto runner = settings.references.empty() ? nullptr : start_runner(settings.no_sandbox);
  std::vector<std::string> warnings;
  const FolderWarning warn = [&](std::string_view message) {
    print_warning(warnings.emplace_back(message));
  };
  Understanding understood = understand(ingredients, warn);
  if (runner) {
    show_progress({.phase = Phase::compiling, .subject = settings.references.front()});
    try_references(*runner, ingredients, understood, warn);
  }
  FolderFiles files = files_of(understood);
  files.merge(reference_files(ingredients));
  if (settings.checker) files["checker.cpp"] = embedded("src/problem/assets/checker.cpp");
  write_new_files(settings.folder, files);
  if (settings.json) {
    print(understood_json(settings.folder, understood, files, warnings));
  } else {
    print(paragraph(
              tr("Made the problem folder {folder}.", {{"folder", printable(settings.folder)}})) +
          '\n' + understood_text(understood) + what_comes_next(settings, understood));
  }
  return Status::fine;
}

}  // namespace

Command new_command() {
  const auto settings = std::make_shared<NewSettings>();
  return {
      .name = "new",
      .summary = translatable("Make a problem folder from a statement, a right program or samples"),
      .parameters =
          {operand("DIR", translatable("The folder to make"), &settings->folder),
           option("--statement", "FILE",
                  translatable("The problem's page: Markdown, saved HTML or pasted text"),
                  &settings->statement),
           reference_parameter(settings->references),
           option("--sample", "FILE",
                  translatable("A sample input from the statement; give all that you have"),
                  &settings->samples),
           flag("--checker",
                translatable("Write a checker to start from, if several answers are right"),
                &settings->checker),
           flag("--json", translatable("Print one JSON object"), &settings->json),
           events_parameter(), no_sandbox_parameter(settings->no_sandbox)},
      .examples = {"prunery new knapsack --statement P1048.md --reference blog.cpp",
                   "prunery new knapsack --reference blog.cpp --sample sample.in",
                   "prunery new maze --reference brute.py --sample 1.in --sample 2.in"},
      .run = [settings] { return make_new(*settings); },
  };
}

}  // namespace prunery::cli
