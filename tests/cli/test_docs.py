"""Runs the examples in the README and the manual, and follows their links.

In a `console` block, a line that starts with "$ " is a command and the lines below it are what it
prints. Three dots stand for any text. The exit status must be that of the verdict shown, or
else 0, unless the command ends in a comment such as "# status 2".
"""

import os
import re
import subprocess
import unittest
from pathlib import Path

from harness import EXAMPLES, ROOT, TOOL, ToolTest

PAGES = [*ROOT.glob("README*.md"), *sorted((ROOT / "docs").glob("*.md"))]


def examples_in(page):
    for block in re.findall(r"(?ms)^```console\n(.*?)^```$", page.read_text()):
        for example in re.split(r"(?m)^\$ ", block)[1:]:
            command, _, output = example.partition("\n")
            yield command, output


def status_shown_by(output):
    if re.search(r"(?m)^(WA|TLE|MLE|RE|OLE|CE) ", output):
        return 1
    return 3 if re.search(r"(?m)^UNSURE ", output) else 0


class Docs(ToolTest):
    def test_examples_print_what_they_show(self):
        path = f"{Path(TOOL).parent}{os.pathsep}{os.environ['PATH']}"
        commands_run = 0
        for page in PAGES:
            folder = self.folder / page.stem
            (folder / "scripts").mkdir(parents=True)
            (folder / "scripts" / "run").symlink_to(TOOL)
            (folder / "examples").symlink_to(EXAMPLES)
            for command, shown in examples_in(page):
                result = subprocess.run(
                    ["bash", "-c", command],
                    cwd=folder,
                    env={**os.environ, "PATH": path},
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.STDOUT,
                    text=True,
                )
                commands_run += 1
                pattern = re.sub(r"(?<!\\\.)(\\\.){3}(?!\\\.)", ".*", re.escape(shown))
                with self.subTest(page=page.name, command=command):
                    if not re.fullmatch(pattern, result.stdout, re.DOTALL):
                        self.assertEqual(shown, result.stdout)
                    stated = re.search(r"# status (\d)$", command)
                    self.assertEqual(result.returncode,
                                     int(stated[1]) if stated else status_shown_by(shown))
        self.assertGreater(commands_run, 10)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for link in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text()):
                self.assertTrue((page.parent / link).exists(), f"{page.name} links to {link}")


if __name__ == "__main__":
    unittest.main()
