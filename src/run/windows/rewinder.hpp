#pragma once

// Starting a process on Windows takes as long as a hundred small runs. So a C or C++ program is
// loaded once, and rewound after each run: assets/windows_runtime.c says how. That is nearly a
// fresh start but not exactly one, so no one is blamed on the word of such a run.

#include <array>
#include <filesystem>
#include <string>

#include "run/windows/job.hpp"

namespace prunery::run {

/// What a run does not free stays, and counts against the next. After so much, the process ends.
inline constexpr std::int64_t most_leaked_kb = 8'000;

class Rewinder {
 public:
  /// `folder` is empty, and its own. The streams get names beside it.
  Rewinder(const Command& command, const ProcessLimits& limits, std::filesystem::path folder);
  ~Rewinder();
  Rewinder(const Rewinder&) = delete;
  Rewinder& operator=(const Rewinder&) = delete;

  /// Whether runs of this command differ only in their input and their variables.
  [[nodiscard]] static bool suits(const Command& command);

  [[nodiscard]] Process run(const Command& command, std::string_view input,
                            const ProcessLimits& limits);
  /// Clears the folder. False if the process has ended, or is too worn for another run.
  [[nodiscard]] bool get_ready();

  [[nodiscard]] const Words& words() const { return words_; }
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] const Job& job() const { return job_; }

 private:
  /// Shared with the program.
  struct Board {
    DWORD thread;
    DWORD status;
    std::array<char, 4000> variables;
  };

  Words words_;
  std::filesystem::path folder_;
  StreamFile given_;
  StreamFile output_;
  StreamFile errors_;
  win32::Handle mapping_;
  win32::Handle start_;
  win32::Handle done_;
  std::unique_ptr<Board, decltype(&UnmapViewOfFile)> board_{nullptr, UnmapViewOfFile};
  Job job_;
  int runs_ = 0;
  std::int64_t first_peak_kb_ = 0;
  std::int64_t peak_kb_ = 0;
};

}  // namespace prunery::run
