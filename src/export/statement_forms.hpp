#pragma once

// A statement's Markdown in each judge's markup. What stands between dollar signs stays a formula.

#include <string>

#include "export/contents.hpp"

namespace prunery::package {

/// Without the samples, which the systems that read LaTeX add themselves. A formula with
/// any command but those of mathematics becomes text, with a warning.
std::string as_latex(const Contents& contents, std::vector<std::string>& warnings);

/// Without the title, and with the samples marked as Hydro lays them out.
std::string as_markdown(const Contents& contents);

/// A whole page, with the title and the samples.
std::string as_html(const Contents& contents);

struct HtmlParts {
  std::string description;
  std::string input;
  std::string output;
  std::string hint;  ///< The sections after those.
};

HtmlParts as_html_parts(const Contents& contents);

}  // namespace prunery::package
