#include <gmock/gmock.h>

#include <set>

#include "diagnose/repair/revision.hpp"
#include "diagnose/variants/weave.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

using testing::HasSubstr;
using testing::Not;

std::vector<Edit> edits_of(const Code& code, std::string_view output = "",
                           std::string_view answer = "") {
  return list_edits(code, {output, answer, "RecursionError",
                           std::vector<bool>(code.clauses.size(), true), "2\n.#\n"});
}

/// A slip, and the kind of edit that must mend it. In the text, `«old→new»` marks each change.
struct Slip {
  std::string_view kind;
  std::string_view text;
  std::string_view output;
  std::string_view answer;
};

std::string side_of(std::string_view marked, bool after) {
  std::string text(marked);
  constexpr std::string_view open = "«";
  constexpr std::string_view arrow = "→";
  constexpr std::string_view close = "»";
  for (std::size_t at = 0; (at = text.find(open)) != std::string::npos;) {
    const std::size_t middle = text.find(arrow, at);
    const std::size_t end = text.find(close, at);
    const std::size_t first = after ? middle + arrow.size() : at + open.size();
    text.replace(at, end + close.size() - at, text.substr(first, (after ? end : middle) - first));
  }
  return text;
}

constexpr auto slips_in_cpp = std::to_array<Slip>({
    {"assignment_or_comparison", "if (n «=→==» m) s++;"},
    {"chained_comparison", "if (0 < n «→&& n »< m) s++;"},
    {"boundary", "if (n «<→<=» m) s++;"},
    {"logic", "if (n «&&→||» m) s++;"},
    {"logic", "for (; n > 0«,→ &&» m > 0;) s++;"},
    {"brackets", "s = «→(»n + m«→)» / 2;"},
    {"comparison", "if (n «==→!=» m) s++;"},
    {"operator", "s «=→+=» n;"},
    {"extra_term", "s = n« * m→»;"},
    {"swapped_operands", "v.push_back({«n, m→m, n»});"},
    {"negation", "if («→!»a[n]) s++;"},
    {"exit_status", "return «1→0»;"},
    {"off_by_one", "s = a[n«→ - 1»];"},
    {"overflow", "s = «→1LL * »n * m;"},
    {"other_function", "s = «min→max»(n, m);"},
    {"other_variable", "s = n; auto f = [&](int x) { return «n→x» > 1; };"},
    {"erases_all", "multiset<int> b; b.erase(«n→b.find(n)»);"},
    {"inexact_function", "s = «pow(n, m)→llroundl(powl(n, m))»;"},
    {"iterator", "if («*i != *b.begin()→i != b.begin()») s++;"},
    {"byte_count", "memset(a, 0, «n→sizeof(a)»);"},
    {"few_digits", "cout << «→fixed << »0.5 * n;"},
    {"key_stays", "map<int, int> b; if (b«.count(n)→[n]») s++;"},
    {"linear_search", "set<int> b; «lower_bound(b.begin(), b.end(), →b.lower_bound(»n);"},
    {"rounding", "s = «n→(n + m - 1)» / m;"},
    {"infinity", "s = «100000→1000000000000000000»;"},
    {"modulus", "s = «(n - m) % 1009→((n - m) % 1009 + 1009) % 1009»;"},
    {"modulus", "n %= 1009; s «+= n→= (s + n) % 1009»; m «+= s→= (m + s) % 1009»;"},
    {"range", "sort(a«→ + 1», a + n«→ + 1»);"},
    {"sort_order", "sort(v.«→r»begin(), v.«→r»end());"},
    {"constant", "s = «5→0»;"},
    {"best_so_far", "s = «n→max<long long>(s, n)»;"},
    {"missing_term", "s = «n - m→abs(n - m)»;"},
    {"wording", R"(if (n) puts("«YES→Yes»"); else puts("«NO→No»");)", "YES", "Yes"},
    {"reading", R"(scanf("%d", «→&»n);)"},
    {"format", R"(printf("%d«→\n»", n);)"},
    {"extra_output", "«cout << n;→» s++; «for (;;) cout << m;→» cout << s;"},
    {"missing_output", R"(s++;«→ printf("-1\n");»)", "", "-1"},
    {"letter", "if (n == «'a'→'A'») s++;"},
    {"stray_semicolon", "if (n)«;→» s++;"},
    {"wrong_branch", "«if→while» (n) n--;"},
    {"missing_branch", R"(if (n) s++;«→ else printf("none\n");»)", "", "none"},
    {"jump", "while (n) { if (m) { s++;«→ break;» } }"},
    {"missing_test", "if («→n - 1 >= 0 && »a[n - 1]) s++;"},
    {"missing_test", "auto i = b.lower_bound(n); if («b.size()→i != b.begin()») i--;"},
    {"missing_guard", "«→if (!q.empty()) »q.pop();"},
    {"loop_range", "for (int i = «0; i <→1; i <=» n; i++) s++;"},
    {"wrong_block", "while (n) { n--; «s++; }→ } s++;»"},
    {"loop_order", "for (int i = «0; i < n; i++→n - 1; i >= 0; i--») s++;"},
    {"loop_order", "«for (int i : v) for (int j : w)→for (int j : w) for (int i : v)» s++;"},
    {"missing_call", "«→prepare(); »s++;"},
    {"missing_reset", "while (n--) { «→s = 0; »s += n; }"},
    {"extra_clause", "«n++;→» s++;"},
    {"missing_restore", "a[n] = 1; main();«→ a[n] = 0;» s++;"},
    {"missing_clause", "cin >> n;«→ n -= 1;» s++;"},
    {"clause_order", "«n++; s += n;→s += n; n++;»"},
    {"directions", "int d[2][2] = {{0, 1}, {«0, 1→0, -1»}};"},
    {"first_value", "int sum«→ = 0»; sum += n;"},
    {"first_value", "int x«→ = 0», y«→ = 0»; x += n; y += m;"},
    {"other_type", "«float→double» x;"},
    {"wider_type",
     R"(«int→long long» x = 0; x += n; «int→long long» y = x; printf("%d %«→ll»d", n, y);)"},
    {"wider_type", "typedef pair<«int, int→long long, long long»> P; queue<P> q;"},
    {"container", "«stack→queue»<int> q; s = q.«top→front»();"},
    {"container", "priority_queue<int«→, vector<int>, greater<int>»> q;"},
    {"array_size", "int b[«10→100»];"},
    {"container",
     "«set<int>→map<int, int>» b; «b.insert(n)→b[n]++»; «→if (--b[m] <= 0) »b.erase(m);"},
    {"key_stays", "map<int, int> b; b[n]--;«→ if (b[n] == 0) b.erase(n);»"},
    {"iterator", "vector<int> b; s = *«b.end() - 1→(b.end() - 1)»;"},
    {"missing_mirror",
     "vector<int> g[9]; while (s--) { g[n].push_back(m);«→ g[m].push_back(n);» }"},
    {"commented_out", "\n«// →»s = n;\ns++;"},
    {"missing_test", "a[0] = -1; if (s«→ && a[n] != -1») m += a[n];"},
    {"missing_guard", "char c; while (cin >> c) { «→if (c == '.') continue; »s++; }"},
    {"letter", "char c = 'x'; if (c«→ == 'x'») s++;"},
    {"loop_range", "for (int i = m«; i <→ + 1; i <=» n; i++) s++;"},
    {"constant", "for (int i = 0; i < «n→101»; i++) s += 101;"},
    {"other_variable", "s = n + a[«3→n - 1»];"},
    {"other_variable", "s = a[0] * «n→a[n]»;"},
    {"swapped_operands", "while («--n→n--») s++;"},
    {"missing_term", "s = «→n - »n % m;"},
    {"missing_output", R"(«→printf("%d\n", (int)(n)); »cout << n * m;)", "7", "1 7"},
    {"missing_mark", "if (!a[n]) { «→a[n] = 1; »q.push(n); }"},
    {"missing_mark", "while (n--) { if (a[n]) continue;«→ a[n] = 1;» q.push(n); }"},
    {"missing_read", "cin >> n; vector<int> b(n);«→ for (auto& each : b) cin >> each;» s = b[0];"},
    {"missing_argument", "s = max(n, «m→max(m, s)»);"},
    {"wrong_block", "while (n) { n--; «cout << s; return 0; }→  } cout << s; return 0;»"},
    {"container", "«set→multiset»<int> b; b.insert(m); b.erase(«n→b.find(n)»);"},
    {"erases_all", "multiset<int> b; b.erase(«*b.rbegin()→b.find(*b.rbegin())»);"},
    {"other_variable", "s++; if («a[n]→s» % 3) m++;"},
    {"wider_type", "\n// #define int long long\n«int→long long» x = 0; x += n;"},
    {"constant", "s = 8«46→64»00;"},
    {"assignment_or_comparison", "s++, a[n]«→++»;"},
    {"format", R"(printf("%.3f", «→(double)»n);)"},
    {"format", R"(printf("«1→2» 0 %d", n);)"},
    {"commented_out", "{\ns++;\n«// →»s = n;\n}"},
    {"other_variable", "char t[9]; t[0] = 1; a[«n→t[n]»]++;"},
    {"copy", "for (int«→&» x : v) x++;"},
});

constexpr auto slips_in_python = std::to_array<Slip>({
    {"operator", "print(n «^→**» m + m «^→**» n)"},
    {"range", "print(a«[:-1]→»)"},
    {"range", "for i in range(«n→1, n + 1»): print(i)"},
    {"other_variable", "print([x for x in a if «n→x» > m])"},
    {"boundary", "print(f'{n «>→>=» m}')"},
    {"shared_list", "b = [[0] * n«] * m→ for _ in range(m)]»"},
    {"missing_branch", "if n:\n  print('a')«→\nelse: print(\"b\")»", "", "b"},
    {"missing_guard", "for i in a:\n  «→if i == n: continue\n  »m += i"},
    {"letter", "print(«'○'→'#'» in input())"},
    {"missing_test", "if n > 0«→ and n % 2 == 0»: print(n)"},
    {"modulus", "mod = «10**9 + 7→998244353»"},
    {"modulus", "mod = 11\nprint(sum(f())«→ % mod»)"},
    {"key_stays", "a[n] -= 1«→\nif a[n] == 0: del a[n]»"},
    {"operator", "if n «and→&» 2**m: print(n)"},
    {"missing_test", "if «→n - m >= 0 and »(n - m) % 2 == 0: print(n)"},
    {"other_function", "def go_up(x): return x\ndef go_down(x): return -x\nprint(go_«up→down»(n))"},
    {"missing_argument", "k = 3\nprint(max(n, m«→, k»))"},
    {"missing_read", "«→input()\n»b = input()"},
    {"format", "print('«→ »'.join(a))"},
    {"other_variable", "print(a[:«3→len(a)»] == a[:«3→len(a)»])"},
    {"letter", "print(input() == «''→'#'»)"},
    {"sort_order", "a.«sort→reverse»()"},
    {"missing_test", "if m > 0 and m // n + 1«→ <= n»: print(n)"},
    {"wrong_block", "for i in a:\n  m += i\n«  print(m)→  \nprint(m)»"},
});

class Slips : public testing::Test {
 protected:
  static void expect_mended(const Slip& slip, const std::string& marked, const Dialect& dialect) {
    const std::string before = side_of(marked, false);
    const Code code = parse(before, dialect);
    std::string_view kind = "no edit";
    for (const Edit& edit : edits_of(code, slip.output, slip.answer)) {
      if (edited(code, edit) == side_of(marked, true)) kind = edit.kind->id;
    }
    EXPECT_EQ(kind, slip.kind) << slip.text;
  }
};

TEST_F(Slips, InCpp) {
  for (const Slip& slip : slips_in_cpp) {
    expect_mended(
        slip,
        fmt::format(
            "using namespace std; int n, m, s, a[9]; void prepare() {{}}\nint main() {{ {} }}",
            slip.text),
        dialects::cpp);
  }
}

TEST_F(Slips, AWordThatIsSoughtIsSpeltAsInTheInput) {
  const Code code = parse("print(input() == 'Mondey')", dialects::python);
  std::set<std::string> sources;
  for (const Edit& edit : list_edits(code, {.reached = std::vector<bool>(code.clauses.size(), true),
                                            .input = "Monday Friday\n"}))
    sources.insert(edited(code, edit));
  EXPECT_TRUE(sources.contains("print(input() == 'Monday')"));
  EXPECT_FALSE(sources.contains("print(input() == 'Friday')"));
}

TEST_F(Slips, InPython) {
  for (const Slip& slip : slips_in_python)
    expect_mended(slip, fmt::format("n, m = 1, 2\na = [n + m]\n{}\n", slip.text), dialects::python);
}

TEST_F(Slips, AtTheTopOfAProgramOrInAnUnreadLanguage) {
  expect_mended({"recursion_limit"}, "«→import sys; sys.setrecursionlimit(10**6)\n»f()\n",
                dialects::python);
  expect_mended({"extra_printing_line", "", "1 2", "2"}, "«  System.out.println(a);→»\n  b();\n",
                dialects::java);
}

TEST_F(Slips, CoverEveryKind) {
  std::set<std::string_view> shown = {"recursion_limit", "extra_printing_line"};
  for (const Slip& slip : slips_in_cpp) shown.insert(slip.kind);
  for (const Slip& slip : slips_in_python) shown.insert(slip.kind);
  EXPECT_EQ(shown.size(), edit_kinds().size());
  for (const EditKind& kind : edit_kinds()) EXPECT_TRUE(shown.contains(kind.id)) << kind.id;
}

TEST(Edits, NeverTakeANumberFromTheAnswer) {
  const Code code =
      parse(R"(int main() { if (f()) printf("%d\n", f()); puts("no"); })", dialects::c);
  for (const std::string_view output : {"", "no", "12"}) {
    for (const Edit& edit : edits_of(code, output, "4711"))
      EXPECT_THAT(edited(code, edit), Not(HasSubstr("471")));
  }
}

TEST(Edits, FavourWhatTheProgramSaysElsewhere) {
  const Code code =
      parse("int k, m, n, j;\nint main() { k++; if (j < n) k--;\nif (j < m) k++; }", dialects::c);
  const std::vector<Edit> edits = edits_of(code);
  const auto place_of = [&](std::string_view test) {
    return std::ranges::find_if(
        edits, [&](const Edit& edit) { return contains(edited(code, edit), test); });
  };
  EXPECT_LT(place_of("(j < m) k--"), place_of("(j < k) k--"));
}

TEST(Edits, LeaveAloneWhatWasNotReached) {
  const Code code = parse("int f(int a) { return a + 1; }\nint main() { g(2); }", dialects::c);
  FailingRun run;
  for (const Clause& clause : code.clauses) run.reached.push_back(clause.line == 2);
  const std::vector<Edit> edits = list_edits(code, run);
  EXPECT_FALSE(edits.empty());
  for (const Edit& edit : edits) EXPECT_EQ(edit.line, 2);
}

Edit replacing(const Code& code, std::string_view old, std::string text) {
  const std::size_t begin = code.source.find(old);
  int clause = none;
  for (int at = 0; at < std::ssize(code.clauses); ++at) {
    if (code.clauses[at].span.holds({begin, begin + old.size()})) clause = at;
  }
  return {&edit_kind("constant"), {{{begin, begin + old.size()}, std::move(text), clause}}};
}

TEST(Revision, NamesTheOriginalsLinesAfterSeveralEdits) {
  const std::string original = "a = 1\r\nb = 2\r\nc = 3\r\nd = '\xC4\xE3'";
  Revision revision(original);
  for (const auto& [old, text] :
       {std::pair("a = 1", "z = 0\r\na = 1"), {"b = 2", ""}, {"d =", "e ="}}) {
    const std::string source = revision.source();
    const Code code = parse(source, dialects::python);
    revision = revision.with(code, replacing(code, old, text));
  }
  EXPECT_EQ(revision.source(), "z = 0\r\na = 1\r\nc = 3\r\ne = '\xC4\xE3'");
  std::vector<std::string> changes;
  for (const auto& [line, from, to] : revision.changes())
    changes.push_back(fmt::format("{}|{}|{}", line, from, to));
  EXPECT_THAT(changes,
              testing::ElementsAre("1|a = 1|z = 0\na = 1", "2|b = 2|", "4|d = '你'|e = '你'"));
}

constexpr std::string_view woven_program =
    "#define rep(i, n) for (int i = 0; i < n; i++)\nconst int size = 10, top = 20; int "
    "table[size];\n"
    "int main() { vector<int> row(30, 40); int& item = table[50]; if (item < 60) item = 70; }";

TEST(Weave, ChoosesTheSmallestHost) {
  const Code code = parse(woven_program, dialects::cpp);
  const auto host = [&](std::string_view old) {
    const std::vector<Host> hosts = hosts_of(code, replacing(code, old, "1"));
    return hosts.empty() ? "its own build" : code.text(hosts[0].span);
  };
  EXPECT_EQ(host("<"), "i < n");
  EXPECT_EQ(host("10"), "its own build");
  EXPECT_EQ(host("20"), "20");
  EXPECT_EQ(host("40"), "40");
  EXPECT_EQ(host("50"), "50");
  EXPECT_EQ(host("60"), "item < 60");
  EXPECT_EQ(host("70"), "item = 70;");
}

TEST(Weave, DropsOnlyTheEditThatTheCompilerBlames) {
  const Code code = parse(woven_program, dialects::cpp);
  const std::array edits = {replacing(code, "70", "71"), replacing(code, "70", "faulty"),
                            replacing(code, "60", "61")};
  Weave weave(code, edits);
  const std::string_view before =
      std::string_view(weave.source()).substr(0, weave.source().find("faulty"));
  EXPECT_TRUE(
      weave.drop_blamed(fmt::format("a.cpp:{}:5: error: no\n", lines_of(before).size()), "a.cpp"));
  EXPECT_THAT(weave.numbers(), testing::ElementsAre(2, 0, 1));
  EXPECT_THAT(weave.source(), Not(HasSubstr("faulty")));
  EXPECT_FALSE(weave.drop_blamed("ld: out of memory\n", "a.cpp"));
}

TEST(Weave, DropsEveryCallOfATemplateThatOneEditHasBroken) {
  const Code code = parse(woven_program, dialects::cpp);
  const std::array edits = {replacing(code, "70", "show(a)"), replacing(code, "60", "show(b)"),
                            replacing(code, "60", "61")};
  Weave weave(code, edits);
  const std::string_view before =
      std::string_view(weave.source()).substr(0, weave.source().find("show(a)"));
  weave.drop_blamed(fmt::format("a.cpp:{}:5:   required from here\n", lines_of(before).size()),
                    "a.cpp");
  EXPECT_THAT(weave.numbers(), testing::ElementsAre(0, 0, 1));
}

}  // namespace
}  // namespace prunery::diagnose
