#include <gmock/gmock.h>

#include "source/code.hpp"
#include "text/text.hpp"

namespace prunery::source {
namespace {

using testing::ElementsAre;

std::string lexed(std::string_view text, const Dialect& dialect) {
  std::vector<std::string_view> texts;
  for (const Token& token : tokens_of(text, dialect)) texts.push_back(token.text);
  return joined(texts, "|");
}

/// With brackets round every operation.
// NOLINTNEXTLINE(misc-no-recursion): the parser limits the depth.
std::string bracketed(const Code& code, int at) {
  std::vector<std::string> parts;
  for (const int part : code.expressions[at].parts) parts.push_back(bracketed(code, part));
  return parts.empty() ? std::string(code.text(at))
                       : fmt::format("({}: {})", code.symbol(at), joined(parts, " "));
}

const Variable& variable(const Code& code, std::string_view name) {
  const auto found = std::ranges::find(code.variables, name, &Variable::name);
  if (found == code.variables.end()) throw std::out_of_range(std::string(name));
  return *found;
}

std::vector<std::string_view> texts_of(const Code& code, Clause::Kind kind) {
  std::vector<std::string_view> texts;
  for (const Clause& clause : code.clauses) {
    if (clause.kind == kind) texts.push_back(code.text(clause.span));
  }
  return texts;
}

TEST(Lexer, KnowsEachLanguagesCommentsAndStrings) {
  EXPECT_EQ(lexed("a/*b*/>>=1e-3// c\n'\\''R\"x()\")x\"", dialects::cpp),
            "a|>>=|1e-3|'\\''|R\"x()\")x\"");
  EXPECT_EQ(lexed("a//b # c\n'''d\n'e'''", dialects::python), "a|//|b|'''d\n'e'''");
  EXPECT_EQ(lexed("a:='\\'{b}(*c*)[1..2]", dialects::pascal), "a|:=|'\\'|[|1|..|2|]");
  EXPECT_EQ(lexed("`a\\`b", dialects::go), "`a\\`|b");
  EXPECT_EQ(lexed("<'a>(&'a 'b')", dialects::rust), "<|'|a|>|(|&|'|a|'b'|)");
  EXPECT_EQ(lexed("\"\"\"a\n\"b\"\"\"", dialects::java), "\"\"\"a\n\"b\"\"\"");
}

TEST(Lexer, KeepsWhatFollowsAnOpenQuoteInSight) {
  EXPECT_EQ(lexed("\xEF\xBB\xBFputs(\"a”);\nb", dialects::c), "puts|(|\"|a”|)|;|b");
}

TEST(Lexer, MarksDirectivesAndLines) {
  const std::vector<Token> tokens = tokens_of("#if \\\n A\nb", dialects::c);
  ASSERT_EQ(tokens.size(), 4);
  EXPECT_TRUE(tokens[2].in_directive);
  EXPECT_FALSE(tokens[3].in_directive);
  EXPECT_EQ(tokens[3].line, 3);
}

TEST(Lexer, TellsPrintingFromWhatLooksLikeIt) {
  EXPECT_TRUE(prints("System.out.println(a);", dialects::java));
  EXPECT_TRUE(prints("WriteLn(a)", dialects::pascal));
  EXPECT_FALSE(prints("System.err.println(a);", dialects::java));
  EXPECT_FALSE(prints("a = input('print')", dialects::python));
  EXPECT_FALSE(prints("fprintf(stderr, \"a\");", dialects::c));
}

TEST(Parser, BindsOperatorsAsTheLanguageDoes) {
  EXPECT_EQ(bracketed(parse("int f() { a = b & 1 == c - d - e ? -f : g[h]; }", dialects::c), 0),
            "(=: a (?: (&: b (==: 1 (-: (-: c d) e))) (-: f) (: g h)))");
  EXPECT_EQ(bracketed(parse("a = not b & 1 == c or d not in e", dialects::python), 0),
            "(=: a (or: (not: (==: (&: b 1) c)) (not in: d e)))");
}

TEST(Parser, LearnsTemplatesFromTheSource) {
  const Code code = parse(
      "template <class T = int> struct Tree { T top; };\n"
      "int main() { int a, b; Tree<Leaf> tree(a); lib::Heap<pair<A, B>> heap; f(a < b, b > a); }",
      dialects::cpp);
  EXPECT_EQ(code.text(variable(code, "tree").type), "Tree<Leaf>");
  EXPECT_EQ(code.text(variable(code, "heap").type), "lib::Heap<pair<A, B>>");
  EXPECT_TRUE(variable(code, "top").member);
  EXPECT_EQ(bracketed(code, code.clauses.back().expressions[0]), "(: f (<: a b) (>: b a))");
}

TEST(Parser, KnowsWhatContainersHold) {
  const Code code = parse(
      "using row = vector<double>; vector<row> table; map<string, long long> count; string "
      "name[3];\n"
      "priority_queue<int, vector<int>, greater<int>> heap; pair<int, int> both;",
      dialects::cpp);
  const auto meaning = [&](std::string_view name) {
    return std::pair(variable(code, name).holds, variable(code, name).rank);
  };
  using enum Variable::Holds;
  EXPECT_EQ(meaning("table"), std::pair(real, 2));
  EXPECT_EQ(meaning("count"), std::pair(integer, 1));
  EXPECT_EQ(meaning("name"), std::pair(letter, 2));
  EXPECT_EQ(meaning("heap"), std::pair(integer, 1));
  EXPECT_EQ(meaning("both"), std::pair(unknown, 0));
}

TEST(Parser, SeesTheNamesThatLambdasBindingsAndMacrosBring) {
  const Code code = parse(
      "#define upto(i, n) for (int i = 0; i < n; i++)\n#define INT(x) int x; cin >> x\n"
      "int main() { INT(size); upto(row, size) ++sum; for (auto [key, value] : all) use(key);\n"
      "auto twice = [](int half) { if (half) { return 2 * half; } }; }",
      dialects::cpp);
  const auto visible = [&](std::string_view place) {
    std::vector<std::string_view> names;
    for (const Variable* each : code.visible_at(code.source.find(place)))
      names.push_back(each->name);
    return names;
  };
  EXPECT_THAT(visible("++sum"), ElementsAre("row", "size", "main"));
  EXPECT_THAT(visible("use("), ElementsAre("value", "key", "size", "main"));
  EXPECT_THAT(visible("2 *"), ElementsAre("half", "size", "main"));
  EXPECT_THAT(texts_of(code, Clause::Kind::jump), ElementsAre("return 2 * half;"));
}

TEST(Parser, FindsTheBodiesOfConstructorsAndOperators) {
  const Code code = parse(
      "struct P { int x; P(int y) : x{y} { a(); } P& operator=(P o) { b(); } constexpr int f() { "
      "c(); } };",
      dialects::cpp);
  EXPECT_THAT(texts_of(code, Clause::Kind::simple), ElementsAre("a();", "b();", "c();"));
}

TEST(Parser, LooksIntoComprehensionsLambdasAndFStrings) {
  const Code code =
      parse("n = 1\nprint(f'{sum(a * b for a, b in p) + n:>4}{{n}}', key=lambda q, r: q[0])",
            dialects::python);
  std::vector<std::string_view> resolved;
  for (const Expression& each : code.expressions) {
    if (each.variable != none) resolved.push_back(code.text(each.span));
  }
  EXPECT_THAT(resolved, ElementsAre("n", "a", "b", "n", "q"));
  EXPECT_EQ(variable(code, "q").rank, 1);
  EXPECT_EQ(variable(code, "n").rank, 0);
}

}  // namespace
}  // namespace prunery::source
