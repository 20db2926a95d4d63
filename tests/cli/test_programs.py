"""Programs in each language and on other machines, and what a run may not inherit."""

import json
import os
import shutil
import unittest
import venv
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

from harness import ToolTest
from students import ids

IN_C = '#include <stdio.h>\nint main(void) {\n  int a, b;\n  scanf("%d %d", &a, &b);\n' \
       '  printf("%d\\n", a + b);\n  return 0;\n}\n'
IN_JAVA = "public class Sum { public static void main(String[] words) {\n" \
          "java.util.Scanner in = new java.util.Scanner(System.in);\n" \
          "System.out.println(in.nextInt() + in.nextInt()); } }\n"


def c_that(first_does, before=""):
    return before + "\n" + IN_C.replace("int a, b;", "int a, b; " + first_does)


class ProgramTest(ToolTest):
    def setUp(self):
        super().setUp()
        self.enterContext(mock.patch.dict(os.environ))
        self.first_path = os.environ["PATH"]
        (self.folder / "p/tests").mkdir(parents=True)
        for number in range(1, 3):
            self.write(f"p/tests/{number}.in", f"{number} 10\n")
            self.write(f"p/tests/{number}.ans", f"{number + 10}\n")

    def judge(self, sources, *options):
        """A second program keeps `judge` from looking for hidden faults, which takes a build."""
        extra = {"extra.c": IN_C} if len(sources) == 1 else {}
        files = [self.write(name, text) for name, text in {**sources, **extra}.items()]
        result = self.prunery("judge", "p", "--json", "--time-limit", 5, *options, "--", *files,
                              status=None)
        reports = [json.loads(line) for line in result.stdout.splitlines()]
        self.assertEqual(len(reports), len(files), result.stderr)
        return reports[:len(sources)]

    def use_as_gcc(self, script):
        """The script runs in place of gcc, and may call the real one as $GCC."""
        real = shutil.which("gcc", path=self.first_path)
        self.write("gcc", f'#!/bin/sh\nGCC={real}\n{script}\n').chmod(0o755)
        os.environ["PATH"] = f"{self.folder}:{self.first_path}"

    def assert_accepted(self, sources, *options):
        reports = self.judge(sources, *options)
        for report in reports:
            self.assertEqual(report["verdict"], "AC", report)
        return reports


class Languages(ProgramTest):
    def test_pascal_go_and_rust(self):
        self.assert_accepted({
            "my.pas": "var a, b: longint;\nbegin\n  readln(a, b);\n  writeln(a + b);\nend.\n",
            "my_test.go": 'package main\nimport "fmt"\nfunc main() {\nvar a, b int\n'
                          "fmt.Scan(&a, &b)\nfmt.Println(a + b)\n}\n",
            "my.rs": "fn main() { let mut line = String::new();\n"
                     "std::io::stdin().read_line(&mut line).unwrap();\n"
                     'println!("{}", line.split_whitespace()'
                     ".map(|word| word.parse::<i32>().unwrap()).sum::<i32>()); }\n"})

    def test_a_missing_compiler_names_its_package(self):
        os.environ["PATH"] = str(self.folder)
        for name, package in [("a.pas", "fp-compiler"), ("a.go", "golang-go"), ("a.rs", "rustc")]:
            self.assertIn(f"apt install {package}",
                          self.prunery("judge", "p", self.write(name, "x"), status=2).stderr)


class Machines(ProgramTest):
    """Other toolchains, and faults that are not the program's."""

    def test_clang(self):
        report, _ = self.assert_accepted({
            "a.cpp": c_that("getch(); char s[9]; itoa(1, s, 10); f();",
                            "#include <conio.h>\nint f() { if (ferror(stdin)) return 1; }"),
            "b.c": IN_C.replace("int main", "void main").replace("return 0", "return")},
            "--compiler", "clang++-19")
        self.assertEqual(sorted(ids(report["notes"])), ["missing_return", "windows_only"])

    def test_a_virtual_environment_and_an_include_folder(self):
        venv.create(self.folder / "V", symlinks=True)
        packages, = self.folder.glob("V/lib/python*/site-packages")
        self.write(packages / "installed.py", "from operator import add\n")
        (self.folder / "kit").mkdir()
        self.write("kit/reading.py", "def numbers(): return map(int, input().split())\n")
        source = self.write("a.py", "import installed, reading\n"
                                    "print(installed.add(*reading.numbers()))\n")
        self.assertIn("pip install installed", self.prunery("judge", "p", source, status=2).stderr)
        os.environ["PATH"] = f"{self.folder}/V/bin:{self.first_path}"
        self.assertIn("--include", self.prunery("judge", "p", source, status=2).stderr)
        self.assert_accepted({"a.py": source.read_text()}, "--include", "kit")
        # A reference runs as copies of one process, which finds the installed packages by itself.
        self.write("p/format.txt", "a in 1..10; b in 1..10\n")
        self.prunery("judge", "p", self.write("b.c", IN_C), "--reference", source,
                     "--include", "kit")

    def test_a_compiler_that_breaks_gives_no_verdict(self):
        source = self.write("a.c", IN_C)
        for trouble in ["kill -9 $$", "echo 'a.c:7: fatal error: No space left on device' >&2",
                        "echo 'cannot execute cc1' >&2"]:
            self.use_as_gcc(f'case "$*" in *-Wall*) {trouble}; exit 1;; esac; exec $GCC "$@"')
            result = self.prunery("judge", "p", source, "--no-sandbox", status=2)
            self.assertIn("gcc does not work", result.stderr)

    def test_the_plain_command_is_the_last_resort(self):
        self.use_as_gcc('case "$*" in *-static*|*-fuse-ld*) echo "collect2: no" >&2; exit 1;; esac;'
                        'exec $GCC "$@"')
        self.assert_accepted({"a.c": IN_C}, "--no-sandbox")


class Verdicts(ProgramTest):
    def test_each_run_starts_in_an_empty_folder(self):
        source = c_that('if (fopen("in.txt", "r")) return 1; fputs("9 9", fopen("in.txt", "a"));')
        self.assert_accepted({"a.c": source, "b.c": source})

    def test_the_cause_of_a_crash_is_named(self):
        reports = self.judge({
            "a.py": "def f(): f()\nf()\n",
            "b.java": IN_JAVA.replace("{\njava", "{\nmain(words);\njava"),
            "c.c": c_that("volatile char *p = malloc(1ULL << 60); *p = 1;", "#include <stdlib.h>")})
        self.assertEqual([(each["verdict"], each["detail"]) for each in reports], [
            ("RE", "its recursion goes deeper than Python allows"),
            ("MLE", "its recursion fills the stack"),
            ("MLE", "it asks for more memory than there is")])

    def test_work_in_children_that_nobody_waits_for_counts(self):
        source = c_that("signal(SIGCHLD, SIG_IGN); for (int i = 0; i < 20; i++) {"
                        "if (!fork()) { while (clock() < CLOCKS_PER_SEC / 10); _exit(0); } "
                        "wait(0); }",
                        "#include <signal.h>\n#include <time.h>\n#include <unistd.h>\n"
                        "#include <sys/wait.h>")
        result = self.prunery("judge", "p", self.write("a.c", source), "--time-limit", 0.2,
                              status=1)
        self.assertIn("TLE", result.stdout)

    def test_shared_memory_counts_once(self):
        self.assert_accepted({"a.c": c_that(
            "memset(big, 1, sizeof big); if (!fork()) pause(); usleep(50000); "
            "if (!big[9]) return 1;",
            "#include <string.h>\n#include <unistd.h>\nchar big[100 << 20];")},
            "--memory-limit", 160)

    def test_a_flood_on_standard_error_is_a_timeout(self):
        source = self.write("a.c", c_that('for (;;) fputs("flood\\n", stderr);'))
        self.assertIn("TLE", self.prunery("judge", "p", source, "--time-limit", 0.1,
                                          status=1).stdout)

    def test_a_locked_folder_does_not_stay(self):
        scratch = self.folder / "tmp"
        scratch.mkdir()
        os.environ["TMPDIR"] = str(scratch)
        self.assert_accepted({"a.c": c_that(
            'mkdir("d", 0700); fopen("d/f", "w"); chmod("d", 0);', "#include <sys/stat.h>")},
            "--no-sandbox")
        self.assertEqual(os.listdir(scratch), [])


class Cache(ProgramTest):
    def setUp(self):
        super().setUp()
        os.environ["XDG_CACHE_HOME"] = str(self.folder / "cache")

    def test_a_changed_header_is_never_served_stale(self):
        for path in ["mine.h", self.folder / "far.h"]:
            source = {"a.c": c_that("if (BAD) return 1;", f'#include "{path}"')}
            for value, verdict in [("0", "AC"), ("0", "AC"), ("11", "RE")]:
                self.write(path, f"#define BAD {value}\n")
                self.assertEqual(self.judge(source, "--no-sandbox")[0]["verdict"], verdict)

    def test_an_unchanged_program_is_not_compiled_again(self):
        log = self.write("log", "")
        self.use_as_gcc(f'echo "$@" >> {log}; exec $GCC "$@"')
        for _ in range(2):
            self.assert_accepted({"once.c": c_that("")}, "--no-sandbox")
        self.assertEqual(log.read_text().count("once.c"), 1)

    def test_a_damaged_entry_is_built_again(self):
        for damage in [lambda size: b"", bytes]:
            self.assert_accepted({"a.c": IN_C})
            files = [*self.folder.glob("cache/*/*/program"), *self.folder.glob("cache/*/*/*.o")]
            self.assertTrue(files)
            for file in files:
                file.write_bytes(damage(file.stat().st_size))
        self.assert_accepted({"a.c": IN_C})

    def test_concurrent_runs_and_a_cache_that_cannot_be_written(self):
        source = self.write("a.c", IN_C)
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda _: self.prunery("judge", "p", source, source), range(4)))
        os.environ["XDG_CACHE_HOME"] = str(source)
        self.prunery("judge", "p", source, source)


if __name__ == "__main__":
    unittest.main()
