#include "run/windows/rewinder.hpp"

#include <algorithm>

#include "run/windows/folders.hpp"
#include "text/text.hpp"

namespace prunery::run {
namespace {

/// Each run may use up a few of the 1,088 slots that a process has for its threads' variables.
constexpr int most_runs_in_process = 200;

std::string variables_of(const Command& command) {
  std::string text;
  for (const auto& [name, value] : command.environment) text += name + '=' + value + '\0';
  return text + '\0';
}

std::filesystem::path beside(std::filesystem::path folder, const char* ending) {
  return folder += ending;
}

}  // namespace

Rewinder::Rewinder(const Command& command, const ProcessLimits& limits,
                   std::filesystem::path folder)
    : words_(command.words),
      folder_(std::move(folder)),
      given_(beside(folder_, ".in")),
      output_(beside(folder_, ".out")),
      errors_(beside(folder_, ".err")),
      job_(limits) {
  SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
  mapping_.reset(CreateFileMappingW(INVALID_HANDLE_VALUE, &inherited, PAGE_READWRITE, 0,
                                    sizeof(Board), nullptr));
  win32::check(mapping_ != nullptr, "CreateFileMapping");
  board_.reset(static_cast<Board*>(MapViewOfFile(mapping_.get(), FILE_MAP_WRITE, 0, 0, 0)));
  win32::check(board_ != nullptr, "MapViewOfFile");
  start_.reset(CreateEventW(&inherited, FALSE, FALSE, nullptr));
  done_.reset(CreateEventW(&inherited, TRUE, FALSE, nullptr));
  win32::check(start_ && done_, "CreateEvent");
  Command original = command;
  original.environment = {
      {"PRUNERY_ORIGINAL", fmt::format("{} {} {}", HandleToULong(mapping_.get()),
                                       HandleToULong(start_.get()), HandleToULong(done_.get()))}};
  job_.start(spawn_suspended(original, folder_,
                             {given_.handle(), output_.handle(), errors_.handle(), mapping_.get(),
                              start_.get(), done_.get()}));
}

Rewinder::~Rewinder() try { job_.end(); } catch (const std::system_error&) {
  return;  // Closing the job ends it too, only not at once.
}

bool Rewinder::suits(const Command& command) {
  return command.may_rewind && command.original == command.words && command.folder.empty() &&
         command.arguments.empty() && command.files.empty() &&
         variables_of(command).size() <= sizeof Board::variables;
}

Process Rewinder::run(const Command& command, std::string_view input, const ProcessLimits& limits) {
  given_.reset(input);
  output_.reset();
  errors_.reset();
  *board_ = {};
  std::ranges::copy(variables_of(command), board_->variables.begin());
  win32::check(ResetEvent(done_.get()), "ResetEvent");
  job_.begin_run(limits, {done_.get(), &board_->thread, &board_->status});
  win32::check(SetEvent(start_.get()), "SetEvent");
  Process process = watch_to_end(job_, limits, folder_, output_, errors_);
  process.was_rewound = true;
  peak_kb_ = process.peak_kb;
  if (++runs_ == 1) first_peak_kb_ = peak_kb_;
  return process;
}

bool Rewinder::get_ready() {
  return runs_ < most_runs_in_process && peak_kb_ <= first_peak_kb_ + most_leaked_kb &&
         job_.awaits_another_run() &&
         std::ranges::all_of(
             win32::matches_of(folder_ / "*"),
             [](const auto& file) { return DeleteFileW(file.c_str()) != 0; });
}

}  // namespace prunery::run
