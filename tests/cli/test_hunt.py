"""Failures that plain random inputs miss, and what is said when there is less to go on."""

import json
import unittest

from harness import ToolTest
from students import ids

# The hunt's work is counted, and it ends at the first failure.
PATIENT = ["--time", 600, "--no-repair"]
ARRAY = "n in 1..200000\na[n] in 1..10^9\n"


def program(body, prints='printf("%lld\\n", s);'):
    """It reads n and a, runs `body` for each i, and prints s."""
    return f"""#include <stdio.h>
long long a[200005], s;
int main(void) {{
  int n, i, j;
  scanf("%d", &n);
  for (i = 0; i < n; i++) {{
    scanf("%lld", &a[i]);
    {body}
  }}
  {prints}
}}
"""


SUM = program("s += a[i];")
MOST_OF_EACH_CASE = """#include <stdio.h>
int most;
int main(void) {
  int cases, number, n, x;
  scanf("%d", &cases);
  for (number = 1; number <= cases; number++) {
    START
    for (scanf("%d", &n); n > 0; n--) if (scanf("%d", &x) && x > most) most = x;
    printf("Case #%d: %d\\n", number, most);
  }
}
"""


class HuntTest(ToolTest):
    def problem(self, description, reference=None, sample=None):
        (self.folder / "p" / "tests").mkdir(parents=True)
        self.write("p/format.txt", description)
        if reference:
            self.write("p/reference.c", reference)
        if sample:
            self.write("p/tests/sample-1.in", sample[0])
            self.write("p/tests/sample-1.ans", sample[1])

    def stress(self, source, options=PATIENT, status=1, name="my.c"):
        result = self.prunery("stress", "p", self.write(name, source), "--json", *options,
                              status=status)
        return json.loads(result.stdout)

    def test_it_climbs_to_values_that_chance_never_gives(self):
        self.problem("n in 1..8\na[n] in 1..10^9\n", SUM)
        rare = "s += a[i] + (i && a[i] == 31337 && a[i - 1] - a[i] == 4242);"
        self.assertEqual(self.stress(program(rare))["input"], "2\n35579 31337\n")

    def test_it_climbs_to_a_near_tie_of_reals(self):
        self.problem("n in 1..1\na[n] in 1..10^9\n", SUM)
        rare = "{ double root = a[i] / 7.0; s += a[i] + (root > 4321.5 && root < 4321.6); }"
        self.assertEqual(self.stress(program(rare))["input"], "1\n30251\n")

    def test_it_follows_the_branches_of_python(self):
        self.problem("n in 3..4\na[n] in 1..10^9\n", SUM)
        source = ("input()\na = list(map(int, input().split()))\ns = sum(a)\n"
                  "if a[0] == 777:\n    if a[1] == 4242:\n        s += 1\nprint(s)\n")
        self.assertEqual(self.stress(source, name="my.py")["input"], "3\n777 4242 1\n")

    def test_it_takes_rare_words_from_the_validator(self):
        reads = "#include <stdio.h>\n#include <string.h>\nchar s[21];\nint main(void) {\n" \
                'char *end = s + (scanf("%s", s), strlen(s)) - 3;\n'
        self.problem('s is 4..20 of "a-z"\n', reads + 'printf("%d", *end == 112); }',
                     sample=("catpng\n", "1\n"))
        self.write("p/validator.c", reads + 'return strcmp(end, "png") && strcmp(end, "zzq"); }')
        self.assertEqual(self.stress(reads + 'puts("1"); }')["input"], "azzq\n")

    def test_a_timeout_is_told_as_a_pattern_and_its_growth(self):
        self.problem(ARRAY, SUM)
        slow = program("for (j = 0; j <= i; j++) if (*(volatile long long *)&a[j] < 0) s++;"
                       "s += a[i];")
        report = self.stress(slow, [*PATIENT, "--time-limit", 0.1])
        self.assertEqual((report["verdict"], ids(report["diagnosis"])[0]), ("TLE", "growth"))
        self.assertIn("Doubling n makes your program take 4 times",
                      report["diagnosis"][0]["message"])
        self.assertEqual([(each["line"], each["id"]) for each in report["lines"]],
                         [(8, "hot_spot")])
        self.assertRegex(report["pattern"], r"^n = [\d,]+")

    def test_time_that_goes_to_the_library_has_its_line_too(self):
        reads = '#include <stdio.h>\n#include <string.h>\nchar s[2000001];\nint main(void) {\n' \
                'int i = 0;\nscanf("%s", s);\n'
        self.problem('s is 1..2*10^6 of "ab"\n', reads + 'printf("%d", (int)strlen(s)); }')
        slow = reads + 'while (i < strlen(s)) s[i++] ^= 1;\nprintf("%d", i); }'
        report = self.stress(slow, [*PATIENT, "--time-limit", 0.2])
        self.assertEqual([(each["line"], each["id"]) for each in report["lines"]],
                         [(7, "hot_spot")])

    def test_with_no_reference_a_program_is_held_to_its_own_answers(self):
        self.problem("t in 1..50\nt times:\n    n in 1..9\n    a[n] in 1..99\n",
                     sample=("2\n2\n1 2\n1\n5\n", "Case #1: 2\nCase #2: 5\n"))
        leaks = self.stress(MOST_OF_EACH_CASE.replace("START", ""))
        self.assertEqual((leaks["input"], leaks["expected"], ids(leaks["diagnosis"])[0]),
                         ("2\n1\n2\n1\n1\n", "Case #1: 2\nCase #2: 1\n", "state_between_cases"))
        unset = self.stress(MOST_OF_EACH_CASE.replace(
            "START", "int first[2]; first[0] = 0; most = first[cases > 9] & 0xffff;"))
        self.assertEqual(ids(unset["diagnosis"])[0], "unset_variable")
        right = self.stress(MOST_OF_EACH_CASE.replace("START", "most = 0;"), ["--time", 0.1], 3)
        self.assertEqual((right["verdict"], ids(right["unchecked"]), right["lines"]),
                         ("UNSURE", ["no_reference"], []))

    def test_with_no_reference_an_overflow_is_found_with_its_line(self):
        self.problem("n in 1..9\na[n] in 1..10^9\n")
        report = self.stress(program("j = (i ? j : 0) + (int)a[i]; s = j;"))
        self.assertEqual((report["verdict"], report["expected"], report["lines"][0]["line"]),
                         ("RE", None, 8))

    def test_orders_to_one_machine_are_not_taken_for_cases(self):
        self.problem("n in 1..20\nn times:\n    x in 1..99\n", sample=("2\n4\n5\n", "4\n9\n"))
        running_sums = program('printf("%lld\\n", s += a[i]);', "")
        self.assertEqual(self.stress(running_sums, ["--time", 0.1], 3)["verdict"], "UNSURE")

    def test_what_a_judge_might_allow_is_named(self):
        self.problem("n in 1..3\na[n] in 1..9\n",
                     program("s += a[i];", 'printf("Sum %.1f 7\\n", s / 2.0);'))
        for prints, expected in [('"Sum %.4f 7\\n"', "close_reals"),
                                 ('"SUM %.1f 7\\n"', "letter_case"),
                                 ('"7 Sum %.1f\\n"', "other_order")]:
            report = self.stress(program("s += a[i];", f"printf({prints}, s / 2.0);"))
            self.assertIn(expected, ids(report["diagnosis"]))
        other_lines = program("s += a[i];", 'printf("Sum\\n%.1f 7\\n", s / 2.0);')
        report = self.stress(other_lines, ["--time", 0.1], 0)
        self.assertIn("other_line_breaks", ids(report["notes"]))

    def test_input_that_is_never_read_is_named(self):
        self.problem("n in 1..9\na[n] in 1..99\n", SUM)
        report = self.stress('#include <stdio.h>\nint main() { int n; scanf("%d", &n); '
                             'printf("%d\\n", n); }')
        self.assertEqual(ids(report["diagnosis"])[0], "unread_input")
        self.assertIn("from line 2 on", report["diagnosis"][0]["message"])

    def test_a_wrong_idea_is_described(self):
        # The most that items give with no two neighbours taken, against the better parity.
        self.problem("n in 1..9\na[n] in 1..9\n", program(
            "a[i] += i > 1 ? a[i - 2] : 0; if (s > a[i]) a[i] = s; s = a[i];"))
        greedy = program("a[20 + i % 2] += a[i];", 'printf("%lld\\n", a[20 + (a[21] > a[20])]);')
        report = self.stress(greedy, ["--time", 600, "--repair-time", 1])
        self.assertEqual((report["input"], report["changes"]), ("4\n2 1 1 2\n", []))
        self.assertLessEqual({"never_too_large", "only_from_size", "nearest_pass"},
                             set(ids(report["diagnosis"])))

    def test_a_fault_on_one_side_and_only_with_ties_is_described(self):
        # It should count the different items, but counts the changes from one to the next.
        self.problem("n in 1..7\na[n] in 2..9\n", program(
            "for (j = 0; a[j] != a[i]; j++) continue; s += j == i;"))
        report = self.stress(program("s += !i || a[i] != a[i - 1];"),
                             ["--time", 600, "--repair-time", 1])
        self.assertLessEqual({"never_too_small", "only_with_ties"},
                             set(ids(report["diagnosis"])))

    def test_values_that_do_not_matter_are_starred(self):
        self.problem("n in 1..9\na[n] in 1..999\n", program("s += a[i] + (i == 2) * 1234567;"))
        report = self.stress(SUM, ["--time", 600, "--repair-time", 1])
        free, = [each for each in report["diagnosis"] if each["id"] == "free_values"]
        self.assertTrue(free["message"].endswith(": 3 / * * *"), free)

    def test_a_probe_that_cannot_go_on_leaves_the_report(self):
        self.problem("n in 1..9\na[n] in 1..9\n", SUM)
        self.write("p/generator.c", "int main(void) { return 1; }")
        given = self.write("given.in", "1\n1\n")
        report = self.stress(program("s += a[i] + 1;"), [*PATIENT, "--input", given])
        self.assertEqual((report["input"], ids(report["diagnosis"])[0]), ("1\n1\n", "probe_failed"))

    def test_a_draft_blames_no_input_on_which_the_reference_goes_astray(self):
        # The items are meant to be at most n, which the draft does not know.
        reference = program("{ int seen[n + 1]; seen[a[i]] = 1; s += a[i] * seen[a[i]]; }")
        self.problem("draft\nn in 1..3\na[n] in 1..4\n", reference, ("2\n1 2\n", "3\n"))
        report = self.stress(program("if (a[i] <= n) s += a[i];"), ["--time", 0.1], 3)
        self.assertEqual(ids(report["unchecked"]), ["draft", "doubtful_inputs"])
        wrong = self.stress(program("s += a[i] > 2 ? 0 : a[i];"), ["--time", 600])
        self.assertEqual((wrong["legal"], wrong["input"], wrong["lines"][0]["line"]),
                         (False, "3\n1 1 3\n", 8))


if __name__ == "__main__":
    unittest.main()
