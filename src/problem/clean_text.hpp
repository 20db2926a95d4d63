#pragma once

// Text as people save and paste it, made the same as a clean file.

#include <optional>
#include <string>
#include <string_view>

#include "text/files.hpp"

namespace prunery {

/// As UTF-8 without a BOM or a final Ctrl-Z, and with one LF after each line.
std::string with_plain_line_ends(std::string_view bytes);

/// The same for a whole file. Throws std::runtime_error if it is not text.
std::string read_plain_text(const fs::path& file);

/// With a space for each no-break or wide one, and without characters that have no width.
std::string with_plain_spaces(std::string text);

/// Without the lines of backticks that Markdown puts around it.
std::string without_code_fence(std::string text);

struct CleanSample {
  std::string text;
  std::string label;  ///< The heading that was pasted with it, such as "Sample Input 1", if any.
  std::optional<std::string> answer;  ///< What followed a second heading, for the output.
};

/// A test's input or answer with plain line ends, without headings, and without what a web page
/// adds unseen: no-break, wide and zero-width spaces. In a text that has other characters beyond
/// ASCII these may be data, so there they go only from the ends of lines.
CleanSample clean_sample(std::string_view bytes);

}  // namespace prunery
