// A statement in LaTeX, as Markdown.

#include <algorithm>
#include <array>

#include "problem/folder/settings.hpp"
#include "text/text.hpp"

namespace prunery::folder {
namespace {

/// What stands in Markdown before and after a LaTeX command's argument.
struct Markup {
  std::string_view command;
  std::string_view before;
  std::string_view after;
};
constexpr auto markups = std::to_array<Markup>({
    {"problemname", "# ", "\n"},
    {"section", "\n## ", "\n"},
    {"subsection", "\n### ", "\n"},
    {"emph", "*", "*"},
    {"textit", "*", "*"},
    {"textbf", "**", "**"},
    {"texttt", "`", "`"},
    {"item", "\n-", ""},
    {"le", "≤", ""},
    {"leq", "≤", ""},
    {"ge", "≥", ""},
    {"geq", "≥", ""},
    {"ne", "≠", ""},
    {"neq", "≠", ""},
    {"cdot", "·", ""},
    {"times", "×", ""},
    {"ldots", "…", ""},
    {"dots", "…", ""},
});
constexpr auto dropped_commands =
    std::to_array<std::string_view>({"begin", "end", "illustration", "includegraphics", "label",
                                     "centering", "noindent", "vspace"});

void skip_arguments(std::string_view& text) {
  for (int depth = 0; !text.empty() && (depth > 0 || text[0] == '{' || text[0] == '[');) {
    depth += contains("{[", text.substr(0, 1)) ? 1 : 0;
    depth -= contains("}]", text.substr(0, 1)) ? 1 : 0;
    text.remove_prefix(1);
  }
}

/// Takes a command, whose backslash is already gone. A brace that it opens gets its closing text.
std::string take_command(std::string_view& latex, std::vector<std::string_view>& closings) {
  const auto is_letter = [](char symbol) { return (symbol | 32) >= 'a' && (symbol | 32) <= 'z'; };
  const std::string_view name(latex.begin(), std::ranges::find_if_not(latex, is_letter));
  if (name.empty()) {
    const std::string_view escaped = latex.substr(0, 1);
    latex.remove_prefix(escaped.size());
    return std::string(escaped == "," || escaped == "\\" ? " " : escaped);
  }
  latex.remove_prefix(name.size() + (latex.substr(name.size()).starts_with("*{") ? 1 : 0));
  if (contains(dropped_commands, name)) {
    skip_arguments(latex);
    return "";
  }
  const auto* const markup = std::ranges::find(markups, name, &Markup::command);
  if (markup == markups.end()) return '\\' + std::string(name);
  if (!markup->after.empty() && latex.starts_with('{')) {
    latex.remove_prefix(1);
    closings.push_back(markup->after);
  }
  return std::string(markup->before);
}

/// Only what statements commonly use is translated. Other commands stay as they are.
std::string markdown_from(std::string_view latex) {
  std::string markdown;
  std::vector<std::string_view> closings;
  while (!latex.empty()) {
    const char symbol = latex.front();
    latex.remove_prefix(1);
    if (symbol == '\\') {
      markdown += take_command(latex, closings);
    } else if (symbol == '%') {
      latex.remove_prefix(std::min(latex.find('\n'), latex.size()));
    } else if (symbol == '}' && !closings.empty()) {
      markdown += closings.back();
      closings.pop_back();
    } else if (symbol != '$' && (symbol != ' ' || !markdown.ends_with('\n'))) {
      if (symbol == '{') closings.emplace_back("}");
      markdown += symbol == '~' ? ' ' : symbol;
    }
  }
  return markdown;
}

}  // namespace

Statement statement_of(const Layout& layout) {
  const auto& file = layout.statement;
  if (!file) return {};
  std::string text = with_constants(layout, read_plain_text(*file));
  if (file->extension() == ".tex") text = markdown_from(text);
  text.erase(0, text.find_first_not_of('\n'));
  if (!text.starts_with("# ")) return {"", text};
  const std::size_t end = std::min(text.find('\n'), text.size());
  return {std::string(trimmed_end(text.substr(2, end - 2))),
          text.substr(std::min(text.find_first_not_of('\n', end), text.size()))};
}

}  // namespace prunery::folder
