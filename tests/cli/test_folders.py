"""Problems as folders and Kattis packages. tests/folder has what needs no command."""

import json
import signal
import subprocess
import unittest
import zipfile

from harness import EXAMPLES, TOOL, ToolTest
from students import NAMED, UNLISTED

PROBLEMS = EXAMPLES / "problems"
FORMAT = "n in 1..50\na[n] in -100..100\n"


def c_program(body):
    """A program that has read the array of FORMAT, and its sum."""
    return f"""#include <stdio.h>
#include <stdlib.h>
int n, a[100000];
int main(void) {{
  long long sum = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &a[i]), sum += a[i];
  {body}
  return 0;
}}
"""


PRINT = 'printf("%lld\\n", sum);'
SPIN = "for (volatile int x = 1; x;) {}"
RIGHT = c_program(PRINT)
WRONG = c_program(f"if (n > 2 && a[1] == a[2]) sum++; {PRINT}")
SAMPLE = {"tests/1.in": "3\n1 2 3\n", "tests/1.ans": "6\n"}
SUM = {"format.txt": FORMAT, "reference.c": RIGHT, **SAMPLE}
EVEN_ONLY = c_program("return n % 2 == 0 ? 42 : 43;")


def flat(text):
    return " ".join(text.split())


class FolderTest(ToolTest):
    def make(self, files, name="p"):
        for path, content in files.items():
            (self.folder / name / path).parent.mkdir(parents=True, exist_ok=True)
            self.write(f"{name}/{path}", content)
        return name

    def stress(self, problem, program, *options, status=1):
        if isinstance(program, str):
            program = self.write("mine.c", program)
        result = self.prunery("stress", problem, program, "--json", "--no-repair", *options,
                              status=status)
        return json.loads(result.stdout)

    def finds_a_failure(self, *arguments):
        """Stops `stress` as soon as it has one: shrinking and diagnosis would take longer."""
        command = [TOOL, "stress", *map(str, arguments), "--events", "--time", "300"]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as hunt:
            phases = (json.loads(line).get("phase") for line in hunt.stderr if line[:1] == b"{")
            found = any(phase in ("hunting_after_timeout", "shrinking") for phase in phases)
            hunt.send_signal(signal.SIGINT)
            hunt.communicate()
        return found

    def refusal(self, *arguments, stdin=""):
        result = self.prunery(*arguments, stdin=stdin, status=2)
        self.assertEqual(result.stdout, "")
        return result.stderr


class Examples(FolderTest):
    def test_each_wrong_program_gets_a_tiny_legal_input(self):
        folders = sorted(path for path in PROBLEMS.iterdir() if path.is_dir())
        self.assertGreaterEqual(len(folders), 6)
        for folder in folders:
            with self.subTest(folder.name):
                found = self.stress(folder, next(folder.glob("wrong.*")))
                self.assertEqual((found["verdict"], found["legal"]), ("WA", True))
                self.assertLessEqual(len(found["input"]), 64, found["input"])
                self.assertNotEqual(found["input"], (folder / "tests/sample-1.in").read_text())
                self.prunery("validate", folder, stdin=found["input"])

    def test_lift_as_a_folder_agrees_with_the_built_in_problem(self):
        cases = self.prunery("gen", PROBLEMS / "lift", "--cases", 50).stdout
        self.assertEqual(self.prunery("solve", PROBLEMS / "lift", stdin=cases).stdout,
                         self.prunery("solve", "lift", stdin=cases).stdout)

    def test_lift_as_a_folder_catches_what_the_built_in_problem_catches(self):
        for student in NAMED + UNLISTED:
            if student.task != "lift":
                continue
            with self.subTest(student.name):
                limits = ["--memory-limit", 16]
                if student.verdict in ("TLE", "MLE"):
                    limits += ["--time-limit", 0.04]
                mine = self.write("my.c", student.source)
                self.assertTrue(self.finds_a_failure(PROBLEMS / "lift", mine, *limits))

    def test_the_checker_takes_any_right_pair(self):
        right = (PROBLEMS / "pair/wrong.c").read_text()
        right = right.replace("if (a[left]", "if (left < right && a[left]")
        self.prunery("judge", PROBLEMS / "pair", self.write("right.c", right))


class Commands(FolderTest):
    def test_gen_validate_and_solve(self):
        self.make(SUM)
        made = self.prunery("gen", "p", "--seed", 5, "--size", 7).stdout
        self.assertEqual(made, self.prunery("gen", "p", "--seed", 5, "--size", 7).stdout)
        n, *values = map(int, made.split())
        self.assertEqual((n, len(values)), (7, 7))
        self.prunery("validate", "p", stdin=made)
        self.assertEqual(self.prunery("solve", "p", stdin=made).stdout, f"{sum(values)}\n")
        self.assertIn(":2:3:", self.prunery("validate", "p", stdin="2\n1 101\n", status=1).stderr)
        self.assertIn(":2:", self.refusal("solve", "p", stdin="2\n1\n"))

    def test_gen_lists_its_families(self):
        self.make(SUM)
        self.assertIn("random", self.prunery("gen", "p", "--family", "help").stdout)
        self.assertIn("random", self.refusal("gen", "p", "--family", "nonesuch"))

    def test_explain_and_verify_say_what_they_lack(self):
        self.make(SUM)
        for command in (["explain", "p", "p/tests/1.in"],
                        ["verify", "p", "p/tests/1.in", "p/tests/1.ans"]):
            self.assertIn("built-in", self.refusal(*command))

    def test_a_built_in_name_wins_over_a_folder(self):
        self.make(SUM, "lift")
        self.prunery("validate", "lift", "lift/tests/1.in", status=1)
        self.prunery("validate", "./lift", "lift/tests/1.in")

    def test_stored_tests_alone(self):
        self.make({"test/deep/sample-1.in": "3\n1 2 2\n", "test/deep/sample-1.out": "5\n"})
        self.prunery("judge", "p", self.write("right.c", RIGHT))
        found = self.stress("p", WRONG)
        self.assertEqual((found["input"], found["legal"]), ("3\n1 2 2\n", True))
        self.assertIn("no reference", self.refusal("solve", "p", stdin="1\n1\n"))
        self.make(SAMPLE, "other")
        self.prunery("judge", "p", "mine.c", "--tests", "other")

    def test_given_tests_under_any_naming(self):
        self.make(SUM)
        self.make({"input1.txt": "3\n1 2 2\n", "output1.txt": "5\n", "notes.md": ""}, "more")
        said = self.prunery("judge", "p", self.write("mine.c", WRONG), "--tests", "more", status=1)
        self.assertIn("not used: notes.md", said.stderr)
        self.write("more/2.ans", "1\n")
        self.assertIn("2.ans", self.refusal("judge", "p", "mine.c", "--tests", "more"))

    def test_a_string_may_be_absent_from_another(self):
        self.make({"format.txt": 'text is 1..9 of "a-z"\nword is 1..9 of "a-z"\n',
                   "reference.c": RIGHT})
        text, word = self.prunery("gen", "p", "--family", "unmatched").stdout.split()
        self.assertEqual((len(text), len(word), set(text) & set(word)), (9, 9, set()))

    def test_a_checker_may_accept_a_far_longer_output(self):
        self.make({**SUM, "checker.c": "int main() { return 0; }"})
        self.prunery("judge", "p", self.write("long.c", c_program('printf("%999999d", 1);')))

    def test_a_far_longer_output_does_not_hide_a_repair(self):
        checker = """#include <stdio.h>
int main(int count, char **names) {
  long long got, right;
  fscanf(fopen(names[2], "r"), "%lld", &got);
  fscanf(fopen(names[3], "r"), "%lld", &right);
  return got != right;
}
"""
        self.make({**SUM, "format.txt": "n in 3..3\na[n] in 1..3\n", "checker.c": checker})
        padded = self.write("padded.c", c_program('printf("%300000lld", sum + 1);'))
        result = self.prunery("stress", "p", padded, "--json", status=1)
        self.assertTrue(json.loads(result.stdout)["repair"])

    def test_no_probe_needs_a_reference(self):
        self.make({"tests/1.in": "2 1 2\n1 1\n0\n", "tests/1.ans": "1\n"})
        self.assertEqual(self.stress("p", "int main() { return 0; }")["expected"], "1\n")
        self.make({"format.txt": "until eof:\n    n in 1..9\n", "tests/1.in": "1\n2\n",
                   "tests/1.ans": "1\n2\n"}, "cases")
        found = self.stress("cases", '#include <stdio.h>\nint main() { puts("1\\n3"); }')
        self.assertNotIn("state_between_cases", str(found["diagnosis"]))

    def test_files_saved_on_windows(self):
        files = {**SUM, "problem.yaml": "name: Sum\nlimits:\n\ttime_limit: 2\n",
                 "format.txt": "\nn in 1..50\t\n\na[n]\tin -100..100\n",
                 "tests/1.in": "3 \n\n1\t2 3\n\n"}
        self.make({name: "\ufeff" + text.replace("\n", "\r\n") for name, text in files.items()})
        self.make(SUM, "plain")
        self.assertEqual(self.stress("p", WRONG)["input"], self.stress("plain", WRONG)["input"])

    def test_the_time_limit_comes_from_problem_yaml(self):
        self.make({**SAMPLE, "problem.yaml": "limits:\n  time_limit: 0.05\n"})
        slow = self.write("slow.c", "#include <time.h>\n"
                          + c_program(f"while (clock() < CLOCKS_PER_SEC / 4) {{}} {PRINT}"))
        self.assertIn("TLE", self.prunery("judge", "p", slow, status=1).stdout)
        self.prunery("judge", "p", slow, "--time-limit", 2)

    def test_a_generator_alone(self):
        generator = r"""#include <stdio.h>
            #include <stdlib.h>
            int main(int count, char** words) {
              int n = 1 + atoi(words[1]) % 9;
              printf("%d\n", n);
              while (n--) printf("7%c", n ? ' ' : '\n');
            }"""
        self.make({"reference.c": RIGHT, "generator.c": generator})
        self.assertEqual(self.prunery("gen", "p", "--seed", 1).stdout, "2\n7 7\n")
        self.assertEqual(self.stress("p", WRONG)["input"], "3\n7 7 7\n")

    def test_a_validator_holds_while_shrinking(self):
        self.make({"format.txt": FORMAT, "reference.c": RIGHT, "validator.c": EVEN_ONLY})
        self.assertEqual(self.stress("p", WRONG)["input"].split()[0], "4")
        self.prunery("validate", "p", stdin="1\n1\n", status=1)


class NobodyElseIsBlamed(FolderTest):
    def test_inputs_that_crash_the_reference_are_left_out(self):
        self.make({**SUM, "reference.c": c_program(f"if (n > 5) abort(); {PRINT}")})
        mine = self.write("mine.c", c_program(f"if (n > 5) return 1; {PRINT}"))
        said = flat(self.prunery("stress", "p", mine, "--time", 0.001, status=3).stdout)
        self.assertRegex(said, r"reference crashed on [\d,]+ tests")

    def test_a_slow_reference_hides_no_crash(self):
        self.make({**SUM, "format.txt": "n in 1..30\na[n] in 1..3\n",
                   "problem.yaml": "limits:\n  time_limit: 0.03\n",
                   "reference.c": c_program(f"if (n > 27) {SPIN} {PRINT}")})
        found = self.stress("p", c_program(f"if (n == 30) abort(); {PRINT}"))
        self.assertEqual((found["verdict"], found["legal"]), ("RE", True))
        said = self.prunery("judge", "p", self.write("right.c", RIGHT), "--time-limit", 2, status=3)
        self.assertIn("too slow", said.stdout)


class Packages(FolderTest):
    LEGACY = {
        "problem.yaml": "name: Sum\nvalidator_flags: float_tolerance 1e-3\n",
        "data/sample/1.in": "2\n1 2\n",
        "data/sample/1.ans": "3\n",
        "submissions/accepted/right.c": RIGHT,
        "input_validators/even/main.c": EVEN_ONLY,
    }

    def zipped(self, name, entries):
        with zipfile.ZipFile(self.folder / name, "w", zipfile.ZIP_DEFLATED) as archive:
            for path, content in entries.items():
                archive.writestr(path, content)
        return name

    def test_a_validator_confirms_what_a_draft_makes(self):
        found = self.stress(self.make(self.LEGACY), WRONG)
        self.assertEqual((found["input"].split()[0], found["legal"]), ("4", True))

    def test_zips_with_and_without_a_top_folder(self):
        near = self.write("near.c", c_program('printf("%.5f\\n", sum + 0.0001);'))
        self.prunery("judge", self.zipped("flat.zip", self.LEGACY), near)
        on_top = {f"sum/{name}": text for name, text in self.LEGACY.items()}
        self.prunery("validate", self.zipped("top.zip", on_top), stdin="1\n1\n", status=1)

    def test_an_output_validator_gets_its_arguments(self):
        checker = r"""#include <stdio.h>
            #include <stdlib.h>
            int main(int count, char** words) {
              int answer, output;
              fscanf(fopen(words[2], "r"), "%d", &answer);
              return scanf("%d", &output) == 1 && abs(output - answer) <= atoi(words[4]) ? 42 : 43;
            }"""
        self.make({**self.LEGACY, "output_validator/check.c": checker,
                   "problem.yaml": "problem_format_version: 2025-09\nname:\n  en: Sum\n",
                   "data/test_group.yaml": "output_validator_args: ['1']\n"})
        self.prunery("judge", "p", self.write("near.c", WRONG))
        self.prunery("judge", "p", self.write("far.c", c_program(f"sum += 2; {PRINT}")), status=1)

    def test_accepted_programs_that_disagree_blame_nobody(self):
        self.make({**self.LEGACY, "format.txt": FORMAT, "submissions/accepted/flawed.c": WRONG})
        result = self.prunery("stress", "p", self.write("right.c", RIGHT), "--time", 0.001)
        self.assertIn("disagree", result.stderr)

    def test_a_zip_cannot_write_outside_its_folder(self):
        for name in ("../" * 20 + str(self.folder / "escaped"), str(self.folder / "escaped")):
            self.refusal("gen", self.zipped("bad.zip", {**self.LEGACY, name: "x"}))
            self.assertFalse((self.folder / "escaped").exists())

    def test_a_damaged_or_oversized_zip_is_refused(self):
        whole = (self.folder / self.zipped("p.zip", self.LEGACY)).read_bytes()
        self.assertIn("cut.zip", self.refusal("gen", self.write("cut.zip", whole[:200])))
        # The first entry in the zip's list now claims 2 GB.
        size = whole.index(b"PK\x01\x02") + 24
        huge = whole[:size] + (2**31).to_bytes(4, "little") + whole[size + 4:]
        self.assertIn("MB", self.refusal("gen", self.write("huge.zip", huge)))


class Drafts(FolderTest):
    def test_a_folder_without_a_description_is_drafted_and_left_unchanged(self):
        self.make({"reference.c": RIGHT, "tests/1.in": "3\n7 2 5\n"})
        self.assertIs(self.stress("p", WRONG)["legal"], False)
        self.assertFalse((self.folder / "p/format.txt").exists())

    def test_a_validator_does_not_confirm_a_written_draft(self):
        self.make({"format.txt": "draft\n" + FORMAT, "reference.c": RIGHT,
                   "validator.c": EVEN_ONLY})
        self.assertIs(self.stress("p", WRONG)["legal"], False)


if __name__ == "__main__":
    unittest.main()
