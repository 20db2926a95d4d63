#pragma once

// What `new` understood of a problem, in words for a beginner.

#include <span>
#include <string>

#include "problem/new_folder.hpp"

namespace prunery::cli {

/// Each of its paragraphs ends with an empty line.
std::string understood_text(const Understanding& understood);

/// One line.
std::string understood_json(const std::string& folder, const Understanding& understood,
                            const FolderFiles& files, std::span<const std::string> warnings);

}  // namespace prunery::cli
