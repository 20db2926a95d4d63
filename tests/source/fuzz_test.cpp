#include <gmock/gmock.h>

#include <array>

#include "base/random.hpp"
#include "source/promises.hpp"

namespace prunery::source {
namespace {

constexpr auto programs = std::to_array<std::string_view>({
    "#define rep(i, n) for (int i = 0; i < (n); i++)\nint f() { rep(j, 3) if (j) break; }",
    "#define M 7\ntypedef int T; T a[M], b; int main() { do b %= M; while (a[b--]); return 1; }",
    "template <class T = int> struct Box { T x; Box(T y) : x{y} {} bool operator<(Box o) { } };",
    "void f(queue<int> q) { auto g = [&](int x) { return q.front() * x; }; cout << g(2) << 'a'; }",
    "int f() { for (auto& [a, b] : m) switch (a) { case 1: printf(\"%d\", b ? -a : b); } }",
    "int d[][2] = {{0, 1}, {0, 1}}; int f() { for (i = 0; i < n; i++) { v[i] = 1; f(); } }",
    "def f(a, b=1):\n    if a not in b: return\n    elif a:\n        print(f'{a + 1:>3}', 'YES')\n",
    "for x, y in sorted(p, key=lambda q: q[0]):\n  s = [z for z in t[1:] if z]\nelse: s += 1\n",
});

TEST(Fuzz, DamagedProgramsAreReadEditedAndWoven) {
  Random random(1);
  const auto any_piece = [&](std::string_view text) {
    const std::vector<Token> tokens = tokens_of(text, dialects::pascal);
    if (tokens.empty()) return Span();
    const std::size_t first = random.below(tokens.size());
    const std::size_t last = std::min(first + random.below(3), tokens.size() - 1);
    return Span{tokens[first].span.begin, tokens[last].span.end};
  };
  for (int round = 0; round < 300; ++round) {
    std::string text(programs[random.below(programs.size())]);
    for (int changes = random.between(0, 3); changes > 0; --changes) {
      const std::string_view donor = programs[random.below(programs.size())];
      const Span given = random.percent(30) ? Span() : any_piece(donor);
      const Span old = any_piece(text);
      text.replace(old.begin, random.percent(10) ? text.size() : old.size(),
                   donor.substr(given.begin, given.size()));
    }
    ASSERT_TRUE(keeps_its_promises(text)) << text;
  }
}

TEST(Fuzz, DeepNestingStaysWhole) {
  for (const std::string_view piece :
       {"(", "{", "if (a) ", "-", "a[", "[]{", "a < ", "struct a {"}) {
    std::string text = "int main() { ";
    for (int level = 0; level < 1000; ++level) text += piece;
    EXPECT_TRUE(parse(text + "1; }", dialects::cpp).is_well_formed()) << piece;
  }
}

}  // namespace
}  // namespace prunery::source
