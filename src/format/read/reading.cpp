#include "format/read/reading.hpp"

#include <algorithm>

#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::format {

constexpr std::size_t longest_shown = 40;

bool Reading::refuse_to_compute(const Place& place) const {
  return refuse([&] {
    return tr("with these values, line {line} of format.txt overflows 64 bits or divides by zero",
              {{"line", place.line}});
  });
}

std::optional<Number> Reading::count(const Expression& expression, const Place& place) const {
  const auto result = evaluate(expression, memory);
  if (!result) refuse_to_compute(place);
  if (!result || *result >= 0) return result;
  refuse([&] {
    return tr("with these values, line {line} of format.txt has the negative size {size}",
              {{"line", place.line}, {"size", *result}});
  });
  return std::nullopt;
}

bool Reading::check_quota(const Quota& quota, Number count, const Place& written,
                          const Place& place) const {
  const auto low = evaluate(quota.low, memory);
  const auto high = evaluate(quota.high, memory);
  if (!low || !high) return refuse_to_compute(written);
  return Range{*low, *high}.contains(count) || refuse(place, [&] {
           return tr(count < *low ? translatable("the number of \"{characters}\" should be at "
                                                 "least {limit}, but is {count}")
                                  : translatable("the number of \"{characters}\" should be at most "
                                                 "{limit}, but is {count}"),
                     {{"characters", quota.characters},
                      {"limit", count < *low ? *low : *high},
                      {"count", count}});
         });
}

bool Reading::refuse_line_end() {
  return refuse([&] {
    if (scanner.at_end()) return tr("the last line has no line end");
    if (scanner.here()[0] == ' ' && scanner.here()[1] > ' ') scanner.skip(1);
    return tr("expected the end of the line, found {found}", {{"found", found()}});
  });
}

bool Reading::allow_empty_round() {
  constexpr std::int64_t most_empty_rounds = 1'000'000;
  return ++empty_rounds <= most_empty_rounds + scanner.offset() ||
         refuse([] { return tr("too many rounds of a block match no input"); });
}

std::string shown_character(std::string_view text) {
  std::size_t length = 1;
  while (length < std::min<std::size_t>(text.size(), 4) && (text[length] & 0xC0) == 0x80) ++length;
  return '"' + printable(text.substr(0, length)) + '"';
}

std::string shown_text(std::string_view text) {
  return '"' + printable(text.substr(0, longest_shown)) +
         (text.size() > longest_shown ? "...\"" : "\"");
}

std::string Reading::found() {
  if (scanner.at_end()) return tr("the end of the input");
  const std::string_view ahead(scanner.here(), longest_shown + 1);
  if (ahead.starts_with("\uFEFF")) return tr("a byte order mark (BOM)");
  if (ahead.front() == '\n') return tr("the end of the line");
  if (ahead.front() == '\r') return tr("a Windows line end (CR)");
  if (ahead.front() == '\t') return tr("a tab");
  if (ahead.front() == ' ') return tr("a space");
  return shown_text(ahead.substr(0, ahead.find_first_of(std::string_view(" \t\r\n\0", 5), 1)));
}

int Reading::open_part(Part::Kind kind, int id, const Expression* count, const Expression* bound) {
  // The first quantity in an expression that a part has set.
  const auto origin = [&](const auto& self, const Expression* expression) -> int {
    if (expression == nullptr || expression->kind == Expression::Kind::element) return none;
    if (expression->kind == Expression::Kind::quantity) return origins[expression->quantity];
    for (const Expression& operand : expression->operands) {
      if (const int part = self(self, &operand); part != none) return part;
    }
    return none;
  };
  document->parts.push_back({.kind = kind,
                             .id = id,
                             .first = static_cast<int>(document->values.size()),
                             .counted_by = origin(origin, count),
                             .bounded_by = origin(origin, bound),
                             .offset = scanner.offset()});
  return static_cast<int>(document->parts.size()) - 1;
}

}  // namespace prunery::format
