"""From a failing input to the line and its repair."""

import json
import unittest

from harness import ToolTest

# The sum of the positive numbers, and then the largest number.
IN_C = """#include <stdio.h>
int a[50];
int main(void) {
  int n, best = -1000000000;
  long long sum = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; i++)
    scanf("%d", &a[i]);
  for (int i = 0; i < n; i++) {
    if (a[i] > 0)
      sum += a[i];
    if (a[i] > best) best = a[i];
  }
  printf("%lld\\n", sum);
  printf("%d\\n", best);
  return 0;
}
"""
IN_PYTHON = """n = int(input())
a = list(map(int, input().split()))
total = 0
for i in range(n):
    if a[i] > 0:
        total += a[i]
print(total)
print(max(a))
"""
IN_CPP = """#include <cstdio>
template <class T = int> struct Box { T value; };
template <class T> constexpr T positive(T x) { return x > 1 ? x : 0; }
int main() {
  int n;
  Box<long long> sum{0}, best{-2000000000};
  auto take = [&](int x) { sum.value += positive(x); if (x > best.value) best.value = x; };
  for (scanf("%d", &n); n--;) { int x; scanf("%d", &x); take(x); }
  printf("%lld\\n%lld\\n", sum.value, best.value);
}
"""


def ids(findings):
    return [finding["id"] for finding in findings]


class Repair(ToolTest):
    def setUp(self):
        super().setUp()
        (self.folder / "p").mkdir()
        self.write("p/format.txt", "n in 1..50\na[n] in -10^9..10^9\n")
        self.write("p/reference.c", IN_C)

    def stress(self, name, source, edits, *options, status=1):
        for old, new in edits.items():
            self.assertIn(old, source)
            source = source.replace(old, new, 1)
        file = self.write(name, source)
        result = self.prunery("stress", "p", file, "--json", "--time", 0.2, "--repair-time", 90,
                              *options, status=status)
        self.assertEqual(file.read_bytes(), source.encode())
        return json.loads(result.stdout)

    def assert_repaired(self, name, source, edits, *lines):
        """The changes are to those lines, one of them is named first, and they are true."""
        report = self.stress(name, source, edits)
        self.assertEqual([change["line"] for change in report["changes"]], list(lines), report)
        self.assertIn(report["lines"][0]["line"], lines)
        self.assertEqual(report["repair_search"], "found")
        text = (self.folder / name).read_text().splitlines()
        for change in report["changes"]:
            self.assertEqual(change["from"], text[change["line"] - 1])
            text[change["line"] - 1] = change["to"]
        fixed = self.write("fixed" + name, "\n".join(text))
        self.prunery("judge", "p", fixed, "--seed", 9, "--time-limit", 5)
        return report

    def test_a_value_and_an_operator_are_mended_one_after_the_other(self):
        self.assert_repaired("a.c", IN_C.replace("\n", "\r\n"),
                             {"best = -1000000000": "best = 0", "sum += ": "sum = "}, 4, 11)

    def test_another_line_that_would_do_as_well_is_named_too(self):
        report = self.stress("a.py", IN_PYTHON, {"> 0": "> low", "= 0": "= 0\nlow = 1"})
        self.assertEqual(len(report["changes"]), 1)
        self.assertEqual(sorted(each["line"] for each in report["lines"][:2]), [4, 6], report)
        self.assertIn("A change here mends", report["lines"][1]["why"])

    def test_a_wider_type_reaches_the_format(self):
        self.assert_repaired("a.c", IN_C, {"long long sum": "int sum", "%lld": "%d"}, 5, 14)

    def test_edits_that_do_not_compile_spoil_no_others(self):
        # Its neighbours' names are unknown at the end, `min` is no function, and each copy of the
        # large array would take its own room on the stack.
        inner = "".join(f"{{ int part{at} = n; min = part{at}; min += part{at}; }}\n"
                        for at in range(9))
        self.assert_repaired("a.c", IN_C, {"int a[50];": "", "int n,": "int a[9999999], min, n,",
                                           "sum += ": "sum -= ",
                                           "  return 0;": f"{inner}return 0;"}, 11)

    def test_a_warning_explains_the_line_and_gives_nothing_away(self):
        report = self.assert_repaired("a.c", IN_C, {"> 0)": "> 0);"}, 10)
        self.assertIn("semicolon", report["lines"][0]["why"])
        report = self.stress("b.c", IN_C, {"if (a[i] > 0)": "if (a[i] = 0)"}, "--no-repair")
        self.assertEqual((report["lines"][0]["line"], report["repair_search"]), (10, "skipped"))
        self.assertNotIn("=", report["lines"][0]["why"])

    def test_an_overrun_names_the_array_and_the_index(self):
        spoils_gap = {"int a[50];": "volatile struct { int a[20], gap[40]; } s;",
                      "int n,": "int x, n,", "&a[i])": "&x), s.a[i] = x",
                      "if (a[i] > 0)": "int *a = (int *)s.a; if (!s.gap[0] && a[i] > 0)"}
        report = self.stress("a.c", IN_C, spoils_gap, "--no-repair")
        found, = [each for each in report["diagnosis"] if each["id"] == "sanitizer_report"]
        self.assertRegex(found["message"], "index 20 is outside an array of 20")
        self.assertIsNone(report["repair"])

    def test_a_constexpr_template_behind_a_long_unused_library(self):
        library = "".join(f"int unused{at}(int x) {{ return x + {at}; }}\n" for at in range(2000))
        self.assert_repaired("a.cpp", library + IN_CPP, {}, 2003)

    def test_an_overrun_that_does_no_harm_earns_a_note(self):
        report = self.stress("a.c", IN_C, {"return 0;": "volatile int next = a[n];"}, status=0)
        note, = report["notes"]
        self.assertEqual((note["id"], note["line"]), ("hidden_fault", 16))
        self.assertIn("index 50", note["message"])
        self.assertEqual((report["lines"], report["repair"], report["legal"]), ([], None, None))

    def test_a_prompt_in_gbk_and_a_debug_print_both_go(self):
        source = IN_C.replace('  scanf("%d", &n);', '  puts("请输入");\n  scanf("%d", &n);')
        source = source.replace("  return 0;", '  printf("%d\\n", n);\n  return 0;')
        file = self.write("a.c", source.encode("gbk"))
        report = json.loads(self.prunery("stress", "p", file, "--json", "--repair-time", 90,
                                         status=1).stdout)
        self.assertEqual([(each["line"], each["to"]) for each in report["changes"]],
                         [(6, ""), (17, "")])
        self.assertIn("stray_output", ids(report["diagnosis"]))
        self.assertIn("请输入", report["lines"][0]["why"])
        self.assertIn("请输入", report["changes"][0]["from"])

    def test_a_loop_and_a_recursion_that_never_end(self):
        report = self.stress("a.c", IN_C, {"    if (a[i] > best)": "    while (a[i] >= best)",
                                           "int n, best": "volatile int n, best"},
                             "--time-limit", 0.1, "--no-repair")
        self.assertEqual(report["lines"][0]["line"], 12)
        self.assertIn("Check that it ends", report["lines"][0]["why"])
        report = self.stress("b.c", IN_C, {"int a[50];": "int a[50]; volatile int step;\n"
                                           "int down(int n) {\n"
                                           "  return n == -1 ? 0 : down(n - step) ^ step; }",
                                           "return 0;": "return down(n);"},
                             "--time-limit", 0.1, "--no-repair")
        found, = [each for each in report["diagnosis"] if each["id"] == "endless_recursion"]
        self.assertEqual(found["line"], 4)

    def test_python_with_its_own_stdout(self):
        buffered = ("import atexit, io, os, sys\nsys.stdout = io.StringIO()\n"
                    "atexit.register(lambda: os.write(1, sys.stdout.getvalue().encode()))\n")
        self.assert_repaired("a.py", buffered + IN_PYTHON, {"range(n)": "range(n - 1)"}, 7)

    def test_a_traceback_even_from_a_thread(self):
        body = "".join(f"    {line}\n" for line in IN_PYTHON.splitlines())
        threaded = f"import threading\ndef main():\n{body}threading.Thread(target=main).start()\n"
        report = self.stress("a.py", threaded, {"range(n)": "range(n + 1)"}, "--no-repair")
        found, = [each for each in report["diagnosis"] if each["id"] == "traceback"]
        self.assertEqual(found["line"], 7)
        self.assertIn("IndexError", found["message"])

    def test_a_java_traceback(self):
        report = self.stress("Main.java", "public class Main {\n"
                             "public static void main(String[] words) {\n"
                             "System.out.println(words[3]); } }\n", {})
        self.assertEqual((report["lines"][0]["line"], report["repair_search"]), (3, "unsupported"))

    def test_a_second_fault_that_no_edit_mends_leaves_the_first_line(self):
        self.write("lossy.h", "#include <stdio.h>\n"
                   "#define printf(format, x) printf(format, x == 1000000000 ? 0 : x)\n")
        report = self.stress("a.c", IN_C, {"> 0)": "> 0);",
                                           "#include <stdio.h>": '#include "lossy.h"'})
        self.assertEqual((report["changes"], report["lines"][0]["line"]), ([], 10))

    def test_one_stored_test_is_too_little_for_a_repair(self):
        (self.folder / "q/tests").mkdir(parents=True)
        self.write("q/tests/1.in", "1\n5\n")
        self.write("q/tests/1.ans", "5\n5\n")
        file = self.write("a.c", IN_C.replace("sum += a[i]", "sum += n"))
        report = json.loads(self.prunery("stress", "q", file, "--json", "--repair-time", 90,
                                         status=1).stdout)
        self.assertEqual((report["changes"], report["repair_search"]), ([], "exhausted"))

    def test_a_draft_and_a_program_that_uses_files(self):
        self.write("p/format.txt", "draft\nn in 1..5\na[n] in -9..9\n")
        report = self.stress("a.c", IN_C, {
            "best = -1000000000": "best = 0",
            "sum = 0;": 'sum = 0; freopen("p.in", "r", stdin); freopen("p.out", "w", stdout);'})
        self.assertEqual((report["legal"], report["repair"]["line"]), (False, 4))
        self.assertIn("repair_under_draft", ids(report["notes"]))

    def test_a_program_that_fails_the_first_test_still_gets_a_line(self):
        self.write("p/format.txt", "draft\nn in 1..9\n")
        self.write("p/reference.c", 'int main() { int n; scanf("%d", &n); '
                   'printf("%d", n == 2 ? 0 : n % 2 == 0); }')
        (self.folder / "p/tests").mkdir()
        self.write("p/tests/1.in", "2\n")
        report = self.stress("a.py", "n = int(input())\nif n % 2 == 0:\n  print(1)\n"
                             "else:\n  print(0)\n", {})
        self.assertEqual(report["lines"][0]["line"], 2)

    def test_a_loop_that_never_goes_round(self):
        report = self.stress("a.c", IN_C, {"  printf(": "  while (n > 99) n--;\n  printf(",
                                           "sum += a[i]": "sum += a[i] % 7 * 3"}, "--no-repair")
        self.assertIn((14, "idle_loop"), [(each["line"], each["id"]) for each in report["lines"]])


if __name__ == "__main__":
    unittest.main()
