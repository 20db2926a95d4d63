import json
import os
import shlex
import unittest

from harness import EXAMPLES, ToolTest
from students import AMPLE, PROGRAMS, edited, ids


class StressTest(ToolTest):
    def stress(self, task, program, options=AMPLE, status=1):
        result = self.prunery("stress", task, program, "--json", *options, status=status)
        return json.loads(result.stdout)

    def test_the_report_tells_the_whole_story_and_can_be_repeated(self):
        source = self.write("my first.cpp", (EXAMPLES / "students/escape.cpp").read_text())
        text = self.prunery("stress", "escape", source.name, "-o", "bad", *AMPLE,
                            status=1).stdout
        for part in ["WA  Wrong answer", "Expected", "Got", "The right answer to case 2",
                     "state is left between"]:
            self.assertIn(part, text)
        saved = (self.folder / "bad").read_text()
        self.assertLessEqual(len(saved), 30)
        command = shlex.split(text.splitlines()[-1])
        self.assertIn("WA  Wrong answer", self.prunery(*command[1:], status=1).stdout)

    def test_right_programs_pass_and_are_told_that_it_is_no_proof(self):
        for task in ["cheese", "escape", "lift", "cards"]:
            text = self.prunery("stress", task, PROGRAMS / task / "right.c", "--time", 0.5,
                                "-o", "bad.in", "--memory-limit", 64).stdout
            self.assertIn("no proof", " ".join(text.split()))
        self.assertFalse((self.folder / "bad.in").exists())

    def test_breaking_on_crlf_is_a_note_and_not_a_verdict(self):
        source = edited("escape/right.c",
                        {'scanf("%s", map[r]);': "getchar(); fread(map[r], 1, w, stdin);"})
        report = self.stress("escape", self.write("my.c", source),
                             ["--time", 0.2, "--memory-limit", 64], status=0)
        self.assertEqual((report["verdict"], ids(report["notes"])), ("AC", ["breaks_on_crlf"]))

    def test_a_crash_gets_a_sanitizers_report(self):
        source = edited("lift/right.c", {"  tail = 0;": "  tail = (a / (n - 3) + b) == 999;"})
        report = self.stress("lift", self.write("my.c", source))
        self.assertIn("SIGFPE", report["detail"])
        self.assertIn("sanitizer_report", ids(report["diagnosis"]))
        self.assertEqual(report["lines"][0]["line"], 20)

    def test_a_wrong_answer_is_preferred_to_a_slow_one(self):
        source = edited("lift/right.c", {
            "  tail = 0;": "  tail = 0; while (n == 7) continue; if (n == 200) return 999;"})
        report = self.stress("luogu1135", self.write("my.c", source), [*AMPLE, "--time-limit", 0.1])
        self.assertEqual(report["verdict"], "WA")

    def test_python_is_diagnosed_too(self):
        source = edited("cheese/right.py", {"return eat(0, 0)": "return grid[0][0] and eat(0, 0)"})
        report = self.stress("cheese", self.write("my.py", source))
        self.assertEqual(ids(report["diagnosis"])[0], "empty_start")

    def test_a_compile_error_is_a_verdict(self):
        report = self.stress("lift", self.write("my.c", "int main( {"))
        self.assertEqual((report["verdict"], report["cases_tried"]), ("CE", 0))

    def test_the_failing_input_never_replaces_a_source_or_the_input(self):
        files = {"my.c": "int main() {}", "other.cpp": "// mine", "given.txt": "1 1 1\n0\n0\n"}
        for name, text in files.items():
            self.write(name, text)
            (self.folder / f"{name}.link").symlink_to(name)
        for name in files:
            for output in [name, f"{name}.link"]:
                self.prunery("stress", "lift", "my.c", "--input", "given.txt", "-o", output,
                             status=2)
        self.assertEqual({name: (self.folder / name).read_text() for name in files}, files)

    def test_the_suite_finishes_however_short_the_time(self):
        source = self.write("my.c", edited("lift/right.c", {"floor > n ||": "floor >= 200 ||"}))
        self.prunery("judge", "lift", source, "--memory-limit", 64, status=1)
        self.stress("lift", source, ["--time", 0.001, "--memory-limit", 64, "--no-repair"])

    def test_the_report_is_the_same_on_one_core(self):
        arguments = ["stress", "escape", EXAMPLES / "students/escape.cpp", *AMPLE]
        on_all = self.prunery(*arguments, status=1).stdout
        cores = os.sched_getaffinity(0)
        self.addCleanup(os.sched_setaffinity, 0, cores)
        os.sched_setaffinity(0, {min(cores)})
        self.assertEqual(self.prunery(*arguments, status=1).stdout, on_all)

    def test_a_given_input_is_tried_first_as_it_was_saved(self):
        source = self.write("my.c", edited("lift/right.c", {
            "search());": "search() + (n > 5 && k[1] == 6 && k[2] == 5 && k[3] == 4));"}))
        given = self.write("given.in", "\ufeff8  1 8\r\n6 5 4 1 2 3 1 1 \r\n\r\n0")
        report = self.stress("lift", source, [*AMPLE, "--input", given])
        self.assertEqual((report["input"], report["cases_tried"], report["legal"]),
                         ("6 1 1\n6 5 4 0 0 0\n0\n", 1, True))
        illegal = self.write("illegal.in", "2 1 3\n1 1\n0\n")
        refusal = self.prunery("stress", "lift", source, "--input", illegal, status=2)
        self.assertIn("not a legal input", refusal.stderr)

    def test_a_case_counts_once_and_the_hunt_ends_when_none_is_left(self):
        source = self.write("my.c", edited("cards/right.c", {}))
        report = self.stress("cards", source, ["--time", 10**6, "--memory-limit", 64], status=0)
        # It would take days if it ran to its time.
        # There are only so many rows of at most 20 cards, and far fewer small ones.
        self.assertLess(report["cases_tried"], 2**21)
        self.assertLess(report["small_cases_tried"], 2**13)
        self.assertEqual((report["legal"], report["lines"], report["repair"]), (None, [], None))

    def test_a_missing_newline_is_not_taken_for_another_fault(self):
        source = edited("lift/right.c", {
            'printf("%d\\n", search());': 'a = search(); printf(a < 0 ? "%d" : "%d\\n", a);'})
        report = self.stress("lift", self.write("my.c", source))
        self.assertEqual(ids(report["diagnosis"])[0], "wrong_layout")

    def test_a_main_that_only_returns_is_told_so(self):
        report = self.stress("lift", self.write("my.c", "int main() { return 0; }"))
        self.assertIn("reads nothing and prints nothing", report["diagnosis"][0]["message"])

    def test_output_that_is_not_utf8_is_escaped(self):
        source = self.write("my.c", '#include <stdio.h>\nint main() { puts("\\xb4\\xf0\\033"); }')
        text = self.prunery("stress", "lift", source, *AMPLE, status=1).stdout
        self.assertIn("\\xb4\\xf0\\x1b", text.lower())
        self.assertIn("not UTF-8", text)


if __name__ == "__main__":
    unittest.main()
