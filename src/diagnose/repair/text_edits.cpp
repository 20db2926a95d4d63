// Edits to what is read and printed. A wrong output says what the words should have been, but no
// number is ever taken from an answer.

#include <algorithm>
#include <array>
#include <cctype>
#include <optional>

#include "diagnose/repair/edit_list.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

struct Respelling {
  std::string_view from;
  std::string_view to;
  double extra;
};

constexpr auto respellings = std::to_array<Respelling>({
    {"/n", "\\n", -0.7},   {"%d", "%lld", 0.3}, {"%f", "%lf", 0.3},   {"%c", " %c", 0.3},
    {"%ld", "%lld", 0.8},  {"%lld", "%d", 0.8}, {"%I64d", "%d", 0.8}, {"%f", "%.10f", 1.3},
    {"%lf", "%.10f", 1.3}, {",", " ", 1.3},     {"%lf", "%f", 1.8},   {"%d", "%02d", 1.8},
    {"\\n", "", 1.8},      {"\\n", " ", 1.8},   {" ", "\\n", 1.8},    {" ", "", 2},
    {"%d", "%c", 2.3},     {"%c", "%d", 2.3},   {"%d", "%.0f", 2.3},  {"%d", "%u", 2.8},
});

std::string with_replaced(std::string_view text, std::size_t at, std::size_t count,
                          std::string_view with) {
  return std::string(text).replace(at, count, with);
}

/// Plain enough to stand between quotes as it is, and no result of a computation.
bool is_quotable(std::string_view text) {
  constexpr std::size_t longest = 60;
  return text == "-1" ||
         (text.size() <= longest && std::ranges::all_of(text, [](char symbol) {
            return symbol >= ' ' && symbol <= '~' && !contains("\"'\\%0123456789", {&symbol, 1});
          }));
}

/// The first of the parts, words or lines, that differ. One may be missing.
std::pair<std::string_view, std::string_view> first_difference(
    const std::vector<std::string_view>& printed, const std::vector<std::string_view>& expected) {
  const auto [got, wanted] = std::ranges::mismatch(printed, expected, {}, trimmed_end, trimmed_end);
  return {got == printed.end() ? "" : trimmed_end(*got),
          wanted == expected.end() ? "" : trimmed_end(*wanted)};
}

/// Whether the two differ only in letter case, or in two letters that stand together.
bool is_misspelling(std::string_view written, std::string_view word) {
  constexpr std::ptrdiff_t shortest_word = 4;
  const std::string left = lower_case(written);
  const std::string right = lower_case(word);
  const auto same_start = std::ranges::mismatch(left, right).in1 - left.begin();
  const auto same_end =
      std::ranges::mismatch(left.rbegin(), left.rend(), right.rbegin(), right.rend()).in1 -
      left.rbegin();
  const auto longer = std::max(std::ssize(left), std::ssize(right));
  return left == right || (longer >= shortest_word && same_start + same_end + 2 >= longer);
}

/// Other texts for a string that is printed.
template <class Put>
void follow_answer(std::string_view body, const FailingRun& run, const Put& put) {
  for (const auto parts_of : {words_of, lines_of}) {
    auto [got, wanted] = first_difference(parts_of(run.output), parts_of(run.answer));
    const bool same_letters = lower_case(got) == lower_case(wanted);
    if (const std::size_t at = body.find(got);
        !got.empty() && at != std::string::npos && is_quotable(wanted))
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
    if (!is_quotable(wanted)) continue;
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

/// A string's text between its quotes, and a way to put another there.
class Literal {
 public:
  Literal(EditList& edits, int at) : edits_(edits), at_(at), whole_(edits.code.text(at)) {
    constexpr std::size_t longest = 200;
    const std::size_t open = whole_.find_first_of("\"'") + 1;
    if (edits.code.is(at, Expression::Kind::string) && open < whole_.size() &&
        whole_.size() <= longest)
      body = whole_.substr(open, whole_.size() - open - 1);
  }

  void operator()(std::string_view other, double extra) const {
    edits_.replace(at_, with_replaced(whole_, body->data() - whole_.data(), body->size(), other),
                   extra);
  }

  std::optional<std::string_view> body;

 private:
  EditList& edits_;
  int at_;
  std::string_view whole_;
};

/// The words that the output lacks, if they stand together and the rest is right.
std::string_view missing_words(const FailingRun& run) {
  const std::vector<std::string_view> printed = words_of(run.output);
  const std::vector<std::string_view> wanted = words_of(run.answer);
  if (printed.size() >= wanted.size()) return "";
  const auto [got, first] = std::ranges::mismatch(printed, wanted);
  const auto rest = wanted.end() - (printed.end() - got);
  const std::string_view words(first->begin(), rest[-1].end());
  return std::equal(got, printed.end(), rest) && (is_quotable(words) || words == "0") ? words : "";
}

std::string printing(const EditList& edits, std::string_view words) {
  if (!edits.dialect.has_types) return fmt::format(R"(print("{}"))", words);
  if (!contains(edits.code.source, "cout")) return fmt::format(R"(printf("{}\n"))", words);
  return fmt::format(R"({}cout << "{}\n")", contains(edits.code.source, "std::cout") ? "std::" : "",
                     words);
}

/// A list may lack the count that comes before it.
void add_printing_of_count(EditList& edits, int clause) {
  constexpr std::size_t most_numbers = 3;
  const std::vector<std::string_view> printed = words_of(edits.run.output);
  const std::vector<std::string_view> wanted = words_of(edits.run.answer);
  if (wanted.size() != printed.size() + 1 ||
      !std::ranges::equal(printed, std::span(wanted).subspan(1)) ||
      edits.code.around(clause, Clause::Kind::loop) != none ||
      !prints(edits.code.text(edits.code.clauses[clause].span), edits.dialect))
    return;
  const auto put = [&](std::string_view count, double extra) {
    const std::string snippet = edits.dialect.has_types
                                    ? fmt::format(R"(printf("%d\n", (int)({})))", count)
                                    : fmt::format("print({})", count);
    edits.add(edits.before(clause, snippet), extra);
  };
  for (const std::string_view name : edits.numbers_near(clause, most_numbers)) {
    put(name, 0.3);
    put(edits.spelled(name, "-", "1"), 1.2);
  }
  for (const Variable* list : edits.variables_near(clause)) {
    if (list->rank > 0 && list->sizes.empty() &&
        (edits.dialect.has_classes || !edits.dialect.has_types))
      put(edits.dialect.has_types ? fmt::format("{}.size()", list->name)
                                  : fmt::format("len({})", list->name),
          0.3);
  }
}

/// Gives every word of a clause the letter case that it has in the answer.
void respell_words(EditList& edits, int clause) {
  const std::vector<std::string_view> printed = words_of(edits.run.output);
  const std::vector<std::string_view> wanted = words_of(edits.run.answer);
  const auto [got, right] = std::ranges::mismatch(printed, wanted);
  if (got == printed.end() || right == wanted.end() || lower_case(*got) != lower_case(*right))
    return;
  // If YES should be Yes, then NO should be No.
  const auto is_capital = [](char symbol) { return symbol >= 'A' && symbol <= 'Z'; };
  const std::array capitals = {is_capital(right->front()), is_capital(right->back())};
  std::vector<Patch> patches;
  for (int at = 0; at < std::ssize(edits.code.expressions); ++at) {
    const Expression& string = edits.code.expressions[at];
    std::string text = lower_case(edits.code.text(string.span));
    if (string.kind != Expression::Kind::string || is_word_byte(text[0]) || contains(text, "%"))
      continue;
    for (std::size_t place = 1; place < text.size() && text[place] != '\\'; ++place) {
      if (capitals[place == 1 ? 0 : 1])
        text[place] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[place])));
    }
    if (text != edits.code.text(string.span) &&
        (string.clause == clause || edits.code.prints(string.clause)))
      patches.push_back({string.span, std::move(text), string.clause});
  }
  edits.add(std::move(patches), 0.5);
}

}  // namespace

void edit::format(EditList& edits, int at) {
  const Code& code = edits.code;
  const Expression& whole = code.expressions[at];
  if (code.symbol(at) == "<<" && whole.parent == none && code.prints(whole.clause)) {
    edits.replace(at, edits.spelled(code.text(at), "<<", R"("\n")"), 0.3);
    edits.replace(at, edits.spelled(code.text(at), "<<", R"(" ")"), 1.3);
  }
  if (code.callee(at) == "printf" && code.is(code.part(at, 1), Expression::Kind::number))
    edits.replace(whole.parts[1], fmt::format(R"("{}\n")", code.text(whole.parts[1])), -0.7);
  if (code.callee(whole.parent) == "printf" && code.value_of(at) == Variable::Holds::integer &&
      contains(code.text(code.part(whole.parent, 1)), "f"))
    edits.replace(at, "(double)" + edits.operand(at, "**"), 1);
  const Literal put(edits, at);
  if (!put.body) return;
  const std::string_view body = *put.body;
  for (const auto& [from, to, extra] : respellings) {
    std::string everywhere(body);
    for (std::size_t place = body.size(); place-- > 0;) {
      if (!body.substr(place).starts_with(from)) continue;
      put(with_replaced(body, place, from.size(), to), extra);
      everywhere.replace(place, from.size(), to);
    }
    put(everywhere, extra + 0.1);
  }
  if (const std::size_t dot = std::min(body.find("%."), body.find(":."));
      dot != std::string::npos) {
    const std::size_t end = std::min(body.find_first_not_of("0123456789", dot + 2), body.size());
    for (const int digits : {10, 0, 1, 2, 3, 4, 6})
      put(with_replaced(body, dot + 2, end - dot - 2, std::to_string(digits)), 1.3);
  }
  if (contains(body, "%")) put(bare_format(body), 0.8);
  if (body.empty() && code.symbol(whole.parent) == "join") put(" ", 1.3);
  if (!code.prints(whole.clause)) return;
  for (const std::string_view word : words_of(body)) {
    const std::optional<int> count = word.size() == 1 ? as_number<int>(word) : std::nullopt;
    for (const int step : {1, -1}) {
      if (count)
        put(with_replaced(body, word.data() - body.data(), 1, std::to_string(*count + step)), 2.8);
    }
  }
  put(fmt::format("{}\\n", body), 0);
  put(fmt::format("{} ", body), 1.3);
  put(fmt::format("\\n{}", body), 2.3);
}

void edit::wording(EditList& edits, int at) {
  constexpr int most_others = 8;
  const Code& code = edits.code;
  const Literal put(edits, at);
  if (!put.body) return;
  if (!edits.run.answer.empty()) follow_answer(*put.body, edits.run, put);
  respell_words(edits, code.expressions[at].clause);
  if (is_among(code.symbol(code.expressions[at].parent), "== != in")) {
    for (const std::string_view word : words_of(edits.run.input)) {
      if (is_quotable(word) && is_misspelling(*put.body, word)) put(word, 1);
    }
  }
  int others = 0;
  for (const Expression& other : code.expressions) {
    if (other.kind == Expression::Kind::string && !contains(*put.body, "%") &&
        code.clauses[other.clause].runs && !contains(code.text(other.span), "%") &&
        ++others <= most_others)
      edits.replace(at, std::string(code.text(other.span)), 3);
  }
  // An alphabet that was typed by hand.
  constexpr std::string_view small = "abcdefghijklmnopqrstuvwxyz";
  for (const std::string_view alphabet : {small, std::string_view("ABCDEFGHIJKLMNOPQRSTUVWXYZ")}) {
    if (put.body->starts_with(alphabet.substr(0, 3)) && put.body->size() + 3 > small.size())
      put(alphabet, 0.5);
  }
}

void edit::letter(EditList& edits, int at) {
  constexpr int most_others = 30;
  const Code& code = edits.code;
  const std::string_view literal = code.text(at);
  const int parent = code.expressions[at].parent;
  if (code.is(at, Expression::Kind::number) && literal.size() == 1 &&
      is_comparison(code.symbol(parent)) &&
      (!edits.dialect.has_types || code.value_of(code.part(parent, 0)) == Variable::Holds::letter))
    edits.replace(at, fmt::format("'{}'", literal), 0);
  const bool is_quoted = code.is(at, Expression::Kind::letter) ||
                         (code.is(at, Expression::Kind::string) && !edits.dialect.has_letters);
  if (is_quoted && literal.size() == 3 &&
      std::isalnum(static_cast<unsigned char>(literal[1])) != 0) {
    for (const int other : {literal[1] + 1, literal[1] - 1, literal[1] ^ ('a' ^ 'A')}) {
      if (std::isalnum(other) != 0) edits.replace(at, fmt::format("'{:c}'", other), 0.5);
    }
    if (is_digit(literal[1])) edits.replace(at, std::string(1, literal[1]), 0.5);
  }
  // What the program looks for may be in no input at all.
  constexpr std::size_t longest_letter = 5;
  const bool is_sought =
      is_among(code.symbol(parent), "== != in") || code.callee(parent) == "count";
  if (is_quoted && is_sought && literal.size() <= longest_letter &&
      (literal.size() == 2 || !contains(edits.run.input, literal.substr(1, literal.size() - 2)))) {
    for (const std::string& other : edits.letters_of_input()) edits.replace(at, other, 0.6);
  }
  if (edits.is_tested(at) && code.value_of(at) == Variable::Holds::letter) {
    for (const std::string_view other : edits.constants_beside(literal))
      edits.replace_by_operation(at, "==", edits.spelled(literal, "==", other), 0.5);
  }
  if (!code.is(at, Expression::Kind::letter)) return;
  int others = 0;
  for (const Expression& other : code.expressions) {
    if (other.kind == Expression::Kind::letter && ++others <= most_others)
      edits.replace(at, std::string(code.text(other.span)), 0.7);
  }
}

void edit::reading(EditList& edits, int at) {
  const Code& code = edits.code;
  const Expression& whole = code.expressions[at];
  if (is_among(code.callee(at), "scanf scanf_s")) {
    for (std::size_t index = 2; index < whole.parts.size(); ++index) {
      if (code.value_of(whole.parts[index]) != Variable::Holds::unknown)
        edits.replace(whole.parts[index], fmt::format("&{}", code.text(whole.parts[index])), 0);
    }
    // The line end that a number leaves behind.
    if (code.is(whole.clause, Clause::Kind::simple) &&
        (contains(code.source, "%c") || contains(code.source, "gets") ||
         contains(code.source, "getchar")))
      edits.add(edits.after(whole.clause, "getchar()"), 2.5);
  }
  // A variable that is used, but that nothing ever sets.
  if (code.symbol(at) == ">>" && whole.parent == none && contains(code.text(at), "cin")) {
    for (const Variable* unset : edits.variables_near(whole.clause)) {
      if (unset->rank == 0 && unset->initial == none &&
          code.is(unset->clause, Clause::Kind::declaration) &&
          unset->holds != Variable::Holds::unknown &&
          std::ranges::none_of(edits.uses(*unset), [&](int use) { return edits.is_target(use); }))
        edits.replace(at, edits.spelled(code.text(at), ">>", unset->name), 2);
    }
  }
  if (code.text(at).ends_with("cin") && code.is(whole.clause, Clause::Kind::simple) &&
      code.symbol(whole.parent) == ">>" && contains(code.source, "getline"))
    edits.add(edits.after(whole.clause, fmt::format("{}.ignore()", code.text(at))), 2.5);
}

void edit::missing_output(EditList& edits, int at) {
  if (edits.code.prints(at)) edits.add(edits.after(at, printing(edits, "")), 0);
  add_printing_of_count(edits, at);
  const std::string_view words = missing_words(edits.run);
  if (words.empty()) return;
  edits.add(edits.before(at, printing(edits, words)), 2);
  if (edits.code.sibling(at, 1) == none && !edits.code.is(at, Clause::Kind::jump))
    edits.add(edits.after(at, printing(edits, words)), 1.5);
}

void edit::missing_branch(EditList& edits, int at) {
  const Code& code = edits.code;
  const Clause& whole = code.clauses[at];
  const std::string_view words = missing_words(edits.run);
  // A Python loop may have an `else` too, which runs unless it was left early.
  const bool takes_else = (whole.kind == Clause::Kind::branch && code.keyword(at) != "else") ||
                          (whole.kind == Clause::Kind::loop && edits.dialect.indents());
  if (words.empty() || !takes_else || !whole.else_keyword.empty() ||
      is_among(code.keyword(code.sibling(at, 1)), "elif else"))
    return;
  const std::string gap = edits.fresh_line(at);
  const std::string_view keyword = edits.dialect.indents() ? "else:" : "else";
  edits.change(at, whole.span,
               fmt::format("{}{}{} {}{}", code.text(whole.span), gap.empty() ? " " : gap, keyword,
                           printing(edits, words), edits.dialect.terminator),
               whole.kind == Clause::Kind::loop ? 1 : 0);
}

void edit::extra_output(EditList& edits, int at) {
  const Code& code = edits.code;
  // A loop that only prints goes with what it prints.
  int inner = at;
  while (!code.is(inner, Clause::Kind::branch) && code.clauses[inner].children.size() == 1)
    inner = code.clauses[inner].children[0];
  const int owner =
      code.in_block(at) ? code.clauses[code.clauses[at].parent].parent : code.clauses[at].parent;
  const bool is_whole_body = code.is(owner, Clause::Kind::loop) && code.sibling(at, -1) == none &&
                             code.sibling(at, 1) == none;
  edits.family = "extra_output";
  if (code.prints(inner) && !is_whole_body) edits.add(edits.removal(at), 0);
}

/// The one edit for a language whose clauses are not read.
void edit::printing_lines(EditList& edits, int /*at*/) {
  const Code& code = edits.code;
  if (!code.clauses.empty() ||
      words_of(edits.run.output).size() <= words_of(edits.run.answer).size())
    return;
  edits.family = "extra_output";
  for (int number = 1; number <= std::ssize(code.line_starts); ++number) {
    const std::string_view line = code.text(code.line(number));
    const std::vector<Token> tokens = tokens_of(line, edits.dialect);
    if (prints(line, edits.dialect) && is_among(tokens.back().text, "; )") &&
        std::ranges::count(tokens, ";", &Token::text) <= 1 &&
        !is_among(tokens[0].text, "if else for while"))
      edits.change(none, code.line(number), "", 0);
  }
}

}  // namespace prunery::diagnose
