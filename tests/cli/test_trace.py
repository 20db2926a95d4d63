"""`trace` on C, C++ and Python, against values worked out by hand."""

import json
import unittest

from harness import ToolTest

CPP = """#include <iostream>
#include <map>
#include <queue>
#include <tuple>
#define int long long
#define rep(i, n) for (int i = 0; i < (n); i++)
struct Edge { int to; std::pair<char, bool> mark; };
std::vector<Edge> edges[100000];
int ways[300][100000];
int twice(int k) { return k == 0 ? 0 : 2 + twice(k - 1); }
signed main() {
  std::ios::sync_with_stdio(false);
  int n, far;
  std::cin >> n >> far;
  rep(i, n) ways[200][far + i] = i - 5;
  edges[far].push_back({7, {'x', true}});
  std::map<std::string, std::tuple<int, double>> names;
  std::queue<int> waiting;
  auto add = [&](int k) { waiting.push(k); };
  add(4);
  names["a"] = std::make_tuple(1, 0.5);
  int result;
  result = twice(n);
  std::cout << result << '\\n';
}
"""
C = """#include <stdio.h>
typedef struct { int x; char name[8]; } Point;
Point points[50];
int main(void) {
  int n, i, sum = 0, *nowhere = 0;
  scanf("%d %s", &n, points[3].name), points[0].name[2] = 'x';
  for (i = 1; i <= 100000; i++)
    sum += i % 2;
  printf("%d\\n", sum);
  while (n == 1) sum ^= 1;
  return *(volatile int *)nowhere;
}
"""
PYTHON = """from collections import defaultdict
def half(k):
    return k // 2
seen, big = defaultdict(int), [0] * 10**6
n = int(input())
big[half(0) + 1] = big[n] = half(n)
big[seen[n]:0] = []
print(len(seen), big[n])
half(None)
"""


class Trace(ToolTest):
    def steps(self, name, source, given):
        self.write(name, source)
        result = self.prunery("trace", name, "--json", stdin=given)
        self.notes = " ".join(result.stderr.split())
        return [json.loads(line) for line in result.stdout.splitlines()]

    @staticmethod
    def changes(steps, line):
        return [step["changed"] for step in steps if step["line"] == line and step["changed"]]

    def test_cpp_with_macros_containers_and_far_items(self):
        steps = self.steps("a.cpp", CPP, "2 77777\n")
        self.assertEqual(self.notes, "")
        self.assertEqual(self.changes(steps, 14), [{"n": "2", "far": "77777"}])
        self.assertEqual(self.changes(steps, 15), [
            {"i": "0"}, {"ways[200][77777]": "-5"}, {"i": "1"}, {"ways[200][77778]": "-4"}])
        self.assertEqual(self.changes(steps, 16),
                         [{"edges[77777][0].to": "7", "edges[77777][0].mark": "('x', true)"}])
        self.assertEqual(self.changes(steps, 19), [{"k": "4"}, {"waiting": "[4]"}])
        self.assertEqual(self.changes(steps, 21), [{"names": '{"a": (1, 0.5)}'}])
        self.assertEqual(self.changes(steps, 23), [{"result": "4"}])
        self.assertEqual([(step["depth"], step["returned"]) for step in steps
                          if "returned" in step], [(4, "0"), (3, "2"), (2, "4")])
        self.assertEqual([(step["line"], step["read"], step["printed"]) for step in steps
                          if step["read"] or step["printed"]],
                         [(14, "2 77777", ""), (24, "", "4\n")])

    def test_a_long_run_keeps_its_start_and_its_crash(self):
        steps = self.steps("a.c", C, "0 bo\n")
        self.assertEqual(self.changes(steps, 6), [
            {"n": "0", "points[0].name": r'"\0\0x"', "points[3].name": '"bo"'}])
        self.assertLessEqual(len(steps), 5001)
        # Its entry, lines 5, 6 and 9 to 11, and the loop's 100,001 tests and 100,000 rounds.
        self.assertEqual(sum(step.get("skipped", 1) for step in steps), 200_007)
        self.assertEqual([(step["line"], step["printed"]) for step in steps[-3:]],
                         [(9, "50000\n"), (10, ""), (11, "")])
        self.assertIn("fails in the last step: SIGSEGV", self.notes)
        self.assertNotIn("not traced", self.notes)

    def test_an_endless_loop_is_stopped(self):
        self.write("a.c", C)
        result = self.prunery("trace", "a.c", "--time-limit", "0.5", stdin="1 bo\n")
        self.assertRegex(result.stdout, r'printf.* prints "50000\\n"')
        self.assertIn("10 | while", result.stdout.splitlines()[-1])
        self.assertIn("50,000,000 steps", result.stderr)

    def test_only_what_does_not_compile_is_dropped(self):
        steps = self.steps("a.c", "int main(void) {\n  int kept = 1;\n#define FAST register\n"
                           "  FAST int lost = 2;\n  kept += lost;\n  return 0;\n}\n", "")
        self.assertEqual(self.changes(steps, 5), [{"kept": "3"}])
        self.assertIn("could not be traced: 4.", self.notes)

    def test_a_changed_output_is_said(self):
        self.steps("a.py", "import sys\nprint(sys.gettrace() is None)\n", "")
        self.assertIn("When it is not traced", self.notes)

    def test_python(self):
        steps = self.steps("a.py", PYTHON, "\ufeff500000\r\n")
        self.assertEqual(self.changes(steps, 6), [{"big[1]": "250000", "big[500000]": "250000"}])
        self.assertEqual(self.changes(steps, 2), [{"k": "500000"}, {"k": "0"}, {"k": "None"}])
        self.assertEqual([(step["line"], step["printed"]) for step in steps if step["printed"]],
                         [(8, "1 250000\n")])
        self.assertEqual((steps[-1]["line"], steps[-1]["function"]), (3, "half"))
        self.assertIn("TypeError", self.notes)

    def test_refusals(self):
        self.write("a.py", "print(\n")
        self.assertIn("Compile error", self.prunery("trace", "a.py", status=1).stderr)
        self.assertIn(".html", self.prunery("trace", "a.py", "-o", "a.py", status=2).stderr)
        self.write("a.py", "pass\n")
        self.assertIn("lost.in", self.prunery("trace", "a.py", "lost.in", status=2).stderr)


if __name__ == "__main__":
    unittest.main()
