"""`new`, and a statement as PROBLEM."""

import json
import unittest

from harness import EXAMPLES, ToolTest

READ = '#include <stdio.h>\nint main() { int n, x, best = 0; scanf("%d", &n);\n'
LARGEST = READ + 'while (n--) { scanf("%d", &x); if (x > best) best = x; } printf("%d\\n", best); }'
LAST = READ + 'while (n--) scanf("%d", &best); printf("%d\\n", best); }'

STATEMENT = """# Tallest

## Input

The first line contains an integer $n$ ($1 \\le n \\le 50$).

The second line contains $n$ integers $a_1, a_2, \\ldots, a_n$ ($1 \\le a_i \\le 999$).

## Output

Print the largest of them.
"""
SAMPLE = "\n## Sample Input\n\n```\n3\n2 5 8\n```\n\n## Sample Output\n\n```\n8\n```\n"


def flat(text):
    return " ".join(text.split())


class NewTest(ToolTest):
    def setUp(self):
        super().setUp()
        self.write("blog.c", LARGEST)
        self.write("mine.c", LAST)
        self.write("1.in", "5\n1 2 4 7 9\n")

    def new(self, *options, folder="p"):
        return json.loads(self.prunery("new", folder, "--json", *options).stdout)

    def refusal(self, *options):
        said = flat(self.prunery("new", "p", *options, status=2).stderr)
        self.assertFalse((self.folder / "p").exists())
        return said

    def stress(self, problem, *options, program="mine.c", status=1):
        self.result = self.prunery("stress", problem, program, "--json", "--no-repair",
                                   "--time", 0.2, *options, status=status)
        return json.loads(self.result.stdout)

    def read(self, name):
        return (self.folder / name).read_text()


class FromSamples(NewTest):
    def test_from_a_sorted_sample_to_a_confirmed_failure(self):
        said = flat(self.prunery("new", "p", "--reference", "blog.c", "--sample", "1.in").stdout)
        self.assertIn("x: n values, each an integer from 1 to 10 (a guess)", said)
        self.assertIn("prunery stress p", said)
        self.assertEqual(self.read("p/tests/sample-1.ans"), "9\n")
        found = self.stress("p")
        self.assertEqual((found["input"], found["legal"]), ("2\n2 1\n", False))
        self.write("p/format.txt", self.read("p/format.txt").removeprefix("draft\n"))
        self.assertIs(self.stress("p")["legal"], True)

    def test_any_one_ingredient_is_enough(self):
        self.assertIn("x[n] in", self.new("--reference", "blog.c", folder="a")["format"])
        self.assertIn("a[n] in", self.new("--sample", "1.in", folder="b")["format"])
        self.assertIn("--statement", self.refusal())

    def test_a_stated_answer_outranks_the_reference(self):
        self.write("2.in", "2\n6 4\n")
        self.write("2.ans", "6\n")
        made = self.new("--reference", "mine.c", "--sample", "2.in", "--sample", "2.ans")
        self.assertEqual(made["samples"], [{"input": "2\n6 4\n", "answer": "6\n"}])
        self.assertIn('prints "4"', made["warnings"][0])

    def test_an_answer_is_no_sample(self):
        self.assertIn("answer", self.refusal("--sample", self.write("7.ans", "9\n")))

    def test_a_program_is_no_sample(self):
        self.assertIn("--reference", self.refusal("--sample", "blog.c"))

    def test_a_pasted_sample_is_as_a_clean_one(self):
        clean = self.new("--sample", "1.in", folder="clean")
        for number, text in enumerate(["\ufeff5\r\n1\u00a02\u30004 7 9\u200b", "5\r1 2 4 7 9\r",
                                       "Sample Input\n5\n1 2 4 7 9\n\x1a"]):
            made = self.new("--sample", self.write("paste.txt", text), folder=f"p{number}")
            self.assertEqual((made["samples"], made["format"]), (clean["samples"], clean["format"]))

    def test_a_reference_may_use_files(self):
        opens = 'freopen("top.in", "r", stdin); freopen("top.out", "w", stdout); scanf'
        self.write("files.c", LARGEST.replace("scanf", opens, 1))
        made = self.new("--reference", "files.c", "--sample", "1.in")
        self.assertEqual(made["samples"][0]["answer"], "9\n")

    def test_a_reference_must_answer(self):
        self.write("quiet.c", "int main() {}")
        self.assertIn("prints nothing", self.refusal("--reference", "quiet.c", "--sample", "1.in"))

    def test_an_interactive_reference_is_refused(self):
        self.write("ask.py", "while True:\n    print('?', 1, flush=True)\n    reply = input()\n")
        self.assertIn("interactive", self.refusal("--reference", "ask.py", "--sample", "1.in"))

    def test_it_never_overwrites(self):
        self.assertIn("checker.cpp", self.new("--sample", "1.in", "--checker")["files"])
        self.write("p/format.txt", "mine")
        self.assertIn("exists", self.prunery("new", "p", "--sample", "1.in", status=2).stderr)
        self.assertEqual(self.read("p/format.txt"), "mine")


class FromStatement(NewTest):
    def test_the_examples_are_understood_in_full(self):
        for name in ("knapsack.md", "knapsack.zh.md"):
            made = self.new("--statement", EXAMPLES / "statements" / name, folder=name[:-3])
            self.assertEqual((made["confirmed"], made["time_limit"], made["memory_limit"]),
                             (True, 1, 128))
            self.assertEqual([(row["name"], row["meaning"]) for row in made["input"]][:3],
                             [(None, "A line with n, W"), ("n", "an integer from 1 to 100"),
                              ("W", "an integer from 1 to 10^4")])
            self.assertIn("100", made["input"][1]["sentences"][0])
            self.assertEqual(made["files"], ["format.txt", "problem.yaml", "statement.md",
                                             "tests/sample-1.ans", "tests/sample-1.in"])

    def test_a_statement_is_a_problem(self):
        self.write("t.md", STATEMENT + SAMPLE)
        found = self.stress("t.md", "--reference", "blog.c")
        self.assertEqual((found["input"], found["legal"]), ("2\n2 1\n", True))
        self.assertIn("no time limit", self.result.stderr)
        self.assertEqual(self.stress("t.md", "--time-limit", 2, status=3)["verdict"], "UNSURE")
        self.assertIn("gives no memory limit", self.result.stderr)
        self.assertNotIn("no time limit", self.result.stderr)
        self.prunery("validate", "t.md", stdin="1\n1000\n", status=1)

    def test_with_several_answers_a_difference_accuses_nobody(self):
        self.write("t.md", f"{STATEMENT}If there are several answers, print any of them.\n{SAMPLE}")
        found = self.stress("t.md", "--reference", "blog.c", status=3)
        self.assertEqual(found["verdict"], "UNSURE")

    def test_an_interactive_statement_is_refused(self):
        self.write("t.md", STATEMENT.replace("\n", "\n\nThis is an interactive problem.\n", 1))
        self.assertIn("interactive", self.refusal("--statement", "t.md"))

    def test_editors_samples_are_picked_up(self):
        self.write("t.md", STATEMENT)
        saved = json.dumps({"tests": [{"input": "2\n7 3", "output": "7"}], "timeLimit": 2500})
        for number, files in enumerate([
                {".cph/.mine.c_0a1b.prob": saved},
                {"mine_1.in": "2\n7 3\n", "mine_1.ans": "7\n"},
                {"test/sample-1.in": "2\n7 3\n", "test/sample-1.out": "7\n"}]):
            for name, text in {"mine.c": LAST, **files}.items():
                (self.folder / f"{number}/{name}").parent.mkdir(parents=True, exist_ok=True)
                self.write(f"{number}/{name}", text)
            self.assertEqual(self.stress("t.md", program=f"{number}/mine.c")["input"], "2\n7 3\n")
            self.assertIn("Took 1 sample", self.result.stderr)
        self.assertEqual(self.new("--reference", "0/mine.c")["time_limit"], 2.5)

    def test_an_editors_test_that_the_statement_forbids_is_left_out(self):
        self.write("t.md", STATEMENT + SAMPLE)
        self.write("mine_1.in", "2\n5000 3\n")
        self.write("mine_1.ans", "5000\n")
        self.stress("t.md", status=3)
        self.assertIn("does not fit the statement", flat(self.result.stderr))


if __name__ == "__main__":
    unittest.main()
