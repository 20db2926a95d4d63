// What a build takes in, and whom it blames.

#include "run/machine.hpp"

namespace prunery::run {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;
using testing::ThrowsMessage;

TEST(Languages, AreKnownByTheirExtensions) {
  EXPECT_EQ(source_language_of("a.c"), SourceLanguage::c);
  EXPECT_EQ(source_language_of("a.C"), SourceLanguage::cpp);
  EXPECT_EQ(source_language_of("A.PAS"), SourceLanguage::pascal);
  EXPECT_EQ(source_language_of("a"), std::nullopt);
  EXPECT_EQ(source_language_of("a.h"), std::nullopt);
}

using Including = Machine;

TEST_F(Including, FoldersOfHeadersComeAlongButNoAnswerOrSolution) {
  write("kit/all", "#include \"sum.hpp\"\n#include <kit/deep/two.c>\n");
  write("kit/sum.hpp", "#define SUM (TWO + ONE)\n");
  write("kit/deep/two.c", "#include \"../one.h\"\nenum { TWO = 2 };\n");
  write("kit/one.h", "enum { ONE = 1 };\n");
  write("kit/unused.h", "");
  write("tests/01", "3\n");
  write("tests/1.ans", "3\n");
  write("mate.c", in_c(""));
  const Program program =
      built("a.c", in_c(R"(printf("%d", SUM);)",
                        "#include <kit/all>\n#if 0\n#include \"tests/01\"\n"
                        "#include \"tests/1.ans\"\n#include \"mate.c\"\n#endif"));
  EXPECT_THAT(program.support, ElementsAre(Key("kit/all"), Key("kit/deep/two.c"), Key("kit/one.h"),
                                           Key("kit/sum.hpp")));
  EXPECT_EQ(ran(program).output, "3");
  EXPECT_THAT(ids_of(build(runner(), folder / "a.c", {.limits = roomy, .alone = true})),
              ElementsAre("missing_header"));
}

TEST_F(Including, AnIncludeFolderServesEvenAProgramThatStandsAlone) {
  write("shared/contest/__init__.py", "from .deep.three import THREE\n");
  write("shared/contest/deep/three.py", "from .. import one\nTHREE = one.ONE + 2\n");
  write("shared/contest/one.py", "ONE = 1\n");
  write("shared/class1/ann.py", "print(3)\n");
  write("shared/contest.h", "#define THREE 3\n");
  add_include_folder(folder / "shared");
  const auto alone = [&](const std::string& name, const std::string& source) {
    return build(runner(), write(name, source), {.limits = roomy, .alone = true});
  };
  EXPECT_EQ(output_of(alone("a.py", "import os, contest as c; print(c.THREE)")), "3\n");
  EXPECT_EQ(output_of(alone("a.c", in_c(R"(printf("%d", THREE);)", "#include <contest.h>"))), "3");
  EXPECT_THROW(ran(alone("b.py", "import class1.ann")), MachineFault);
  EXPECT_THROW(add_include_folder(folder / "a.py"), std::invalid_argument);
}

TEST_F(Including, OneThatIsNotInstalledIsTheMachinesFault) {
  EXPECT_THAT([&] { ran(built("a.py", "def f(): import not_installed\nf()")); },
              ThrowsMessage<MachineFault>(HasSubstr("pip install not_installed")));
  EXPECT_THAT([&] { ran(built("a.cpp", "#include <atcoder/not_installed>")); },
              ThrowsMessage<MachineFault>(HasSubstr("--include")));
  EXPECT_TRUE(ran(built("b.py", "try: import not_installed\nexcept ImportError: pass")).passed());
  EXPECT_EQ(ran(built("c.py", "import os.nothing")).verdict, Verdict::runtime_error);
}

using CompileErrors = Machine;

TEST_F(CompileErrors, HaveTheirCauseAndLine) {
  struct Case {
    std::string file;
    std::string source;
    std::string id;
    int line;
    std::string words;
  };
  write("bad.h", "int = 1;\n");
  const std::vector<Case> cases = {
      {"a.c", "int f() { int a; return a; }\n\nint main() { nothing++; }", "compile_error", 3,
       "nothing"},
      {"b.c", "\n#include \"bad.h\"\nint main() {}", "compile_error", 2, "expected"},
      {"c.c", "\n#include <stido.h>\n", "missing_header", 2, "stido.h"},
      {"d.c", "int mian() { return 0; }", "no_main", 0, "`main`"},
      {"e.c", "int a[1 << 30], b[1 << 30]; int main(int n) { return a[n]++ + b[n]++; }",
       "huge_arrays", 0, "2 GB"},
      {"f.c", "\n#error No space left on device\n", "compile_error", 2, "#error"},
      {"a.py", "a = 1\nif a\n  pass\n", "compile_error", 2, "SyntaxError"},
      {"b.py", "\nclass Solution:\n  def twice(self, n): return 2 * n\n", "no_main", 2, "LeetCode"},
      {"A.java", "class A {\n int a = \"\";\n}", "compile_error", 2, "incompatible"},
      {"B.java", "class Solution { int twice(int n) { return 2 * n; } }", "no_main", 1, "LeetCode"},
      {"a.pas", "begin\n  a := 1;\nend.", "compile_error", 2, "not found"},
      {"a.rs", "fn main() {\n  nothing();\n}", "compile_error", 2, "nothing"}};
  for (const auto& [file, source, id, line, words] : cases) {
    const Program program = built(file, source);
    ASSERT_TRUE(program.compile_errors) << file;
    ASSERT_THAT(ids_of(program), ElementsAre(id)) << file << *program.compile_errors;
    EXPECT_EQ(program.notes[0].line, line) << file;
    EXPECT_THAT(program.notes[0].message, HasSubstr(words));
  }
}

TEST_F(CompileErrors, NameWhatWasDamagedByPasting) {
  const auto cases = std::to_array<std::tuple<const char*, const char*, const char*, int>>({
      {"a.c", "1 int main() {\n2 int a;\n3 return 0;\n4 }\n", "pasted_line_numbers", 1},
      {"b.cpp", "// 好，\nint main() {\nint a，b; return b; }", "full_width", 3},
      {"c.c", "int main() {\nputs(“a”); }", "curly_quote", 2},
      {"d.c", "int main() {\n\u00a0 return 0; }", "odd_space", 2},
      {"e.c", "int main() {\nreturn 0\xa3\xbb }", "stray_bytes", 2},
      {"f.py", "a = 1\nprint（a)", "full_width", 2},
      {"g.c", "char *a = \"，“”\"; /* ； */\nint main() { nothing++; }", "compile_error", 2},
  });
  for (const auto& [file, source, id, line] : cases) {
    const Program program = built(file, source);
    ASSERT_THAT(ids_of(program), ElementsAre(id)) << file;
    EXPECT_EQ(program.notes[0].line, line) << file;
  }
}

using Habits = Machine;

TEST_F(Habits, AMissingReturnIsLetPassWithTheOptimiserOn) {
  const Program program =
      built("a.cpp", in_c("fill(count); printf(\"%d %d\", a[0], __OPTIMIZE__);",
                          "int a[9];\nint fill(int n) { for (int i = 0; i < n; i++) a[i] = 7; }"));
  EXPECT_THAT(ids_of(program), ElementsAre("missing_return"));
  EXPECT_EQ(output_of(program), "7 1");
  const Program checked = rebuild(runner(), program, program.source, {"-fsanitize=undefined"});
  EXPECT_THAT(ran(checked).errors, HasSubstr("without returning a value"));
}

TEST_F(Habits, WhatIsWrittenForWindowsRunsWithANote) {
  const std::string reverses =
      R"(char s[9] = "17"; printf("%d", *strrev(s) - *itoa(0, s + 3, 10));)";
  const Files sources = {
      {"a.cpp", in_c(R"(system("pause"); Sleep(9); putchar('7');)", "#include <windows.h>")},
      {"b.c", in_c("getch(); putchar('7');", "#include <conio.h>")},
      {"c.cpp", "#include \"stdafx.h\"\nint _tmain(int, _TCHAR**) { putchar('7'); }"},
      {"d.cpp", in_c(R"(char s[9]; int n; scanf_s("%s%d", s, 9, &n); printf("%d", *s - 48 + n);)")},
      {"e.c", in_c(reverses)},
      {"f.cpp", in_c(reverses)},
      {"g.c", in_c(R"(printf("%g", max(1.5, 2) + min(5, 6));)", "#include <windows.h>")}};
  for (const auto& [name, source] : sources) {
    const Program program = built(name, source);
    EXPECT_THAT(ids_of(program), ElementsAre("windows_only")) << name;
    EXPECT_EQ(ran(program, "3 4").output, "7") << name;
  }
}

TEST_F(Habits, AProgramsOwnDefinitionsWin) {
  write("pch.h", "#define TEN 10\n");
  const Files sources = {
      {"a.cpp", in_c("__int64 c = 0;", "typedef long long __int64;")},
      {"b.cpp", in_c("ll c = 0;", "typedef __int64 ll;")},
      {"c.c", in_c("strrev(1);", "void strrev(int n) {}")},
      {"d.c", in_c("if (TEN != 10 || (char)200 > 0) return 1;", "#include \"pch.h\"")}};
  for (const auto& [name, source] : sources) {
    const Program program = built(name, source);
    EXPECT_TRUE(program.notes.empty() && ran(program).passed()) << name;
  }
}

TEST_F(Habits, JavaStartsTheClassThatHasMainAndTakesAnyComment) {
  const std::string start = "public static void main(String[] w) { System.out.print(Row.SIGN); } }";
  const std::string row =
      "class Row { static String SIGN = \"是\"; static double d = 2.5;\n"
      "Row(String[] w) { Start.main(w); } void f(String[] w) {} }\n";
  EXPECT_EQ(ran(built("1-a.java", row + "class Start { char 字;\n" + start)).output, "是");
  EXPECT_EQ(ran(built("b.java",
                      "// \xc7\xf3\n/* public class Main { */ class Row { static int SIGN = 1; }\n"
                      "public class Start { " +
                          start))
                .output,
            "1");
}

TEST_F(Habits, PythonGetsItsOwnModulesButNotInPlaceOfTheStandardOnes) {
  write("queue.py", "raise SystemExit(3)\n");
  write("tools.py", "from operator import add\n");
  EXPECT_EQ(output_of(built("a.py", "import queue, tools\nqueue.Queue()\nprint(tools.add(1, 2))")),
            "3\n");
  EXPECT_EQ(output_of(built("random.py", "import random\nprint(random.randint(3, 3))")), "3\n");
  EXPECT_EQ(output_of(built("b.py", "# \xc7\xf3\nprint(3)")), "3\n");
}

}  // namespace
}  // namespace prunery::run
