"""Problem packages: their shape, their programs' verdicts, and how they are written."""

import os
import re
import resource
import signal
import subprocess
import unittest
import zipfile

from harness import TOOL, ToolTest

# Every framing and dialect is among these. The slow submissions take seconds each, so a plain
# run checks one package's programs, and CI all of them.
ALL_TASKS = "lift cheese escape cards sticks uva10259 luogu1135 poj3185 cerc95 luogu1120".split()
TASKS_TO_COMPILE = ALL_TASKS if os.environ.get("PRUNERY_ALL_PACKAGES") else ALL_TASKS[:1]


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def limit(kind, amount):
    resource.setrlimit(kind, (amount, amount))


class Export(ToolTest):
    def export(self, name, *options, task="lift", status=0):
        self.result = self.prunery("export", task, "-o", name, *options, status=status)
        return self.folder / name

    def compile(self, source):
        program = self.folder / source.stem
        subprocess.run(["g++", "-std=c++17", "-O2", "-static", source, "-o", program], check=True)
        return program

    def verdicts(self, program, package, memory):
        """As the verifiers run it: address space limited, and twice the time to be sure of TLE."""

        def confine():
            limit(resource.RLIMIT_CORE, 0)
            limit(resource.RLIMIT_AS, memory << 20)
            resource.setrlimit(resource.RLIMIT_CPU, (2, 3))

        for test in sorted(package.glob("data/*/*.in")):
            with test.open() as stdin:
                run = subprocess.run(program, stdin=stdin, capture_output=True, preexec_fn=confine)
            if run.returncode != 0:
                slow = run.returncode == -signal.SIGXCPU
                yield "time_limit_exceeded" if slow else "run_time_error"
            elif run.stdout != test.with_suffix(".ans").read_bytes():
                yield "wrong_answer"

    def test_every_program_gets_its_folders_verdict(self):
        for task in TASKS_TO_COMPILE:
            package = self.export(task, task=task)
            memory = int(re.search(r"memory: (\d+)", (package / "problem.yaml").read_text())[1])
            validator = self.compile(package / "input_validators" / "validate.cpp")
            for test in package.glob("data/*/*.in"):
                self.assertEqual(subprocess.run(validator, input=test.read_bytes()).returncode, 42)
            spoilt = (package / "data/sample/sample1.in").read_bytes().replace(b"\n", b" \n")
            run = subprocess.run(validator, input=spoilt, capture_output=True)
            self.assertEqual((run.returncode, b"found a space" in run.stderr), (43, True))
            sources = sorted(package.glob("submissions/*/*.cpp"))
            self.assertGreaterEqual(len(sources), 3)
            for source in sources:
                with self.subTest(task=task, submission=source.name):
                    failures = self.verdicts(self.compile(source), package, memory)
                    self.assertEqual(next(failures, "accepted"), source.parent.name)

    def test_each_format_has_its_files(self):
        for task in ALL_TASKS[:5]:
            legacy = contents(self.export(task, task=task))
            modern = contents(self.export(task + "2", "--format", "2025-09", task=task))
            self.assertIn(b"\\problemname{", legacy["problem_statement/problem.en.tex"])
            self.assertNotRegex(modern["statement/problem.en.tex"], rb"`|<=|[^\\]#")
            self.assertIn(legacy["data/sample/sample1.in"], legacy["problem.md"])
            self.assertIn(legacy["data/sample/sample1.in"], legacy["problem.html"])
            self.assertRegex(legacy["domjudge-problem.ini"], rb"^timelimit = [13]\n$")
            self.assertNotIn(b"time_limit", legacy["problem.yaml"])
            self.assertRegex(
                modern["problem.yaml"],
                rb"(?s)^problem_format_version: 2025-09\nuuid: [-0-9a-f]{36}\nname: .*time_limit: ",
            )
            for files, description in ((legacy, ".desc"), (modern, ".yaml")):
                for name, text in files.items():
                    self.assertTrue(text.endswith(b"\n") and b"\r" not in text, name)
                    if name.endswith(".in"):
                        self.assertRegex(name, r"/[a-z]+\d+\.in$")
                        self.assertIn(name[:-3] + description, files)

    def test_a_zip_holds_the_folder_and_is_the_same_each_time(self):
        first = self.export("first.zip")
        self.assertEqual(first.read_bytes(), self.export("second.zip").read_bytes())
        with zipfile.ZipFile(first) as archive:
            zipped = {name: archive.read(name) for name in archive.namelist()}
        self.assertEqual(zipped, contents(self.export("new/parent/lift/")))

    def test_a_seed_changes_the_secret_tests_alone(self):
        usual = contents(self.export("usual"))
        fresh = contents(self.export("fresh", "--seed", "7"))
        changed = {name for name in usual if usual[name] != fresh.get(name)}
        self.assertGreater(len(changed), 10)
        self.assertEqual({os.path.dirname(name) for name in changed}, {"data/secret"})

    def test_only_force_replaces_and_never_a_foreign_folder(self):
        before = contents(self.export("lift"))
        self.assertEqual(contents(self.export("lift", "--seed", "7", status=2)), before)
        self.assertIn("--force", self.result.stderr)
        self.assertNotIn("problem.md", contents(self.export("lift", "--force", "--format=2025-09")))
        self.write("taken.zip", "mine")
        self.assertEqual(self.export("taken.zip", status=2).read_text(), "mine")
        (self.folder / "notes").mkdir()
        self.write("notes/today", "mine")
        self.assertEqual(contents(self.export("notes", "--force", status=2)), {"today": b"mine"})

    def test_a_failed_write_leaves_what_was_there(self):
        def fill_the_disk():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            limit(resource.RLIMIT_FSIZE, 5000)

        self.export("old")
        self.export("old.zip")
        before = contents(self.folder)
        for name in ("old", "old.zip", "new", "new.zip"):
            command = [TOOL, "export", "cards", "--force", "-o", self.folder / name]
            run = subprocess.run(command, capture_output=True, preexec_fn=fill_the_disk)
            self.assertEqual((run.returncode, b"cannot write" in run.stderr), (2, True), run.stderr)
            self.assertEqual(sorted(os.listdir(self.folder)), ["old", "old.zip"])
            self.assertEqual(contents(self.folder), before)

    def test_a_name_that_the_verifiers_refuse_gets_a_warning(self):
        self.export("Day-1")
        self.assertIn("a-z and 0-9", self.result.stderr)


if __name__ == "__main__":
    unittest.main()
