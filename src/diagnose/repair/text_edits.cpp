// Edits to strings, formats and letters. A wrong output says what they should have been.

#include <algorithm>
#include <array>
#include <cctype>

#include "diagnose/repair/edit_list.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

struct Respelling {
  std::string_view from;
  std::string_view to;
  double cost;
};

constexpr std::array<Respelling, 20> respellings = {{
    {"%d", "%lld", 1.5},   {"%ld", "%lld", 2}, {"%lld", "%d", 2},   {"%I64d", "%d", 2},
    {"%f", "%lf", 1.5},    {"%lf", "%f", 3},   {"%c", " %c", 1.5},  {"%d", "%02d", 3},
    {"%d", "%c", 3.5},     {"%c", "%d", 3.5},  {"%d", "%.0f", 3.5}, {"%f", "%.10f", 2.5},
    {"%lf", "%.10f", 2.5}, {"%d", "%u", 4},    {"/n", "\\n", 0.5},  {"\\n", "", 3},
    {"\\n", " ", 3},       {" ", "\\n", 3},    {" ", "", 3.2},      {",", " ", 2.5},
}};

std::string with_replaced(std::string_view text, std::size_t at, std::size_t count,
                          std::string_view with) {
  return std::string(text).replace(at, count, with);
}

/// Plain enough to stand between quotes as it is.
bool is_quotable(std::string_view text) {
  constexpr std::size_t longest = 60;
  return text.size() <= longest && std::ranges::all_of(text, [](char symbol) {
           return symbol >= ' ' && symbol <= '~' && !contains("\"'\\%", {&symbol, 1});
         });
}

/// The first of the parts, words or lines, that differ. One may be missing.
std::pair<std::string_view, std::string_view> first_difference(
    const std::vector<std::string_view>& printed, const std::vector<std::string_view>& expected) {
  const auto [got, wanted] = std::ranges::mismatch(printed, expected, {}, trimmed_end, trimmed_end);
  return {got == printed.end() ? "" : trimmed_end(*got),
          wanted == expected.end() ? "" : trimmed_end(*wanted)};
}

/// Other texts for a string that is printed.
template <class Put>
void follow_answer(std::string_view body, const Mismatch& mismatch, const Put& put) {
  for (const auto parts_of : {words_of, lines_of}) {
    auto [got, wanted] = first_difference(parts_of(mismatch.output), parts_of(mismatch.answer));
    if (!is_quotable(wanted)) continue;
    const bool same_letters = lower_case(got) == lower_case(wanted);
    if (const std::size_t at = body.find(got); !got.empty() && at != std::string::npos)
      put(with_replaced(body, at, got.size(), wanted), same_letters ? 0 : 2);
    // Only the part that differs may come from this string.
    while (!got.empty() && wanted.starts_with(got.front())) {
      got.remove_prefix(1);
      wanted.remove_prefix(1);
    }
    while (!got.empty() && wanted.ends_with(got.back())) {
      got.remove_suffix(1);
      wanted.remove_suffix(1);
    }
    if (std::ranges::any_of(wanted, is_digit)) continue;
    for (std::size_t at = 0; (at = body.find(got, at)) != std::string::npos; ++at)
      put(with_replaced(body, at, got.size(), wanted), got.empty() ? 3.5 : 2.5);
  }
}

/// Only the conversions, such as %d, and the line ends.
std::string bare_format(std::string_view body) {
  std::string bare;
  for (std::size_t at = 0; (at = body.find('%', at)) != std::string::npos;) {
    const std::size_t end = std::min(body.find_first_of("diucsfg", at), body.size() - 1) + 1;
    bare += fmt::format("{}{}", bare.empty() ? "" : " ", body.substr(at, end - at));
    at = end;
  }
  return body.ends_with("\\n") ? bare + "\\n" : bare;
}

void edit_string(EditList& list, int at) {
  constexpr std::size_t longest = 200;
  const Code& code = list.code;
  const std::string_view literal = code.text(at);
  const std::size_t open = literal.find_first_of("\"'") + 1;
  if (literal.size() <= open || literal.size() > longest) return;
  const std::string_view body = literal.substr(open, literal.size() - open - 1);
  const auto put = [&](std::string_view other, double cost) {
    list.replace(at, with_replaced(literal, open, body.size(), other), cost);
  };
  for (const auto& [from, to, cost] : respellings) {
    std::string everywhere(body);
    for (std::size_t place = body.size(); place-- > 0;) {
      if (!body.substr(place).starts_with(from)) continue;
      put(with_replaced(body, place, from.size(), to), cost);
      everywhere.replace(place, from.size(), to);
    }
    put(everywhere, cost + 0.1);
  }
  if (const std::size_t dot = body.find("%."); dot != std::string::npos) {
    const std::size_t end = std::min(body.find_first_not_of("0123456789", dot + 2), body.size());
    for (const int digits : {0, 1, 2, 3, 4, 6, 10})
      put(with_replaced(body, dot + 2, end - dot - 2, std::to_string(digits)), 2.5);
  }
  if (contains(body, "%")) put(bare_format(body), 2);
  for (const Mismatch& mismatch : list.mismatches) follow_answer(body, mismatch, put);
  if (code.prints(code.expressions[at].clause)) {
    put(fmt::format("{}\\n", body), 1.2);
    put(fmt::format("{} ", body), 2.5);
    put(fmt::format("\\n{}", body), 3.5);
  }
  int others = 0;
  for (const Expression& other : code.expressions) {
    if (other.kind == Expression::Kind::string && !contains(body, "%") &&
        !contains(code.text(other.span), "%") && ++others <= 8)
      list.replace(at, std::string(code.text(other.span)), 3);
  }
}

void edit_letter(EditList& list, int at) {
  const Code& code = list.code;
  const std::string_view literal = code.text(at);
  if (literal.size() == 3 && std::isalnum(static_cast<unsigned char>(literal[1])) != 0) {
    for (const int other : {literal[1] + 1, literal[1] - 1, literal[1] ^ ('a' ^ 'A')}) {
      if (std::isalnum(other) != 0) list.replace(at, fmt::format("'{:c}'", other), 3);
    }
    if (is_digit(literal[1])) list.replace(at, std::string(1, literal[1]), 3);
  }
  int others = 0;
  for (const Expression& other : code.expressions) {
    if (other.kind == Expression::Kind::letter && ++others <= 30)
      list.replace(at, std::string(code.text(other.span)), 3.2);
  }
}

/// For a clause that prints the wrong thing altogether.
void print_the_answer(EditList& list, int at) {
  const Code& code = list.code;
  const std::vector<int>& parts = code.expressions[at].parts;
  if (code.text(parts[0]) != "printf" || parts.size() < 2) return;
  const Span arguments{code.expressions[parts[1]].span.begin,
                       code.expressions[parts.back()].span.end};
  const int clause = code.expressions[at].clause;
  if (code.is(parts[1], Expression::Kind::number))
    list.change(clause, arguments, fmt::format(R"("{}\n")", code.text(parts[1])), 0.5);
  for (const Mismatch& mismatch : list.mismatches) {
    const auto wanted =
        first_difference(lines_of(mismatch.output), lines_of(mismatch.answer)).second;
    if (is_quotable(wanted)) list.change(clause, arguments, fmt::format(R"("{}\n")", wanted), 5);
  }
}

}  // namespace

void add_text_edits(EditList& list, int expression) {
  const Code& code = list.code;
  if (code.is(expression, Expression::Kind::string)) edit_string(list, expression);
  if (code.is(expression, Expression::Kind::letter)) edit_letter(list, expression);
  if (code.is(expression, Expression::Kind::call)) print_the_answer(list, expression);
  // A digit that was meant as a letter.
  const int parent = code.expressions[expression].parent;
  if (code.is(expression, Expression::Kind::number) && code.text(expression).size() == 1 &&
      is_comparison(code.symbol(parent)) &&
      (code.dialect->indents() ||
       code.value_of(code.expressions[parent].parts[0]) == Variable::Holds::letter))
    list.replace(expression, fmt::format("'{}'", code.text(expression)), 2.5);
}

}  // namespace prunery::diagnose
