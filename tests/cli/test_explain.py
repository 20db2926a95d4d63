"""`explain`: choosing cases, and writing files. tests/page plays the page in a browser."""

import resource
import signal
import subprocess
import unittest
from xml.etree import ElementTree

from harness import EXAMPLES, TOOL, ToolTest

FORCED_AWAY = "1\n4 4\n####\n##.#\n#@..\n####\n"


def words_of(svg):
    return " ".join(ElementTree.parse(svg).getroot().itertext())


class Explain(ToolTest):
    def test_the_turn_that_loses_the_exit_is_shown(self):
        text = self.prunery("explain", "escape", stdin=FORCED_AWAY).stdout
        self.assertIn("Case 1: No way out", text)
        self.assertIn("  2 ### @  >! x\n", text)
        self.assertIn("at (2,2) heading east, with the exit (2,3) straight ahead", text)
        self.assertNotIn("\x1b", text)

    def test_each_shorter_length_has_its_reason(self):
        text = self.prunery("explain", "sticks", stdin="4\n4 3 3 2\n").stdout
        self.assertIn("2 sticks of length 6", text)
        self.assertRegex(text, r"\nNot 4: \w")

    def test_one_case_can_be_chosen(self):
        sample = EXAMPLES / "cards.in"
        self.assertEqual(self.prunery("explain", "cards", sample).stdout.count("Case "), 2)
        text = self.prunery("explain", "cards", sample, "--case", 2).stdout
        self.assertRegex(text, r"^Case 2: All face up in 1 flip\n")
        result = self.prunery("explain", "cards", sample, "--case", 3, status=2)
        self.assertIn("has 2 cases", result.stderr)

    def test_a_picture_says_which_case_it_shows(self):
        result = self.prunery("explain", "escape", EXAMPLES / "escape.in", "-o", "a.SVG")
        self.assertIn("the first of 2 cases", result.stderr)
        self.assertIn("Out in 31 steps", words_of(self.folder / "a.SVG"))

    def test_large_cases_are_summarised(self):
        for name, text in {
            "cheese": "300 5\n" + "1 " * 90_000,
            "escape": "1\n300 300\n" + "\n".join(["." * 300] * 299 + ["@" + "." * 299]),
            "lift": "5000 1 5000\n" + "1 " * 5000,
            "cards": "1" * 5000,
            "sticks": "5000\n" + "7 " * 5000,
        }.items():
            with self.subTest(name):
                summary = self.prunery("explain", name, stdin=text).stdout
                self.assertIn("too large to draw", " ".join(summary.split()))
                self.assertLess(len(summary), 800)
                self.prunery("explain", name, "-o", "a.svg", stdin=text)
                self.assertIn("too large to draw", words_of(self.folder / "a.svg"))

    def test_cases_outside_the_usual_rules(self):
        self.assertIn("above the top", self.prunery("explain", "lift", stdin="2 1 9 1 1").stdout)
        self.assertIn("answer is 0", self.prunery("explain", "cerc95", stdin="1 60").stdout)

    def test_a_file_name_stays_text(self):
        for name, shown in [('<b>&".in', '<b>&".in'), ("a\x1b[1m\udcff.in", r"a\x1b[1m\xff.in")]:
            self.prunery("explain", "cards", self.write(name, "011\n"), "-o", "a.svg")
            self.assertIn(shown, words_of(self.folder / "a.svg"))

    def test_the_page_is_bounded_and_says_so(self):
        result = self.prunery("explain", "cards", "-o", "a.html", stdin="0110\n" * 1000)
        page = (self.folder / "a.html").read_text()
        note = f"leaves out the last {1000 - page.count('<option>Case')} cases"
        self.assertIn(note, page)
        self.assertIn(note, result.stderr)
        self.assertLess(len(page), 4_100_000)

    def test_a_failure_keeps_the_old_file(self):
        def limit_file_size():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

        old = self.write("a.svg", "old")
        self.prunery("explain", "cards", "-o", old, stdin="01x\n", status=2)
        self.prunery("explain", "cards", "-o", old, stdin="", status=2)
        result = subprocess.run(
            [TOOL, "explain", "cards", "-o", old],
            input=b"01\n", capture_output=True, preexec_fn=limit_file_size, check=False,
        )
        self.assertEqual(result.returncode, 2)
        self.assertIn(b"cannot write", result.stderr)
        self.assertEqual(old.read_text(), "old")
        self.assertEqual(list(self.folder.iterdir()), [old])

    def test_bad_output_names(self):
        for name, complaint in ("a.png", ".svg or .html"), ("no/a.svg", "cannot write no/a.svg"):
            result = self.prunery("explain", "cards", "-o", name, stdin="01\n", status=2)
            self.assertIn(complaint, result.stderr)


if __name__ == "__main__":
    unittest.main()
