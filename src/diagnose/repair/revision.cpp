#include "diagnose/repair/revision.hpp"

#include <algorithm>
#include <ranges>

#include "text/encoding.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

/// Takes so many lines from the front, or all that there are.
std::string_view take_lines(std::string_view& text, std::ptrdiff_t count) {
  std::size_t end = 0;
  for (; count > 0; --count) end = std::min(text.find('\n', end), text.size() - 1) + 1;
  const std::string_view taken = text.substr(0, end);
  text.remove_prefix(taken.size());
  return taken;
}

}  // namespace

Revision::Revision(std::string_view original) {
  do {
    const std::string_view line = take_lines(original, 1);
    lines_.push_back({line, std::string(line)});
  } while (!original.empty());
}

Revision Revision::with(const Code& code, const Edit& edit) const {
  Revision revised = *this;
  revised.cost_ += edit.cost;
  if (first_line_ == 0) revised.first_line_ = edit.line;
  // From the end, so that each patch finds its place unmoved.
  for (const Patch& patch : std::views::reverse(edit.patches))
    revised.apply(narrowed(code, patch), *edit.kind);
  for (Line& line : revised.lines_) {
    if (line.text != line.original && words_of(line.text).empty()) line.text.clear();
  }
  return revised;
}

void Revision::apply(const Patch& patch, const EditKind& kind) {
  auto first = lines_.begin();
  std::size_t start = 0;
  for (; first + 1 != lines_.end() && start + first->text.size() <= patch.span.begin; ++first)
    start += first->text.size();
  auto last = first;
  std::string text = first->text;
  while (last + 1 != lines_.end() && start + text.size() <= patch.span.end) text += (++last)->text;
  text.replace(patch.span.begin - start, patch.span.size(), patch.text);
  std::string_view rest = text;
  for (auto line = first; line <= last; ++line) {
    line->text = line == last ? rest : take_lines(rest, std::ranges::count(line->text, '\n'));
    if (line->kind == nullptr) line->kind = &kind;
  }
}

std::string Revision::source() const {
  std::string text;
  for (const Line& line : lines_) text += line.text;
  return text;
}

std::vector<Change> Revision::changes() const {
  const bool is_plain = is_utf8(source());
  const auto shown = [&](std::string_view bytes) {
    std::string text =
        (is_plain ? as_utf8(bytes) : from_gb18030(bytes)).value_or(std::string(bytes));
    std::erase(text, '\r');
    if (text.ends_with('\n')) text.pop_back();
    return text;
  };
  std::vector<Change> changes;
  for (int number = 1; const Line& line : lines_) {
    if (line.text != line.original)
      changes.push_back({number, shown(line.original), shown(line.text)});
    ++number;
  }
  return changes;
}

}  // namespace prunery::diagnose
