import hashlib
import re
import unittest

from harness import ToolTest

PROBLEMS = ["cheese", "escape", "lift", "cards", "sticks"]
# A seed must give the same bytes on every platform.
PINNED = {
    "cheese": "a7d3cd2cc16f8d40",
    "escape": "04e99b6360aeb692",
    "lift": "8c61a57e67f831d7",
    "cards": "552120180372d7ac",
    "sticks": "fd7cfd7ba6a543b7",
}


class GenTest(ToolTest):
    def families(self, problem):
        """Those in the help that the problem's first judge has."""
        help_text = self.prunery("gen", "--help").stdout
        section = help_text.split(f"Families of {problem},")[1].split("\n", 1)[1]
        names = re.findall(r"^  (\S+)", re.split(r"^\S", section, flags=re.M)[0], flags=re.M)
        return [name for name in names if name != "overlong"]

    def test_every_family_is_legal_and_its_bytes_are_pinned(self):
        digests = {}
        for problem in PROBLEMS:
            digest = hashlib.sha256()
            for family in self.families(problem):
                text = self.prunery("gen", problem, "--family", family, "--cases", 5).stdout
                self.prunery("validate", problem, stdin=text)
                digest.update(text.encode())
            digests[problem] = digest.hexdigest()[:16]
        self.assertEqual(digests, PINNED)

    def test_each_judge_gets_its_own_framing(self):
        for task in ["uva10259", "luogu1135", "poj3185", "cerc95", "luogu1120"]:
            self.prunery("validate", task, stdin=self.prunery("gen", task).stdout)

    def test_the_seed_changes_the_file(self):
        files = {self.prunery("gen", "lift", "--seed", seed).stdout for seed in [0, 1, 1, 2]}
        self.assertEqual(len(files), 3)

    def test_size_may_pass_the_judges_limit(self):
        for problem in PROBLEMS:
            for family in self.families(problem):
                text = self.prunery("gen", problem, "--family", family, "--size", 301).stdout
                self.prunery("validate", problem, stdin=text, status=1)
                if problem != "sticks":
                    self.prunery("solve", problem, stdin=text)

    def test_refusals_name_the_cause(self):
        for arguments, cause in [
            (["lift", "--family", "maze"], "its families are random, tiny"),
            (["poj3185", "--family", "unsolvable"], "no family"),
            (["escape", "--cases", 101], "at most 100 cases"),
            (["luogu1135", "--cases", 2], "at most 1 case"),
            (["cheese", "--size", 10**9], "at most 16,000"),
            (["cheese", "--size", 0], "1 or more"),
        ]:
            result = self.prunery("gen", *arguments, status=2)
            self.assertIn(cause, result.stderr)
            self.assertEqual(result.stdout, "")


if __name__ == "__main__":
    unittest.main()
