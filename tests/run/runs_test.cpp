// What goes into a run and what comes out, fresh and as a copy.

#include <fmt/format.h>

#include "run/machine.hpp"
#include "text/text.hpp"

namespace prunery::run {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using Door = Machine;

TEST_F(Door, CarriesArgumentsVariablesAndFilesThatChangeBetweenCopies) {
  const std::string c = in_c(R"(
    char text[9] = "";
    if (fopen("made", "r") || fopen("junk", "r")) return 1;
    fscanf(fopen(words[1], "r"), "%8s", text);
    fprintf(fopen("made", "w"), "%s %s %d", text, getenv("WORD"), count);
    if (*text == '2') fopen("junk", "w");)");
  const std::string python = R"(
import os, sys
assert os.listdir() == [sys.argv[1]]
text = open(sys.argv[1]).read()
made = open("made", "w")
made.write(f"{text} {os.environ['WORD']} {len(sys.argv)}")
if text == "2": open("junk", "w")
)";
  for (const Program& program : {built("a.c", c), built("a.py", python)}) {
    for (int round = 0; round < 5; ++round) {
      const std::string name = fmt::format("given{}", round);
      const Outcome outcome = ran(program, "",
                                  {.start = round > 0 ? Start::copy : Start::fresh,
                                   .environment = {{"WORD", name}},
                                   .arguments = {name},
                                   .files = {{name, std::to_string(round)}},
                                   .wanted = {"made", "absent"}});
      EXPECT_EQ(outcome.files, (Files{{"made", fmt::format("{} {} 2", round, name)}}))
          << outcome.errors;
    }
  }
}

TEST_F(Door, GivesLongRealsRoomButStopsAFlood) {
  const std::string expected = joined(Words(50'000, "0.5"), "\n");
  const Program program =
      built("a.c", in_c(R"(for (int i = 0; i < 50000 || count > 1; i++) printf("%.20f\n", 0.5);)"));
  EXPECT_TRUE(ran(program, "", {.expected = expected}).passed());
  EXPECT_EQ(ran(program, "", {.expected = expected, .arguments = {"on"}}).verdict,
            Verdict::output_limit);
}

TEST_F(Door, WakesAParentThatTheProgramStopped) {
  const Program program = built("a.c", in_c(R"(kill(getppid(), SIGSTOP); puts("7");)",
                                            "#include <signal.h>\n#include <unistd.h>"));
  EXPECT_EQ(output_of(program), "7\n");
}

TEST_F(Door, LetsAProgramRaiseItsStackAndAskForItsLocale) {
  EXPECT_EQ(output_of(built("a.py",
                            "from resource import *\n"
                            "setrlimit(RLIMIT_STACK, getrlimit(RLIMIT_STACK)[1:] * 2)\n"
                            "print(getrlimit(RLIMIT_STACK)[0] not in range(1 << 32))\n")),
            "True\n");
  EXPECT_EQ(output_of(built(
                "a.c", in_c(R"(printf("%d", !!setlocale(LC_ALL, ""));)", "#include <locale.h>"))),
            "1");
}

using WarmPython = Machine;

TEST_F(WarmPython, EndsAsAFreshInterpreterDoes) {
  write("noisy.py", "print('loaded', input())\n");
  const Program program = built("a.py", R"(
import atexit, collections, io, os, sys, threading
import noisy
collections.runs = getattr(collections, "runs", 0) + 1
exec(sys.stdin.read())
)");
  const auto cases = std::to_array<std::pair<const char*, const char*>>({
      {"print(__name__, collections.runs, os.path.basename(__file__))", "__main__ 1 a.py\n"},
      {"atexit.register(print, 'last')", "last\n"},
      {"threading.Timer(0.01, print, ['late']).start()", "late\n"},
      {"out = open(1, 'w'); sys.stdout.flush(); out.write('open')", "open"},
      {"sys.stdout.flush(); sys.stdout = io.TextIOWrapper(sys.stdout.buffer); print(1)", "1\n"},
      {"class A:\n def __del__(self): print('gone')\na = A()", "gone\n"},
      {"sys.stdout.close()", ""},
      {"exit()", ""},
      {"sys.exit(42)", ""},
      {"sys.exit('words')", ""},
      {"print(1); 1 / 0", "1\n"},
  });
  for (const auto& [code, printed] : cases)
    EXPECT_EQ(output_of(program, fmt::format("x\n{}", code)), fmt::format("loaded x\n{}", printed));
  EXPECT_EQ(ran(program, "x\n1 / 0", {.start = Start::copy}).errors,
            ran(program, "x\n1 / 0").errors);
  // The deepest recursion is the same too.
  EXPECT_THAT(output_of(program,
                        "x\ndef f(n):\n try: f(n + 1)\n except RecursionError: print(n)\n"
                        "f(0)"),
              HasSubstr("99"));
}

TEST_F(WarmPython, IsCopiedFromOneProcessAndHeldToTheLimits) {
  const Program program = built("a.py", "import os\nexec(input())\n");
  const auto copy = [&](const std::string& code, const Limits& limits = roomy) {
    return ran(program, code, {.limits = limits, .start = Start::copy});
  };
  EXPECT_EQ(copy("print(open(f'/proc/{os.getppid()}/comm').read()[:6])").output, "python\n");
  EXPECT_EQ(copy("while True: pass", {1, roomy.memory_kb}).verdict, Verdict::time_limit);
  EXPECT_EQ(copy("a = b'1' * 60_000_000", {roomy.cpu_ms, 1024}).verdict, Verdict::memory_limit);
  if (!runner().missing_guards().empty()) return;
  EXPECT_THAT(copy(fmt::format("open('{}')", write("secret", "").string())).errors,
              HasSubstr("PermissionError"));
}

class FileIoTest : public Machine {
 protected:
  static std::string doubling(const std::string& first, const std::string& before = "") {
    return in_c(first + "\nint n = 0; scanf(\"%d\", &n); printf(\"%d\\n\", 2 * n);", before);
  }

  const std::string reopens =
      R"(freopen("game.in", "r", stdin); freopen("game.out", "w", stdout);)";
  const Io game = {Io::Kind::files, "game"};
  const Io standard = {Io::Kind::standard};
};

TEST_F(FileIoTest, WorksInEachLanguageAndWithNamesThatArePutTogether) {
  const Files sources = {
      {"plain.c", doubling(reopens)},
      {"macro.c", doubling("IO(game);", R"(#define IO(x) freopen(#x ".in", "r", stdin), )"
                                        R"(freopen(#x ".out", "w", stdout))")},
      {"stream.cpp",
       "#include <fstream>\nint main() { std::string name = \"game\"; int n;\n"
       "std::ifstream(name + \".in\") >> n;\n"
       "std::ofstream(name + \".out\") << 2 * n << '\\n'; }\n"},
      {"a.py",
       "import sys\nname = 'game'\nsys.stdin = open(f'{name}.in')\n"
       "sys.stdout = open(f'{name}.out', 'w')\nprint(2 * int(input()))\n"},
      {"b.py",
       "out = open('output.txt', 'w')\nprint(2 * int(open('input.txt').read()), file=out)\n"},
      {"a.pas",
       "var n: longint;\nbegin assign(input, 'GAME.INP'); reset(input);\n"
       "assign(output, 'GAME.OUT'); rewrite(output); read(n); writeln(2 * n) end.\n"},
      {"A.java",
       "import java.io.*; class A { public static void main(String[] w) throws Exception {\n"
       "try (PrintWriter out = new PrintWriter(\"game.out\")) {\n"
       "out.println(2 * new java.util.Scanner(new File(\"game.in\")).nextInt()); } } }"}};
  for (const auto& [name, source] : sources) {
    const Program program = built(name, source);
    EXPECT_THAT(ids_of(program), ElementsAre("file_io")) << name;
    EXPECT_EQ(ran(program, "4").output, "8\n") << name;
    EXPECT_EQ(ran(program, "21", {.start = Start::copy}).output, "42\n") << name;
  }
}

TEST_F(FileIoTest, ReachesRebuiltAndSanitizedPrograms) {
  const Program program = built("a.c", doubling(reopens));
  EXPECT_EQ(output_of(rebuild(runner(), program, program.source, {"-fsanitize=address"}), "4"),
            "8\n");
}

TEST_F(FileIoTest, FollowsTheJudgeWhereThatIsKnown) {
  const Program with_files = built("a.c", doubling(reopens), game);
  EXPECT_THAT(ids_of(with_files), IsEmpty());
  EXPECT_EQ(output_of(with_files, "4"), "8\n");
  for (const Program& wrong :
       {built("b.c", doubling(""), game), built("c.c", doubling(reopens), standard),
        built("d.c", doubling(reopens), {Io::Kind::files, "Game"})}) {
    EXPECT_THAT(ids_of(wrong), ElementsAre("wrong_io"));
    EXPECT_EQ(output_of(wrong, "4"), "");
  }
  EXPECT_FALSE(with_files.suits(roomy));
}

TEST_F(FileIoTest, PassesWhatSuitsOneJudgeAndNoMixture) {
  const std::string at_home = doubling("\n#ifndef ONLINE_JUDGE\n" + reopens + "\n#endif");
  for (const Program& right : {built("a.c", at_home), built("b.c", at_home, game),
                               built("c.c", doubling("// " + reopens), standard)}) {
    EXPECT_THAT(ids_of(right), IsEmpty());
    EXPECT_EQ(output_of(right, "4"), "8\n");
  }
  const auto prints = [&](const std::string& code) { return ran(built("a.py", code), "4").output; };
  EXPECT_EQ(prints("open('a.out', 'w'); unused = 'a.in'; print(input())"), "4\n");
  EXPECT_EQ(prints("print(open('a.in').read())"), "");
  EXPECT_EQ(prints("open('a.out', 'w'); print(open('a.in').read())"), "");
  EXPECT_EQ(prints("open('a.in'); print(input(), file=open('a.out', 'w'))"), "");
}

}  // namespace
}  // namespace prunery::run
