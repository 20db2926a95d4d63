#pragma once

// The window's page, which its scripts in assets/ build.

#include <string>

#include "text/files.hpp"

namespace prunery::window {

struct PageFiles {
  std::string html;
  std::string script;
  std::string style;
  std::string turned_away;  ///< What a browser without the token is told.
};

/// In the language that is chosen now.
PageFiles page_files(const fs::path& work_folder, bool has_sandbox);

}  // namespace prunery::window
