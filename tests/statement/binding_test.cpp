// From a statement's words to the lines of format.txt.

#include <gmock/gmock.h>

#include "draft/draft.hpp"
#include "statement/statement.hpp"
#include "text/text.hpp"

namespace prunery::statement {
namespace {

using testing::Contains;
using testing::HasSubstr;

Reading reading_of(std::string_view input, std::string_view limits, std::string_view sample,
                   std::string_view story = "") {
  return read(
      fmt::format("## Statement\n{}\n## Input\n{}\n## Constraints\n{}\n## Output\n"
                  "```input1\n{}\n```\n```output1\n0\n```\n",
                  story, input, limits, sample));
}

/// The lines of format.txt, without comments and indents, joined by " / ".
std::string described(const Reading& reading) {
  const auto draft = draft::draft_of({.samples = reading.samples, .statement = reading.tree});
  std::vector<std::string_view> lines;
  for (std::string_view line : lines_of(draft->text)) {
    line = trimmed_end(line.substr(0, line.find("  # ")));
    if (!line.empty() && !line.starts_with("# ?"))
      lines.push_back(line.substr(line.find_first_not_of(' ')));
  }
  return joined(lines, " / ");
}

struct Case {
  std::string_view input;
  std::string_view limits;
  std::string_view sample;
  std::string_view expected;
};

void expect_all(std::initializer_list<Case> cases) {
  for (const auto& [input, limits, sample, expected] : cases)
    EXPECT_EQ(described(reading_of(input, limits, sample)), expected) << input << "\n" << limits;
}

TEST(Layout, InSymbols) {
  expect_all({
      {"$N$ $K$\n\n$A_1$ $A_2$ $\\ldots$ $A_N$", R"($1 \le K \le N \le 200,000$, $|A_i| \le 10^9$)",
       "2 1\n-4 7", "N in 1..200000; K in 1..N / A[N] in -10^9..10^9"},
      {"$H$ $W$\n$C_{1,1}C_{1,2}\\dots C_{1,W}$\n$\\vdots$\n$C_{H,1}C_{H,2}\\dots C_{H,W}$",
       "- $1\\le H,W\\le 9$\n- $C_{i,j}$ is `.`, `#` or `S`.\n- There is exactly one `S`.",
       "2 2\n.S\n#.", R"(H in 1..9; W in 1..9 / grid H W of "#.S" with 1 of "S")"},
      {"$N$\n$L_1$ $A_{1,1}$ $...$ $A_{1,L_1}$\n:\n$L_N$ $A_{N,1}$ $...$ $A_{N,L_N}$",
       "$1\\le N,L_i\\le 5$\n$0\\le A_{i,j}<8$", "2\n1 7\n2 0 3",
       "N in 1..5 / N times: / L in 1..5; A[L] in 0..7"},
      {"$Q$\n$\\text{query}_1$\n$\\vdots$\n$\\text{query}_Q$\nEach query has one of these forms.\n"
       "1 $x$\n2",
       "$1\\le Q\\le 50$\n$1\\le x\\le 9$", "2\n1 4\n2",
       R"(Q in 1..50 / Q times: / either: / "1"; x in 1..9 / or: / "2")"},
  });
}

TEST(Layout, InEnglish) {
  expect_all({
      {R"(The first line holds the number of test cases $t$ ($1 \le t \le 500$).
The first line of each test case contains an integer $n$ ($2 \le n \le 2\cdot10^5$).
The second line contains $n$ distinct integers $h_1, h_2, \dots, h_n$ ($1 \le h_i \le 10^9$).
It is guaranteed that the sum of $n$ over all test cases does not exceed $3\cdot10^5$.)",
       "", "1\n2\n5 3",
       "t in 1..500 / t times: / n in 2..2*10^5 / h[n] in 1..10^9 distinct / "
       "require sum(n) <= 3*10^5"},
      {"There are several test cases. Each test case starts with a line with two integers n and m "
       "(1<=n<=100, 0<m<=n). The input is terminated by a line of zeros.",
       "", "3 1\n0 0", R"(until "0 0": / n in 1..100; m in 1..n)"},
      {"The only line contains a string s (1 ≤ |s| ≤ 80) consisting of lowercase Latin letters.",
       "", "kite", R"(s is 1..80 of "a-z")"},
  });
}

TEST(Layout, InChinese) {
  expect_all({
      {"第一行两个整数 $n,q$。\n第二行 $n$ 个整数，表示每盏灯的亮度。\n"
       "接下来 $q$ 行，每行两个整数 $l,r$。",
       "- 对于 $30\\%$ 的数据，$n\\le 10$；\n- 对于 $100\\%$ 的数据，保证 $1\\le n,q\\le 10^5$，"
       "$0\\le a_i<2^{31}$，$1\\le l\\le r\\le n$。",
       "2 1\n0 9\n1 2",
       "n in 1..10^5; q in 1..10^5 / a[n] in 0..2^31-1 / q times: / l in 1..n; r in l..n"},
      {"一个不超过 $500$ 的正整数 $k$。", "", "12", "k in 1..500"},
      {"第 $1$ 行一个整数 $n$，第 $2$ 到 $n+1$ 行每行一个长度不超过 $8$ 的字符串 $s_i$。",
       "对于所有数据，$1\\le n\\le 20$，$s_i$ 仅由大写字母组成。", "1\nOWL",
       R"(n in 1..20 / n times: / s is 1..8 of "A-Z")"},
  });
}

TEST(Layout, TheSamplesChooseBetweenReadings) {
  constexpr std::string_view input = "第一行一个整数 $n$。\n接下来 $n$ 个整数 $a_i$。";
  constexpr std::string_view limits = "$1\\le n,a_i\\le 9$";
  expect_all({{input, limits, "2\n4 5", "n in 1..9 / a[n] in 1..9"},
              {input, limits, "2\n4\n5", "n in 1..9 / n times: / a in 1..9"}});
}

TEST(Limits, ACommaIsAListOrANewCondition) {
  expect_all({
      {"$a$ $b$ $c$", R"($1\le a,b\le 5,2\le c\le 7$)", "1 2 3", "a in 1..5; b in 1..5; c in 2..7"},
      {"$a$ $b$ $c$", R"($a\le b, c\le 7$, $1\le a,c$, $b\le 4$)", "1 2 3",
       "a in 1..4; b in a..4; c in 1..7"},
      {"$t$", "$t=1,2,3$", "2", "t in 1..3"},
      {"$n$ $m$", R"($2\le n\le 50$, $n-1\le m\le\frac{n(n-1)}{2}$)", "3 2",
       "n in 2..50; m in n-1..n*(n-1)/2"},
  });
}

TEST(Limits, Promises) {
  constexpr std::string_view array = "$N$\n$P_1$ $\\dots$ $P_N$";
  constexpr std::string_view edges = "$N$ $M$\n$u_1$ $v_1$\n$\\vdots$\n$u_M$ $v_M$";
  expect_all({
      {array, "$1\\le N\\le 8$\n$P$ is a permutation of $(1,2,\\dots,N)$.", "2\n2 1",
       "N in 1..8 / P[N] in 1..N distinct"},
      {array, "$1\\le N\\le 8$\n$1\\le P_1<P_2<\\dots<P_N\\le 99$", "2\n1 2",
       "N in 1..8 / P[N] in 1..99 sorted distinct"},
      {edges, "$2\\le N,M\\le 9$\n$1\\le u_i<v_i\\le N$\nThe graph is simple and connected.",
       "3 2\n1 2\n2 3", "N in 2..9; M in 2..9 / graph N M simple connected ordered"},
      {edges, "$2\\le N,M\\le 9$\n$1\\le u_i,v_i\\le N$\n$(u_i,v_i)\\ne(u_j,v_j)$ if $i\\ne j$.",
       "3 2\n1 2\n2 3", "N in 2..9; M in 2..9 / M times distinct: / u in 1..N; v in 1..N"},
      {edges,
       "$2\\le N,M\\le 9$\n$1\\le u_i,v_i\\le N$\nIf $i\\ne j$, then $(u_i,v_i)\\ne(u_j,v_j)$.",
       "3 2\n1 2\n2 3", "N in 2..9; M in 2..9 / M times distinct: / u in 1..N; v in 1..N"},
      {array, "$1\\le N\\le 8$\n$1\\le P_i\\le 99$\n$i\\ne j\\implies P_i\\ne P_j$", "2\n2 1",
       "N in 1..8 / P[N] in 1..99 distinct"},
      {"第一行一个整数 $n$。\n接下来 $n-1$ 行，每行三个整数 $u,v,w$，表示一条边。",
       "$2\\le n\\le 99$，$1\\le w\\le 5$，保证给出的边构成一棵树。", "2\n1 2 5",
       "n in 2..99 / tree n; w in 1..5"},
      {"$N$ $P$", "$2\\le N,P\\le 99$\n$P$ is a prime number.", "4 7",
       "N in 2..99; P in 2..99 / require prime(P)"},
  });
}

TEST(Doubt, APromiseThatIsNotUnderstoodMakesADraft) {
  for (const std::string_view promise :
       {"It is guaranteed that the lamps can be paired.", "保证答案存在。", "$a \\oplus b \\le 3$",
        "$a \\le 2$ or $b \\le 2$", "若 $a=1$，则 $b\\le 2$。"}) {
    const Reading reading =
        reading_of("$a$ $b$", fmt::format("$1\\le a,b\\le 9$\n{}", promise), "1 2");
    EXPECT_EQ(described(reading), "draft / a in 1..9; b in 1..9") << promise;
    EXPECT_EQ(reading.tree.unread.size(), 1) << promise;
  }
}

TEST(Doubt, SoDoesOneInTheStory) {
  const Reading reading =
      reading_of("第一行一个整数 $n$。\n第二行 $n$ 个整数 $h_i$。", "$1\\le n,h_i\\le 9$", "2\n1 2",
                 "山上有一些塔，它们的高度各不相同。");
  EXPECT_THAT(reading.tree.unread, Contains(HasSubstr("各不相同")));
}

TEST(Doubt, LimitsForPartOfTheTestsAreOnlyAGuess) {
  expect_all({{"一个正整数 $n$。", "- 子任务 1：$n\\le 10$。\n- 子任务 2：$n\\le 3000$。", "4",
               "draft / n in 1..3000"}});
}

TEST(Doubt, TheSamplesWinAndItIsSaid) {
  const Reading reading = reading_of("$n$ $k$", "$1\\le n\\le 9$\n$1\\le k\\le n$", "3 5");
  EXPECT_THAT(reading.tree.doubts, Contains(HasSubstr("A sample breaks “1≤ k≤ n”")));
  EXPECT_THAT(described(reading), testing::StartsWith("draft / n in 1..9; k in 1.."));
}

TEST(Doubt, LimitsInAPicture) {
  EXPECT_THAT(reading_of("$n$", "![](limits.png)", "3").notes, Contains(HasSubstr("picture")));
}

TEST(Printing, EachLineQuotesItsWords) {
  EXPECT_EQ(draft::printed(reading_of("$n$", "$1 \\le n \\le 9$", "3").tree),
            "n in 1..9                           # “1 ≤ n ≤ 9”\n");
}

TEST(Binding, ALayoutFromElsewhereGetsTheLimitsByName) {
  const Reading reading = reading_of("As usual.", "$1 \\le N \\le 9$", "3 4");
  draft::Tree tree{.parts = {{.items = {{.name = "n"}, {.name = "other"}}}}};
  ASSERT_TRUE(draft::observe(tree.parts, reading.samples));
  reading.bind(tree);
  EXPECT_EQ(tree.parts[0].items[0].high.text, "9");
  EXPECT_FALSE(tree.parts[0].items[1].high.is_known());
}

}  // namespace
}  // namespace prunery::statement
