#pragma once

// The second stage: Markdown becomes a title, samples, and lines that know their section.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "draft/tree.hpp"

namespace prunery::statement {

enum class Section : std::uint8_t {
  story,
  input,
  output,
  limits,
  hint,     ///< Remarks, among which there may be limits.
  partial,  ///< Limits that hold for only some of the tests.
  aside,    ///< Explanations of samples, and credits.
};

struct PageLine {
  Section section = Section::story;
  std::string text;  ///< Normalised, and without the marks of a list or a quotation.
};

struct Page {
  std::string title;
  std::vector<PageLine> lines;
  std::vector<draft::Sample> samples;
  bool has_input_section = false;
};

Page page_of(std::string_view markdown);

}  // namespace prunery::statement
