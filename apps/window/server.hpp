#pragma once

// The window: a page in the user's browser, and the server behind it.
//
// The server runs code, and any web page or any user of this machine can send to a loopback port.
// So each request must name this server as its Host, come from no other Origin, and hold a token
// that only this user was given.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "text/files.hpp"
#include "window/work_folder.hpp"

namespace prunery::window {

struct WindowOptions {
  std::optional<int> port;  ///< 0 for any. Without it, the usual one if that is free.
  bool opens_browser = true;
  bool has_sandbox = true;
  std::vector<std::string> job_options;
  WriteFile write_file = nullptr;
  /// Called once the server listens.
  std::function<void(const std::string& address, const fs::path& work_folder)> on_ready;
};

/// Serves until the process is ended. No thread may be running yet.
void serve(const WindowOptions& options);

}  // namespace prunery::window
