"""Problem packages: their shape, their programs' verdicts, and how they are written."""

import os
import re
import resource
import signal
import subprocess
import unittest
import zipfile
from xml.etree import ElementTree

from harness import TOOL, ToolTest

# Every framing and dialect is among these. The slow submissions take seconds each, so a plain run
# checks one package's programs. PRUNERY_ALL_PACKAGES asks for all.
ALL_TASKS = "lift cheese escape cards sticks uva10259 luogu1135 poj3185 cerc95 luogu1120".split()
TASKS_TO_COMPILE = ALL_TASKS if os.environ.get("PRUNERY_ALL_PACKAGES") else ALL_TASKS[:1]
INCLUDE = re.compile(r"(?m)^#include <.*>\n")

HALVES = {
    "format.txt": "n in 2..50\na[n] in 1..99 distinct\nrequire sum(a) > 3  # )format\"\n",
    "reference.c": '#include <stdio.h>\nint main(void) { int n; scanf("%d", &n);\n'
                   '  printf("%d %d\\n", n / 2, n - n / 2); return 0; }\n',
    "statement.md": "# Halves & <more>\n\nSplit $n_1 < 5$ in two: 100% `a]]>b`.\n\n"
                    "## Input\n\nAn array.\n\n## Output\n\nTwo numbers.\n",
    "problem.yaml": "limits:\n  time_limit: 1.5\n",
    "tests/1.in": "3\n1 2 3\n",
    "tests/1.ans": "1 2\n",
}
ANY_SPLIT = """#include <stdio.h>
#include <stdlib.h>
int main(int count, char** files) {
  int a, b, *n = malloc(sizeof *n);
  fscanf(fopen(files[1], "r"), "%d", n);
  return count == 4 && fscanf(fopen(files[2], "r"), "%d %d", &a, &b) == 2 && a + b == *n ? 0 : 1;
}
"""


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def limit(kind, amount):
    resource.setrlimit(kind, (amount, amount))


class Export(ToolTest):
    def export(self, name, *options, task="lift", status=0):
        self.result = self.prunery("export", task, "-o", name, *options, status=status)
        return self.folder / name

    def halves(self, **more):
        (self.folder / "halves/tests").mkdir(parents=True, exist_ok=True)
        for name, text in {**HALVES, **more}.items():
            self.write(f"halves/{name}", text)
        return "./halves"

    def compile(self, source, *options):
        program = source.with_suffix("")
        subprocess.run(["g++", "-std=c++17", *options, "-static", source, "-o", program],
                       check=True)
        return program

    def compile_together(self, sources, *options):
        """A command for each. Those with the same includes share a build, a namespace each."""
        groups, commands = {}, {}
        for source in sources:
            includes = frozenset(INCLUDE.findall(source.read_text()))
            groups.setdefault(includes, []).append(source)
        for includes, group in groups.items():
            text = "".join(sorted(includes))
            for index, source in enumerate(group):
                text += f"namespace p{index} {{\n{INCLUDE.sub('', source.read_text())}}}\n"
            mains = ", ".join(f"p{index}::main" for index in range(len(group)))
            text += f"int (*mains[])() = {{{mains}}};\n"
            text += "int main(int, char** words) { return mains[*words[1] - 'A'](); }\n"
            program = self.compile(self.write(f"all{len(os.listdir(self.folder))}.cpp", text),
                                   *options)
            for index, source in enumerate(group):
                commands[source] = [program, chr(ord("A") + index)]
        return commands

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
        packages = [self.export(task, task=task) for task in TASKS_TO_COMPILE]

        def sources(pattern):
            return [path for package in packages for path in sorted(package.glob(pattern))]

        # A wrong answer is as wrong without optimisation. Hydro's default is C++14.
        commands = self.compile_together(
            sources("input_validators/*.cpp") + sources("submissions/wrong_answer/*"))
        commands |= self.compile_together(sources("submissions/[rt]*/*"), "-O2")
        for source in sources("submissions/accepted/*"):
            commands[source] = self.compile(source, "-O2", "-std=c++14")
        for package in packages:
            memory = int(re.search(r"memory: (\d+)", (package / "problem.yaml").read_text())[1])
            validator = commands[package / "input_validators" / "validate.cpp"]
            for test in package.glob("data/*/*.in"):
                self.assertEqual(subprocess.run(validator, input=test.read_bytes()).returncode, 42)
            spoilt = (package / "data/sample/sample1.in").read_bytes().replace(b"\n", b" \n")
            run = subprocess.run(validator, input=spoilt, capture_output=True)
            self.assertEqual((run.returncode, b"found a space" in run.stderr), (43, True))
            submissions = sorted(package.glob("submissions/*/*.cpp"))
            self.assertGreaterEqual(len(submissions), 3)
            for source in submissions:
                with self.subTest(task=package.name, submission=source.name):
                    failures = self.verdicts(commands[source], package, memory)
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
            self.assertIn(b"uuid: ", legacy["problem.yaml"])
            seconds = int(legacy["domjudge-problem.ini"].split()[-1])
            self.assertLessEqual(seconds * sum(name.endswith(".in") for name in legacy), 60)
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
        changed.remove("problem.yaml")  # Other tests get another uuid.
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

    def test_importers_quirks(self):
        self.assertIn(b"space_change_sensitive",
                      contents(self.export("blank", task="uva10259"))["problem.yaml"])
        self.assertNotIn(b"space_change", contents(self.export("small"))["problem.yaml"])
        self.assertIn("Java cannot start", self.result.stderr)
        roomy = contents(self.export("roomy", "--memory-limit", "256"))
        self.assertEqual((b"memory: 256" in roomy["problem.yaml"], self.result.stderr), (True, ""))

    def test_fps_holds_several_problems(self):
        file = self.export("week.xml", "--format=fps", task=f"cards,{self.halves()}")
        root = ElementTree.parse(file).getroot()
        self.assertEqual(root.get("version"), "1.2")
        cards, halves = root.findall("item")
        for item, seconds in ((cards, 3), (halves, 2)):
            self.assertEqual(item.findtext("time_limit"), str(seconds))
            tags = [node.tag for node in item if node.tag.startswith("test_")]
            self.assertEqual(tags, ["test_input", "test_output"] * (len(tags) // 2))
            self.assertIn(len(tags) // 2, range(10, 60 // seconds + 1))
        for given, answer in zip(cards.findall("test_input"), cards.findall("test_output")):
            self.assertEqual(self.prunery("solve", "cards", stdin=given.text).stdout, answer.text)
        self.assertEqual(halves.findtext("title"), "Halves & <more>")
        self.assertIn("$n_1 &#60; 5$", halves.findtext("description"))
        self.assertEqual(halves.findtext("input"), "<p>An array.</p>\n")
        self.assertEqual(halves.findtext("sample_input"), HALVES["tests/1.in"])
        self.export("two.zip", task="lift,cards", status=2)

    def test_luogu_is_flat_and_scores_100(self):
        with zipfile.ZipFile(self.export("l.zip", "--format=luogu", task=self.halves())) as archive:
            names, config = set(archive.namelist()), archive.read("config.yml").decode()
        tests = re.findall(r"(\d+)\.in:\n  timeLimit: 1500\n  memoryLimit: 262144\n  score: (\d+)",
                           config)
        self.assertEqual(sum(int(score) for _, score in tests), 100)
        pairs = {f"{number}.{end}" for number, _ in tests for end in ("in", "out")}
        self.assertEqual(names, pairs | {"config.yml"})

    def test_a_folders_format_becomes_a_validator(self):
        # Its build takes long, so Prunery's own serves: that one is kept for the next test.
        package = self.export("out", task=self.halves())
        # BAPCtools takes these letters for a call of the C library's generator.
        self.assertNotIn("rand()", (package / "input_validators/format.cpp").read_text())
        for test in package.glob("data/*/*.in"):
            self.prunery("validate", package, test)
        for text in ("2\n5 5\n", "2\n1 2\n", "2\n5 100\n", "2\n5 6 \n", "2\n5 6\n7\n"):
            said = self.prunery("validate", package, stdin=text, status=1).stderr
            self.assertIn("format.cpp rejects this input (exit status 43", said)

    def test_a_checker_works_in_each_judges_way(self):
        task = self.halves(**{"checker.c": ANY_SPLIT})
        kattis = self.export("out", task=task) / "output_validators/check"
        subprocess.run(kattis / "build", check=True, capture_output=True)
        item = ElementTree.parse(self.export("out.xml", "--format=fps", task=task)).find("item")
        hustoj = self.compile(self.write("spj.c", item.findtext("spj")), "-w", "-xc")
        package = self.export("luogu", "--format=luogu", task=task)
        self.assertIn("The checker is C", self.result.stderr)
        luogu = self.compile(package / "checker.cpp", "-w", "-std=c++14")
        given, answer = (self.folder / "halves/tests" / name for name in ("1.in", "1.ans"))
        for text, wrong in (("3 0\n", 0), ("3 1\n", 1)):
            output = self.write("output", text)
            statuses = [subprocess.run(command, input=text.encode()).returncode for command in (
                [kattis / "run", given, answer, self.folder],
                [hustoj, given, answer, output],
                [luogu, given, output, answer])]
            self.assertEqual(statuses, [42 + wrong, wrong, wrong])

    def test_a_sample_with_a_leading_zero_is_illegal_or_there_is_a_warning(self):
        sample = self.export("cards", "--format=2025-09", task="cards") / "data/sample/sample1"
        text = sample.with_suffix(".in").read_text()
        self.prunery("validate", "cards", stdin="0" + text, status=1)
        self.assertEqual(self.prunery("solve", "cards", stdin=text).stdout,
                         sample.with_suffix(".ans").read_text())
        task = self.halves(**{"format.txt": 's is 1..9 of "0123"\n', "tests/1.in": "3\n"})
        self.export("bits", "--format=2025-09", task=task)
        self.assertIn("leading_zero", self.result.stderr)

    def test_a_statement_brings_no_commands_into_latex(self):
        risky = [r"$\input{a}$", r"$$x\include{a}$$", r"`$x$\input{a}$y$`", "$^^5cinput{a}$",
                 r"$\begin{filecontents}{a}$", r"$\csname input\endcsname{a}$", r"$\\\input{a}$",
                 "```\n\\end{verbatim}\\input{a}\n```", r"\input{a}", r"[x](\input{a})",
                 r"# \input{a}"]
        fine = r"$1 \le a_i \le 2 \times 10^5, \begin{cases} \{x\} \\y \end{cases}$"
        task = self.halves(**{"statement.md": "\n\n".join([r"# \input{a}", *risky, fine])})
        latex = (self.export("out", task=task) / "problem_statement/problem.en.tex").read_text()
        self.assertNotRegex(latex, r"\\(input|include|csname|begin\{file|end\{verb)|\^\^")
        self.assertIn(fine, latex)
        self.assertIn("\\include is not known to be harmless", self.result.stderr)

    def test_judges_that_compare_lines_get_a_warning(self):
        for style in ("luogu", "fps"):
            self.export(style, "--format", style, task=self.halves())
            self.assertIn("compare whole lines", " ".join(self.result.stderr.split()))
        self.export("lift", "--format=luogu")
        self.assertEqual(self.result.stderr, "")

    def test_file_io_is_set_or_there_is_a_warning(self):
        task = self.halves(**{"problem.yaml": "io: split\n"})
        (self.folder / "halves/reference.c").unlink()
        for style in ("legacy", "2025-09", "fps", "luogu"):
            self.export(style, "--format", style, task=task)
            self.assertIn("split.in and split.out", " ".join(self.result.stderr.split()))
        self.assertEqual(contents(self.folder / "legacy")["testdata/config.yaml"],
                         b"filename: split\n")

    def test_a_test_without_an_answer_is_left_out_with_a_warning(self):
        task = self.halves(**{"reference.c": HALVES["reference.c"].replace(
            "printf", "if (n > 40) return *(volatile int*)0;\nprintf")})
        files = contents(self.export("out", "--format=luogu", task=task))
        self.assertRegex(self.result.stderr, r"\d+ tests are left out")
        self.assertLessEqual(
            max(int(text.split()[0]) for name, text in files.items() if name.endswith(".in")), 40)

    def test_a_package_can_be_exported_again(self):
        first = contents(self.export("first", "--format=luogu", task=self.halves()))
        self.export("kattis.zip", "--format=2025-09", task="./halves")
        again = contents(self.export("again", "--format=luogu", task="kattis.zip"))
        # Its tests are stored tests now, so changed copies of them follow.
        del first["config.yml"]
        self.assertEqual({name: again[name] for name in first}, first)
        inputs = [text for name, text in again.items() if name.endswith(".in")]
        self.assertEqual(len(set(inputs)), len(inputs))

    def test_a_draft_gives_only_stored_tests(self):
        task = self.halves(**{"format.txt": "draft\n" + HALVES["format.txt"]})
        files = contents(self.export("out", "--format=luogu", task=task))
        self.assertEqual(set(files), {"1.in", "1.out", "config.yml"})
        self.assertIn("draft", self.result.stderr)

    def test_no_source_or_input_is_replaced(self):
        task = self.halves()
        self.export("kattis")
        self.write("my.cpp", "mine")
        before = contents(self.folder)
        for name in ("halves", "halves/tests/1.in", "halves/format.txt", "my.cpp", "."):
            for style in ("legacy", "fps"):
                self.export(name, "--force", "--format", style, task=task, status=2)
        self.export("halves", "--force", status=2)
        self.export("kattis", "--force", task="./kattis", status=2)
        self.assertEqual(contents(self.folder), before)

    def test_a_name_that_the_verifiers_refuse_gets_a_warning(self):
        self.export("Day-1")
        self.assertIn("a-z and 0-9", self.result.stderr)


if __name__ == "__main__":
    unittest.main()
