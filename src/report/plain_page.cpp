#include "report/plain_page.hpp"

#include <algorithm>
#include <cctype>

#include "base/embedded.hpp"
#include "report/svg.hpp"
#include "report/terminal_parts.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::report {
namespace {

constexpr std::size_t most_listed_lines = 30;
constexpr std::size_t lines_before_highlight = 8;
constexpr std::size_t longest_listed_line = 240;
constexpr std::size_t bytes_before_highlight = 60;

/// The highlight counts from the line's start.
std::string listed_line(std::string_view line, std::optional<Highlight> highlight) {
  const bool is_far = highlight && highlight->start > longest_listed_line / 2;
  const std::size_t first =
      is_far ? character_start(line, highlight->start - bytes_before_highlight) : 0;
  const std::size_t end = character_start(line, first + longest_listed_line);
  const auto part = [&](std::size_t from, std::size_t to) {
    return as_text(line.substr(from, to - from));
  };
  std::string html = first > 0 ? "<i>…</i>" : "";
  if (highlight) {
    const std::size_t start = std::min(highlight->start, end);
    const std::size_t stop = std::min(start + highlight->length, end);
    html +=
        fmt::format("{}<mark>{}</mark>{}", part(first, start), part(start, stop), part(stop, end));
  } else {
    html += part(first, end);
  }
  return end < line.size() ? html + "<i>…</i>" : html;
}

std::string left_out(std::size_t lines) {
  if (lines == 0) return "";
  return listing_row(
      "…", element("i", tr_n("{count} line is not shown.", "{count} lines are not shown.", lines)));
}

}  // namespace

std::string palette_css(std::string_view Look::* theme) {
  std::string css;
  for (const Look& look : palette) css += fmt::format("--{}: {}; ", look.name, look.*theme);
  return css;
}

std::string plain_style() {
  return fmt::format(R"(:root {{ color-scheme: light dark; {}}}
@media screen and (prefers-color-scheme: dark) {{ :root {{ {}}} }}
{})",
                     palette_css(&Look::light), palette_css(&Look::dark),
                     embedded("src/report/assets/plain_page.css"));
}

std::string plain_page(std::string_view title, std::string_view body, std::string_view script) {
  return fmt::format(
      R"(<!DOCTYPE html>
<!-- Made by Prunery -->
<html lang="{language}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'{allow}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{style}</style>
<h1>{title}</h1>
{body}{script}</html>
)",
      fmt::arg("language", language_tag()),
      fmt::arg("allow", script.empty() ? "" : "; script-src 'unsafe-inline'"),
      fmt::arg("title", as_text(title)), fmt::arg("style", plain_style()), fmt::arg("body", body),
      fmt::arg("script", script.empty() ? "" : fmt::format("<script>\n{}</script>\n", script)));
}

std::string as_text(std::string_view line) {
  std::string html;
  for (std::size_t tab = 0; (tab = line.find('\t')) != std::string_view::npos;) {
    html += xml_escaped(printable(line.substr(0, tab))) + '\t';
    line.remove_prefix(tab + 1);
  }
  return html + xml_escaped(printable(line));
}

std::string as_prose(std::string_view message) {
  std::string html;
  for (std::string_view line : lines_of(message)) {
    if (!html.empty()) html += "<br>";
    for (;;) {
      const std::size_t open = line.find('`');
      const std::size_t close = line.find('`', open + 1);
      if (close == std::string_view::npos) break;
      html += fmt::format("{}<code>{}</code>", as_text(line.substr(0, open)),
                          as_text(line.substr(open + 1, close - open - 1)));
      line.remove_prefix(close + 1);
    }
    html += as_text(line);
  }
  return html;
}

std::string element(std::string_view tag, std::string_view message) {
  return fmt::format("<{0}>{1}</{0}>", tag, as_prose(message));
}

std::string caution(std::string_view message) {
  return fmt::format(R"(<p class="caution">{}</p>)", as_prose(message));
}

std::string verdict_badge(Verdict verdict) {
  const char* const colour = verdict == Verdict::accepted ? "good" : "bad";
  return fmt::format(R"(<b class="badge {}" title="{}">{}</b>)",
                     verdict == Verdict::unsure ? "unsure" : colour, as_text(verdict_name(verdict)),
                     code_of(verdict));
}

std::string listing_row(std::string_view label, std::string_view html, std::string_view style) {
  return fmt::format(R"(<div data-line="{}"{}><span>{}</span></div>)", label,
                     style.empty() ? "" : fmt::format(R"( class="{}")", style), html);
}

std::string listing(std::string_view text, std::optional<Highlight> highlight) {
  if (text.empty())
    return R"(<div class="listing">)" + listing_row("", element("i", tr("(nothing)"))) + "</div>";
  std::vector<std::string_view> lines = lines_of(text);
  const std::size_t marked =
      highlight ? std::ranges::count(text.substr(0, highlight->start), '\n') : 0;
  if (marked == lines.size()) lines.push_back(text.substr(text.size()));
  const bool is_far = lines.size() > most_listed_lines && marked > lines_before_highlight;
  const std::size_t first = is_far ? marked - lines_before_highlight : 0;
  const std::size_t end = std::min(lines.size(), first + most_listed_lines);

  std::string rows = left_out(first);
  for (std::size_t index = first; index < end; ++index) {
    std::string_view line = lines[index];
    std::optional<Highlight> in_line;
    if (highlight && index == marked) {
      in_line = {highlight->start - (line.data() - text.data()), highlight->length};
    }
    if (line.ends_with('\r')) line.remove_suffix(1);
    rows += listing_row(std::to_string(index + 1), listed_line(line, in_line));
  }
  return fmt::format(R"(<div class="listing">{}{}</div>)", rows, left_out(lines.size() - end));
}

std::string percent_encoded(std::string_view bytes) {
  std::string text;
  for (const char symbol : bytes) {
    const auto byte = static_cast<unsigned char>(symbol);
    const bool is_plain = std::isalnum(byte) != 0 || contains("._-", symbol);
    text += is_plain ? std::string(1, symbol) : fmt::format("%{:02X}", byte);
  }
  return text;
}

}  // namespace prunery::report
