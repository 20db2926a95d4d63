#pragma once

// What the pages of `stress` and `mark` are made of. Every function gives HTML.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "base/verdict.hpp"
#include "report/palette.hpp"

namespace prunery::report {

/// A CSS variable for each ink.
std::string palette_css(std::string_view Look::* theme);

/// The colours of both themes, and the rules for all that is made here.
std::string plain_style();

/// A whole page that loads nothing, and runs no script but `script`.
std::string plain_page(std::string_view title, std::string_view body, std::string_view script = "");

/// One line of anyone's text. Controls and bytes that are not UTF-8 become escapes such as \x1b.
std::string as_text(std::string_view line);

/// A message, in which `backquotes` mark code.
std::string as_prose(std::string_view message);

/// An element that holds a message.
std::string element(std::string_view tag, std::string_view message);

/// A paragraph that stands out.
std::string caution(std::string_view message);

std::string verdict_badge(Verdict verdict);

/// A place in a text. With a length of 0 it is where something is missing.
struct Highlight {
  std::size_t start = 0;
  std::size_t length = 0;
};

/// Numbered lines. Of a long text or a long line it shows the start, or what is near the highlight.
std::string listing(std::string_view text, std::optional<Highlight> highlight = std::nullopt);

/// One line of a listing.
std::string listing_row(std::string_view label, std::string_view html, std::string_view style = "");

/// The bytes as they must stand in an address.
std::string percent_encoded(std::string_view bytes);

}  // namespace prunery::report
