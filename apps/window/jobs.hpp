#pragma once

// A job is one of Prunery's own commands, run as a child process for as long as the page listens.

#include <atomic>
#include <string>
#include <vector>

#include "window/http.hpp"
#include "window/work_folder.hpp"

namespace prunery::window {

class Jobs {
 public:
  /// Every command gets `options`. The page may switch off a sandbox that is not whole anyway.
  Jobs(const WorkFolder& work, std::vector<std::string> options, bool has_sandbox)
      : work_(work), options_(std::move(options)), has_sandbox_(has_sandbox) {}

  /// Streams lines of JSON: the command's events, {"event": "said", "text"} for each other line
  /// of its errors, and at last {"event": "end", "status", "output"}.
  /// Throws Refusal for words that the page has no need of, and if too many jobs are running.
  Response start(std::vector<std::string> words);

 private:
  [[nodiscard]] bool allows(const std::string& word) const;

  const WorkFolder& work_;
  std::vector<std::string> options_;
  bool has_sandbox_;
  std::atomic<int> running_ = 0;
};

/// One line. Bytes that are not UTF-8 are replaced.
std::string json_text(const nlohmann::json& value);

}  // namespace prunery::window
