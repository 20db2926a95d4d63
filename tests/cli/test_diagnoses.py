"""Every known mistake and every probe, on programs with that fault and on those without it."""

import json
import re
import subprocess
import unittest

from harness import ROOT, ToolTest
from students import AMPLE, NAMED, PROGRAMS, UNLISTED, ids

KNOWN_MISTAKES = {name for path in ROOT.glob("src/builtin/*/mistakes.cpp")
                  for name in re.findall(r'\.id = "(\w+)"', path.read_text())}
PROBES = {name for path in ROOT.glob("src/diagnose/probes/*.cpp")
          for name in re.findall(r'(?:\{\s*|\? |: )"([a-z_]+)"(?=,\s+(?:tr|slow)\b| :)',
                                 path.read_text())} - {"trait"}  # That is a gap in a message.
# The slow programs need a hundred times these limits, or never end.
TIGHT = ["--time-limit", 0.1, "--memory-limit", 16, "--no-repair"]
# All others fail a test of the suite, which is run whatever --time says.
PASS_THE_SUITE = {"retries_exact_fit", "harder_than_known_data"}


def is_slow(student):
    return student.verdict in ("TLE", "MLE")


def options_for(student):
    if not is_slow(student):
        return AMPLE
    return [*TIGHT, "--time", 300 if student.name in PASS_THE_SUITE else 0.001]


class Diagnoses(ToolTest):
    def names_for(self, student):
        """Also checks that the input is small and legal, and that `expected` is its answer."""
        result = self.prunery("stress", student.task, self.write("my.c", student.source), "--json",
                              *options_for(student), status=1)
        report = json.loads(result.stdout)
        self.assertIn(report["verdict"], ["TLE", "MLE"] if is_slow(student) else [student.verdict])
        self.prunery("validate", student.task, stdin=report["input"])
        self.assertEqual(self.prunery("solve", student.task, stdin=report["input"]).stdout,
                         report["expected"])
        if student.verdict == "WA" and student.name in KNOWN_MISTAKES:
            self.assertLessEqual(len(report["input"]), 120)
        return [name for name in ids(report["diagnosis"]) if name in KNOWN_MISTAKES | PROBES]

    def test_listed_mistakes_are_caught_shrunk_and_named(self):
        for student in NAMED:
            with self.subTest(f"{student.task} {student.name}"):
                self.assertEqual(self.names_for(student), [student.name])

    def test_other_faults_are_caught_and_get_no_false_name(self):
        for student in UNLISTED:
            with self.subTest(f"{student.task} {student.name}"):
                self.assertLessEqual(set(self.names_for(student)),
                                     {"only_at_limit", "only_when_large"})

    def test_a_program_that_fails_only_once_on_each_input_is_unstable(self):
        # An executable is not confined, so it can remember what it has seen.
        program = self.write("my.sh", f"""#!/bin/sh
            input=$(cat)
            seen={self.folder}/seen-$(echo "$input" | cksum | tr -d ' ')
            echo >>"$seen"
            [ "$(wc -l <"$seen")" -lt 4 ] || exec {self.folder}/right <<END
$input
END
            echo 999""")
        program.chmod(0o755)
        subprocess.run(["gcc", "-w", PROGRAMS / "lift/right.c", "-o", self.folder / "right"],
                       check=True)
        given = self.write("given.in", "1 1 1\n0\n0\n")
        result = self.prunery("stress", "lift", program, "--json", "--input", given, *AMPLE,
                              status=1)
        self.assertEqual(ids(json.loads(result.stdout)["diagnosis"]), ["unstable"])

    def test_none_is_left_out(self):
        # Those that need a problem folder are in test_hunt.py.
        of_folders = (ROOT / "tests/cli/test_hunt.py").read_text()
        tested_apart = {"unstable", "breaks_on_crlf",
                        *(name for name in PROBES if f'"{name}"' in of_folders)}
        self.assertEqual({student.name for student in NAMED} | tested_apart,
                         KNOWN_MISTAKES | PROBES)


if __name__ == "__main__":
    unittest.main()
