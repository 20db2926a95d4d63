#include <limits>
#include <memory>
#include <stdexcept>

#include "cli/commands.hpp"
#include "cli/output_file.hpp"
#include "cli/problem_choice.hpp"
#include "cli/terminal.hpp"
#include "text/files.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"
#include "window/server.hpp"

namespace prunery::cli {
namespace {

struct UiSettings {
  std::optional<std::uint64_t> port;
  bool no_open = false;
  bool no_sandbox = false;
};

void announce_window(const std::string& address, const fs::path& work_folder) {
  print(address + '\n');
  print_aside(
      tr("Prunery is running. If no page opens, paste the address above into your browser.\n"
         "Your work is saved in {folder}.\n"
         "Leave this window open while you work. Close it, or press Ctrl-C, to stop.",
         {{"folder", printable(work_folder.string())}}) +
      '\n');
}

Status run_ui(const UiSettings& settings) {
  if (settings.port > std::numeric_limits<std::uint16_t>::max())
    throw std::invalid_argument(tr("--port needs a number up to 65535"));
  window::WindowOptions options{

      .opens_browser = !settings.no_open,
      .has_sandbox =
          !settings.no_sandbox && run::make_runner(run::Sandbox::on)->missing_guards().empty(),
      .job_options = build_option_words(),
      .write_file = write_file,
      .on_ready = announce_window};
  if (settings.port) options.port = static_cast<int>(*settings.port);
  // Jobs run in another folder.
  for (std::string& word : options.job_options) {
    if (fs::exists(word)) word = fs::absolute(word).string();
  }
  if (settings.no_sandbox) options.job_options.emplace_back("--no-sandbox");
  window::serve(options);
  return Status::fine;
}

}  // namespace

Command ui_command() {
  const auto settings = std::make_shared<UiSettings>();
  return {
      .name = "ui",
      .summary = translatable("Open the window: paste a problem and a program in your browser"),
      .parameters = {option("--port", "N",
                            translatable("The port to listen on, or 0 for any that is free"),
                            &settings->port),
                     flag("--no-open", translatable("Only print the address, and open no browser"),
                          &settings->no_open),
                     no_sandbox_parameter(settings->no_sandbox)},
      .examples = {"prunery ui", "prunery ui --port 9000 --no-open"},
      .run = [settings] { return run_ui(*settings); },
  };
}

}  // namespace prunery::cli
