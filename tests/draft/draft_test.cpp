#include "draft/draft.hpp"

#include <gmock/gmock.h>

#include <random>

#include "draft/reads.hpp"
#include "format/validate.hpp"
#include "text/text.hpp"

namespace prunery::draft {
namespace {

using testing::Contains;
using testing::HasSubstr;

Witnesses witnesses_of(std::initializer_list<std::string> inputs, std::string reference = "",
                       std::string name = "blog.cpp") {
  Witnesses witnesses{.reference = std::move(reference), .reference_name = std::move(name)};
  for (const std::string& input : inputs) witnesses.samples.push_back({input});
  return witnesses;
}

/// The description on one line, without its comments. A block's lines begin with ">".
std::string described(const Witnesses& witnesses) {
  const auto draft = draft_of(witnesses);
  if (!draft) return "nothing";
  std::vector<std::string> lines;
  for (std::string_view line : lines_of(draft->text)) {
    line = trimmed_end(line.substr(0, std::min(line.find("  #"), line.find("# ?"))));
    const std::size_t indent = line.find_first_not_of(' ');
    if (!line.empty() && line != "draft")
      lines.push_back(std::string(indent / 4, '>') + std::string(line.substr(indent)));
  }
  return joined(lines, " | ");
}

std::string from_samples(std::initializer_list<std::string> inputs) {
  return described(witnesses_of(inputs));
}

std::string from_c(const std::string& body, std::initializer_list<std::string> inputs,
                   const std::string& before = "") {
  return described(witnesses_of(inputs, before + "\nint main() {\n" + body + "\n}\n"));
}

std::string from_python(const std::string& source, std::initializer_list<std::string> inputs) {
  return described(witnesses_of(inputs, source, "blog.py"));
}

TEST(FromSamples, UsualShapes) {
  EXPECT_EQ(from_samples({"3\n7 20 5\n"}), "n in 1..100 | a[n] in 1..20");
  EXPECT_EQ(from_samples({"2\n3\n7 8 9\n2\n-4 6\n"}),
            "t in 1..10 | t times: | >n in 1..100 | >a[n] in -10..10");
  EXPECT_EQ(from_samples({"2 3\nS.#\n..T\n"}),
            R"(n in 1..100; m in 1..100 | grid n m of "#.ST" one "ST")");
  EXPECT_EQ(from_samples({"4\n1 2\n3 2\n2 4\n"}), "n in 2..100 | tree n");
  EXPECT_EQ(from_samples({"5 7\n30 9\n0 0\n"}), R"(until "0 0": | >a in 1..50; b in 1..10)");
  EXPECT_EQ(from_samples({"4\n0110\n"}), R"(n in 1..100 | s is n of "01")");
  EXPECT_EQ(from_samples({"2\n15 6 8\n10 12\n", "3\n11 3\n14 1 2\n13 5\n"}),
            "n in 1..100 | n times: | >either: | >>a[2] in 1..20 | >or: | >>a[3] in 1..20");
  EXPECT_EQ(from_samples({}), "nothing");
}

TEST(FromSamples, TakesNoCoincidenceForARule) {
  const Witnesses sorted = witnesses_of({"5\n1 2 3 4 5\n", "6\n2 3 5 7 8 9\n"});
  EXPECT_EQ(described(sorted), "n in 1..100 | a[n] in 1..10");
  EXPECT_THAT(doubts_in(draft_of(sorted)->text), Contains(HasSubstr("a is sorted")));
  EXPECT_EQ(from_samples({"4 2\n1 3 70\n2 4 8\n"}),
            "n in 1..10; m in 1..100 | m times: | >a in 1..n; b in a+1..n; c in 1..100");
}

TEST(FromSamples, GraphsAndRanges) {
  EXPECT_EQ(from_samples({"4 3\n2 1\n3 4\n2 3\n"}), "n in 1..100; m in 1..100 | graph n m simple");
  EXPECT_EQ(from_samples({"4 3\n2 1\n1 2\n4 3\n"}),
            "n in 1..100; m in 1..100 | graph n m loopless");
  EXPECT_EQ(from_c("int l, r; cin >> l >> r;", {"3 40\n"}), "l in 1..10; r in l..50");
  EXPECT_EQ(from_c("int w, v; cin >> w >> v;", {"3 40\n"}), "w in 1..10; v in 1..50");
}

TEST(FromSamples, KeepsTwoNumbersEqualIfEitherMayBeTheCount) {
  EXPECT_EQ(from_samples({"3 3\n50 7 9\n"}), "n in 1..100; m in n..n | a[n] in 1..50");
}

TEST(FromReference, TellsWhichOfTwoEqualNumbersCounts) {
  EXPECT_EQ(from_c(R"(int k, n, x; scanf("%d%d", &k, &n); while (n--) scanf("%d", &x);)",
                   {"3 3\n50 7 9\n"}),
            "k in 1..10; n in 1..100 | x[n] in 1..50");
}

TEST(FromReference, GivesTypesAndRoom) {
  EXPECT_EQ(
      from_c(
          R"(scanf("%d %lf", &n, &r); for (int i = 1; i <= n; i++) scanf("%d", h + i), seen[h[i]] = h[i];)",
          {"2 5\n30 7\n"}, "const int N = 2e3 + 5; int n, h[N], seen[510]; double r;"),
      "n in 1..2000; r in 1..10 decimals 2 | h[n] in 1..500");
}

TEST(FromReference, RowsAreAsWideAsItReadsThem) {
  EXPECT_EQ(from_c("int n, m, u, v, w; cin >> n >> m; while (m--) cin >> u >> v >> w;",
                   {"4 2\n1 3 7\n2 4 8\n"}),
            "n in 1..10; m in 1..100 | m times: | >u in 1..n; v in u+1..n; w in 1..10");
}

TEST(FromReference, NeverOutgrowsItsArrays) {
  EXPECT_EQ(from_c("int n; cin >> n; cout << steps[n];", {"30\n"}, "int steps[35];"), "n in 1..30");
}

TEST(FromReference, SeesThroughMacrosAndOwnReaders) {
  const std::string expected = "n in 2..100 | n-1 times: | >w in 1..20; c in 1..10";
  const std::string sample = "3\n20 5\n7 9\n";
  EXPECT_EQ(from_c("int n, w, c; IN(n); rep(i, 2, n) { IN(w); IN(c); }", {sample},
                   "#define IN(x) scanf(\"%d\", &x)\n#define rep(i, a, b) for (int i = (a); i <= "
                   "(int)(b); ++i)"),
            expected);
  EXPECT_EQ(
      from_c("int n = get(); for (int i = n; i > 1; i--) { int w = get(), c = get(); }", {sample},
             "int get() { int x = 0, c; while ((c = getchar()) > 47) x = x * 10 + c - 48; return "
             "x; }"),
      expected);
  EXPECT_EQ(from_c("int t = 1; while (t--) solve();", {sample},
                   "template <class... T> void in(T&... all) { (cin >> ... >> all); }\n"
                   "void solve() { int n; in(n); for (int i = 1; i < n; i++) { int w, c; in(w, c); "
                   "} cout << 1; }"),
            expected);
}

TEST(FromReference, LoopsOfAllKinds) {
  EXPECT_EQ(from_c("int n; cin >> n; vector<int> cost(2 * n); for (auto& x : cost) cin >> x;",
                   {"2\n5 30 6 1\n"}),
            "n in 1..100 | cost[2*n] in 1..50");
  EXPECT_EQ(
      from_c(
          "int n, v; cin >> n; for (int i = 0; i < n; i++) for (int j = 0; j <= i; j++) cin >> v;",
          {"3\n7\n30 8\n8 1 4\n"}),
      "n in 1..100 | n times: | >v[index] in 1..50");
  EXPECT_EQ(from_c(R"(int a, b; while (scanf("%d%d", &a, &b) == 2 && a) {})", {"5 30\n7 2\n0 0\n"}),
            R"(until "0 0": | >a in 1..10; b in 1..50)");
  EXPECT_EQ(from_c("int a; while (cin >> a) {}", {"5\n30\n"}), "until eof: | >a in 1..50");
  EXPECT_EQ(from_c("int n, v, i = 0; cin >> n; while (true) { cin >> v; if (++i == n) break; }",
                   {"2\n5 30\n"}),
            "n in 1..100 | a[n] in 1..50");
  EXPECT_EQ(from_c("int a; while (cin >> a) {}", {"5\n", "30\n"}), "a in 1..50");
  EXPECT_EQ(from_c("int h, w; char c; cin >> h >> w; for (int i = 0; i < h; i++) for (int j = 0; j "
                   "< w; j++) cin >> c;",
                   {"2 2\n01\n11\n"}),
            R"(h in 1..100; w in 1..100 | grid h w of "01")");
}

TEST(FromReference, ALineEndMayBeReadApart) {
  EXPECT_EQ(from_c("int k; string title; cin >> k; getline(cin, title); getline(cin, title);",
                   {"7\nab a\n"}),
            R"(k in 1..10 | title is 1..50 of " ab")");
  EXPECT_EQ(from_c("int k = io::get<int>();", {"7\n"},
                   "namespace io { template <class T> T get() { T x; cin >> x; return x; } }"),
            "k in 1..10");
}

TEST(FromReference, Operations) {
  EXPECT_EQ(
      from_c("int q, op, x, y; cin >> q; while (q--) { cin >> op; if (op == 1) cin >> x >> y; else "
             "if (op == 2) cin >> x; }",
             {"4\n1 5 30\n3\n2 70\n1 6 6\n"}),
      R"(q in 1..100 | q times: | >either: | >>"1"; x in 1..10; y in 1..50 | >or: | >>"2"; x2 in 1..100 | >or: | >>"3")");
}

TEST(FromReference, Python) {
  EXPECT_EQ(from_python("import sys\ninput = sys.stdin.readline\n"
                        "def ints(): return list(map(int, input().split()))\n"
                        "def main():\n    n, m = ints()\n    a = ints()\n"
                        "    rows = [ints() for _ in range(m)]\n    word = input()\n"
                        "main()\n",
                        {"3 2\n70 8 9\n5 6 20\n9 7 8\nab\n"}),
            "n in 1..100; m in 1..100 | a[n] in 1..100 | m times: | >rows in 1..10; rows2 in "
            "1..10; rows3 in 1..20 | "
            R"(word is 1..50 of "ab")");
  EXPECT_EQ(from_python("for _ in range(int(input())):\n    r = float(input())\n", {"2\n30\n4\n"}),
            "x in 1..100 | x times: | >r in 1..50 decimals 2");
}

TEST(FromReference, IsEnoughAlone) {
  EXPECT_EQ(from_c("int n, m;\ncin >> n >> m;\nfor (int i = 0; i < n; i++) cin >> a[i];", {},
                   "int a[1005];"),
            "n in 1..1000; m in 1..10 | a[n] in 1..10");
}

TEST(FromReference, YieldsToSamplesThatItDoesNotFit) {
  EXPECT_EQ(from_c("int z; cin >> z;", {"3\n7 20 5\n"}), "n in 1..100 | a[n] in 1..20");
}

TEST(FromReference, KnowsAnInteractiveProgram) {
  const auto asks = [](const std::string& round) {
    return reads_of("int main() { int n, r; cin >> n; while (n--) {" + round + "} }", "a.cpp")
        .is_interactive;
  };
  EXPECT_TRUE(asks(R"(printf("%d\n", n); fflush(stdout); scanf("%d", &r);)"));
  EXPECT_TRUE(asks(R"(cout << "? " << n << endl; cin >> r;)"));
  EXPECT_FALSE(asks(R"(if (n) cout << endl; fflush(stdin); cin >> r;)"));
  EXPECT_FALSE(asks(R"(cin >> r; cout << r << endl;)"));
  EXPECT_FALSE(asks(R"(std::cout << "Case " << n << ":" << std::endl; cin >> r;)"));
}

TEST(FromReference, SurvivesAnySource) {
  const auto pieces = words_of(
      "#define \n f f( ) ) ( { } ; , main() int for while if else cin >> n a[ ] i < -- = 1 scanf( "
      "\"%d\" "
      "& : switch return ... __VA_ARGS__ input() range( def in .split() * lambda getline( "
      "vector<int>");
  std::mt19937 random(1);
  for (int round = 0; round < 300; ++round) {
    std::string source = round % 2 == 0 ? "int main() {" : "";
    for (int piece = 0; piece < 40; ++piece)
      source += std::string(pieces[random() % pieces.size()]) + (random() % 8 == 0 ? "\n" : " ");
    const auto draft =
        draft_of(witnesses_of({"2\n5 7\n"}, source + "}", round % 2 == 0 ? "a.cpp" : "a.py"));
    ASSERT_TRUE(draft) << source;
    EXPECT_TRUE(format::is_legal(format::Description(draft->text), "2\n5 7\n")) << source;
  }
}

Fact stated(std::string text) { return {std::move(text), Witness::statement, "so it says"}; }

/// N from 1 to 500, and then N values up to `high`.
Witnesses with_statement(const std::string& sample, const std::string& high) {
  Witnesses witnesses = witnesses_of({sample});
  const Item size{
      .kind = Item::Kind::integer, .name = "N", .low = stated("1"), .high = stated("500")};
  const Item values{.kind = Item::Kind::integer,
                    .name = "A",
                    .count = stated("N"),
                    .low = stated("0"),
                    .high = stated(high)};
  witnesses.statement.parts = {{.head = stated(""), .items = {size}},
                               {.head = stated(""), .items = {values}}};
  return witnesses;
}

TEST(FromStatement, IsConfirmedIfItSaysAll) {
  const Witnesses witnesses = with_statement("2\n5 7\n", "99");
  EXPECT_EQ(described(witnesses), "N in 1..500 | A[N] in 0..99");
  EXPECT_FALSE(format::Description(draft_of(witnesses)->text).is_draft());
}

TEST(FromStatement, TheReferenceBoundsWhatItLeavesOut) {
  Witnesses witnesses = with_statement("2\n5 7\n", "");
  witnesses.reference =
      "int seen[201], k, v; int main() { cin >> k; while (k--) cin >> v, seen[v]++; }";
  EXPECT_EQ(described(witnesses), "N in 1..500 | A[N] in 0..200");
  EXPECT_THAT(doubts_in(draft_of(witnesses)->text), Contains(HasSubstr("guesses: A <= 200")));
}

TEST(FromStatement, TheReferenceNamesWhatItDoesNot) {
  Witnesses witnesses = with_statement("2\n5 7\n", "99");
  witnesses.statement.parts.back().items.front().name = "value";
  witnesses.statement.parts.push_back(
      {.kind = Part::Kind::require, .head = stated("sum(value) <= 300")});
  witnesses.reference = "int main() { int k, cost; cin >> k; while (k--) cin >> cost; }";
  EXPECT_EQ(described(witnesses), "N in 1..500 | cost[N] in 0..99 | require sum(cost) <= 300");
}

TEST(FromStatement, TheSamplesWin) {
  const Witnesses witnesses = with_statement("2\n5 700\n", "99");
  EXPECT_EQ(described(witnesses), "N in 1..500 | A[N] in 1..1000");
  EXPECT_THAT(doubts_in(draft_of(witnesses)->text),
              Contains(HasSubstr("is left out: the values of A")));
}

TEST(FromStatement, ItsNamesGoByPlaceWhenItsLayoutIsUnknown) {
  Witnesses witnesses = witnesses_of(
      {"70 2\n5 7\n"}, "int main() { int m, t, v; cin >> m >> t; while (t--) cin >> v; }");
  witnesses.stated_names = {"T", "M"};
  witnesses.bind = [](Tree& tree) {
    for_each_item(tree.parts, [](Item& item) {
      if (item.name == "T") item.high = stated("999");
    });
  };
  EXPECT_EQ(described(witnesses), "T in 1..999; M in 1..100 | v[M] in 1..10");
}

}  // namespace
}  // namespace prunery::draft
