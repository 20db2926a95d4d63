"""`verify`: whole files of solutions. tests/teaching has each kind of faulty witness."""

import json
import unittest

from harness import EXAMPLES, ToolTest

RIGHT = '{"case": 1, "answer": 1, "witness": [3]}\n'
SECOND = '{"case": 2, "answer": null, "witness": null}\n'
# Only a search refutes the length 138.
SEARCHED = """64
1 1 2 6 6 7 7 16 17 18 18 18 18 20 23 24 26 27 31 32 35 37 39 39 40 40 40 41 41 41 42 42 42 42
42 42 43 43 43 43 43 43 43 43 43 43 43 44 44 44 44 44 44 44 45 45 45 46 46 46 46 47 48 50
0
"""


class Verify(ToolTest):
    def verify(self, solutions, status):
        self.write("rows.in", "011\n01\n")
        self.write("flips.json", solutions)
        return self.prunery("verify", "cards", "rows.in", "flips.json", status=status)

    def test_every_sample_is_confirmed(self):
        for sample in EXAMPLES.glob("*.in"):
            with self.subTest(sample.stem):
                solved = self.prunery("solve", sample.stem, sample, "--json").stdout
                result = self.prunery("verify", sample.stem, sample, "-", stdin=solved)
                self.assertRegex(result.stdout, r"^<stdin>: \d cases? confirmed\n$")

    def test_the_layout_of_the_json_does_not_matter(self):
        first = {"witness": [3], "by": {"tool": [1]}, "answer": 1, "case": 1}
        pretty = "\n\n".join(json.dumps(each, indent=2) for each in (first, json.loads(SECOND)))
        self.verify("\ufeff" + pretty.replace("\n", "\r\n"), status=0)

    def test_each_wrong_case_is_named(self):
        result = self.verify(
            RIGHT.replace("[3]", "[2]") + '{"case": 2, "answer": 1, "witness": [5]}', status=1
        )
        self.assertEqual(
            result.stdout,
            "case 1: wrong: the flips leave card 1 face down\n"
            "case 2: wrong: step 1 flips card 5, but the cards are 1 to 2\n"
            "flips.json: 0 cases confirmed, 2 wrong\n",
        )

    def test_the_cases_must_match_one_to_one(self):
        for solutions, complaint in [
            ("", "case 1: wrong: the solutions end"),
            (RIGHT, "case 2: wrong: the solutions end"),
            (RIGHT + RIGHT, "case 2: wrong: the next solution is marked as case 1"),
            (RIGHT + SECOND + SECOND, "case 3: wrong: it has a solution, but the input ends"),
        ]:
            with self.subTest(complaint):
                self.assertIn(complaint, self.verify(solutions, status=1).stdout)

    def test_malformed_json_is_an_error_with_its_place(self):
        for solutions, complaint in [
            ("1\nNO\n", "1:1: case 1: expected a JSON object"),
            (RIGHT + SECOND[:20], "2:21: case 2: malformed JSON"),
            (RIGHT + SECOND + "]", "3:1: expected the end of the solutions"),
            ('{"case": 1, "witness": ' + "[" * 1_000_000, "expected a whole number"),
            ('{"case": 1, "other": ' + "[" * 1_000_000, "nested too deeply"),
            ('{"a": ' * 1_000_000, "nested too deeply"),
            ('{"case": 1, "answer": 1}', 'expected the key "witness"'),
            (RIGHT.replace("[3]", '[3], "witness": [3]'), "comes twice"),
            (RIGHT.replace("[3]", '{"a": 3}'), "expected a list or null"),
            (RIGHT.replace("[3]", '["3"]'), "expected a whole number"),
            (RIGHT.replace("[3]", "[3.5]"), "expected a whole number"),
            (RIGHT.replace("[3]", "[18446744073709551615]"), "expected a whole number"),
            (RIGHT.replace("[3]", "[1e999]"), "malformed JSON"),
            (RIGHT.replace('"answer": 1', '"answer": true'), "expected a whole number"),
            (RIGHT.encode("utf-16"), "UTF-16"),
        ]:
            with self.subTest(complaint):
                result = self.verify(solutions, status=2)
                self.assertRegex(result.stderr, r"^prunery: flips\.json:\d+:\d+: ")
                self.assertIn(complaint, result.stderr)

    def test_a_fault_in_the_input_names_that_file(self):
        self.write("rows.in", "0x1\n")
        result = self.prunery("verify", "cards", "rows.in", "-", stdin=RIGHT, status=2)
        self.assertIn("rows.in:1:2", result.stderr)

    def test_what_is_not_confirmed_is_said(self):
        self.write("grid.in", "1001 1001\n" + "1 " * 1001**2)
        claim = '{"case": 1, "answer": 1, "witness": [[0, 0]]}'
        text = self.prunery("verify", "cheese", "grid.in", "-", stdin=claim, status=3).stdout
        self.assertIn("case 1: could not confirm that the legal witness for 1 is the best", text)
        self.assertIn("0 cases confirmed, 1 confirmed only in part", text)
        self.prunery("verify", "cheese", "grid.in", "-", "--strict", stdin=claim, status=1)

    def test_a_search_is_confirmed_by_its_proof_alone(self):
        self.write("hard.in", SEARCHED)
        claim = json.loads(self.prunery("solve", "sticks", "hard.in", "--json").stdout)
        (search,) = [each for each in claim["refutations"] if each["kind"] == "search"]

        def verify(*options, status):
            arguments = ("verify", "sticks", "hard.in", "-", *options)
            return self.prunery(*arguments, stdin=json.dumps(claim), status=status).stdout

        self.assertEqual(verify("--strict", status=0), "<stdin>: 1 case confirmed\n")
        search["proof"]["steps"].pop()
        self.assertIn("length 138 fails: the proof ends before", verify(status=1))
        search["proof"]["steps"] = [{"step": "stuck", "piece": 50}]
        self.assertIn("length 138 fails: step 1 of the proof is wrong", verify(status=1))
        del search["proof"]
        self.assertIn("could not confirm that length 138 is impossible", verify(status=3))
        verify("--strict", status=1)

    def test_an_unknown_member_may_be_of_any_size(self):
        # Time that grew as the square would be hours here.
        unknown = '{"x": [[' + "{}," * 2_000_000 + "{}]], "
        self.verify(unknown + RIGHT[1:] + SECOND, status=0)

    def test_the_limits_on_one_item_are_said(self):
        self.write("one.in", "1\n1\n0\n")
        for members, complaint in [
            ('[[1]], "refutations": [[' + "0," * 1_000_000, "more than 1,000,000 values"),
            ("[[" + "1," * 10_000_001, "more than 10,000,000 numbers"),
        ]:
            claim = '{"case": 1, "answer": 1, "witness": ' + members
            result = self.prunery("verify", "sticks", "one.in", "-", stdin=claim, status=2)
            self.assertIn(complaint, result.stderr)

    def test_a_long_witness_is_checked_to_its_end(self):
        self.write("row.in", "1" * 300_000)
        solved = self.prunery("solve", "cards", "row.in", "--json").stdout
        self.prunery("verify", "cards", "row.in", "-", stdin=solved)
        spoilt = solved.replace("299999]", "299998]")
        self.prunery("verify", "cards", "row.in", "-", stdin=spoilt, status=1)


if __name__ == "__main__":
    unittest.main()
