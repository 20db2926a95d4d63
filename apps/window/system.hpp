#pragma once

// What the window asks of the system. Each system's folder answers.

#include <chrono>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "text/files.hpp"

namespace prunery::window {

/// Another run of this program. It ends with this object, and with this process.
class Child {
 public:
  Child() = default;
  virtual ~Child() = default;
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  /// Waits at most so long, and adds what it has written. Returns its exit status once all is read.
  virtual std::optional<int> read(std::chrono::milliseconds patience, std::string& output,
                                  std::string& errors) = 0;
};

std::unique_ptr<Child> start_child(std::vector<std::string> arguments, const fs::path& folder);

/// Fit for a secret.
void fill_with_random_bytes(std::span<unsigned char> bytes);

/// Empty if it is not known.
fs::path home_folder();

/// Asks the user's browser to show the file, and does not wait.
void open_in_browser(const fs::path& file);

}  // namespace prunery::window
