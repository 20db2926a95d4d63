"""Programs as beginners write and paste them, in each language, and what a run may not inherit."""

import json
import os
import shutil
import unittest
from concurrent.futures import ThreadPoolExecutor

from harness import ToolTest
from students import ids

IN_C = '#include <stdio.h>\nint main(void) {\n  int a, b;\n  scanf("%d %d", &a, &b);\n' \
       '  printf("%d\\n", a + b);\n  return 0;\n}\n'
IN_PYTHON = "a, b = map(int, input().split())\nprint(a + b)\n"
IN_JAVA = "public class Sum { public static void main(String[] words) {\n" \
          "java.util.Scanner in = new java.util.Scanner(System.in);\n" \
          "System.out.println(in.nextInt() + in.nextInt()); } }\n"


def c_that(first_does, before=""):
    return before + "\n" + IN_C.replace("int a, b;", "int a, b; " + first_does)


class ProgramTest(ToolTest):
    def setUp(self):
        super().setUp()
        (self.folder / "p/tests").mkdir(parents=True)
        for number in range(1, 4):
            self.write(f"p/tests/{number}.in", f"{number} 10\n")
            self.write(f"p/tests/{number}.ans", f"{number + 10}\n")

    def judge(self, sources, *options):
        """An extra program keeps `judge` from looking for hidden faults, which takes a build."""
        files = [self.write(name, text) for name, text in {**sources, "extra.c": IN_C}.items()]
        result = self.prunery("judge", "p", "--json", "--time-limit", 5, *options, "--", *files,
                              status=None)
        reports = [json.loads(line) for line in result.stdout.splitlines()]
        self.assertEqual(len(reports), len(files), result.stderr)
        return reports[:-1]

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
        self.addCleanup(os.environ.update, PATH=os.environ["PATH"])
        os.environ["PATH"] = str(self.folder)
        for name, package in [("a.pas", "fp-compiler"), ("a.go", "golang-go"), ("a.rs", "rustc")]:
            self.assertIn(f"apt install {package}",
                          self.prunery("judge", "p", self.write(name, "x"), status=2).stderr)

    def test_java_finds_its_class_and_takes_any_comment(self):
        self.assert_accepted({
            "a.java": "/*\npublic class Main {\n*/\n" + IN_JAVA,
            "b.java": IN_JAVA.replace("{\njava", "{\nchar 字 = '和';\njava"),
            "c.java": ("// 求和\n" + IN_JAVA).encode("gbk")})

    def test_python_gets_its_own_modules_but_not_in_place_of_the_standard_ones(self):
        self.write("queue.py", "raise SystemExit(3)\n")
        self.write("tools.py", "from operator import add\n")
        self.assert_accepted({
            "a.py": "import queue\nqueue.Queue()\n" + IN_PYTHON,
            "b.py": "import queue, tools\nprint(tools.add(*map(int, input().split())))\n",
            "random.py": "import random\nrandom.seed(1)\n" + IN_PYTHON,
            "c.py": ("# 求和\n" + IN_PYTHON).encode("gbk")})


class WrittenForWindows(ProgramTest):
    def test_it_runs_with_a_note(self):
        reverse = 'char s[9] = "abc"; if (*strrev(s) != 99 || *itoa(-12, s, 10) != 45) return 1;'
        reports = self.assert_accepted({
            "a.cpp": c_that('system("pause"); Sleep(9);', "#include <windows.h>"),
            "b.c": c_that("getch();", "#include <conio.h>"),
            "c.cpp": '#include "stdafx.h"\n' + IN_C.replace("main(void)", "_tmain(int, _TCHAR**)"),
            "d.cpp": IN_C.replace('scanf("%d %d", &a,', 'char s[9]; scanf_s("%s%d", s, 9,').replace(
                "a + b", "*s - 48 + b"),
            "e.c": c_that(reverse), "f.cpp": c_that(reverse)})
        for report in reports:
            self.assertIn("windows_only", ids(report["notes"]))

    def test_its_own_definitions_win(self):
        self.write("mine.h", "#define TEN 10\n")
        self.assert_accepted({
            "a.cpp": c_that("__int64 c = 0;", "typedef long long __int64;"),
            "b.cpp": c_that("ll c = 0;", "typedef __int64 ll;"),
            "c.c": c_that("strrev(1);", "void strrev(int n) {}"),
            "d.c": c_that("if (TEN != 10 || (char)200 > 0) return 1;", '#include "mine.h"')})


class Pasted(ProgramTest):
    def test_the_cause_and_the_line_are_named(self):
        numbered = "".join(f"{number:2} {line}\n" for number, line in
                           enumerate(IN_C.splitlines(), 1))
        cases = {
            "a.c": (numbered, "pasted_line_numbers", 1),
            "b.cpp": ("// 好，\n" + IN_C.replace("int a, b;", "int a，b;"), "full_width", 4),
            "c.c": (IN_C.replace('"%d %d"', "“%d %d”"), "curly_quote", 4),
            "d.c": (IN_C.replace("  return", "\u00a0 return"), "odd_space", 6),
            "e.c": (IN_C.replace("0;", "0；").encode("gbk"), "stray_bytes", 6),
            "f.py": (IN_PYTHON.replace("print(", "print（"), "full_width", 2)}
        reports = self.judge({name: source for name, (source, _, _) in cases.items()})
        self.assertEqual([(each["verdict"], each["notes"][0]["id"], each["notes"][0]["line"])
                          for each in reports],
                         [("CE", cause, line) for _, cause, line in cases.values()])

    def test_such_signs_in_strings_and_comments_are_not_blamed(self):
        report, = self.judge({"a.c": c_that('puts("，“”"); /* ； */ nothing++;')})
        self.assertEqual(ids(report["notes"]), ["compile_error"])
        self.assertIn("nothing", report["compiler_errors"])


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
        self.addCleanup(os.environ.pop, "TMPDIR")
        os.environ["TMPDIR"] = str(scratch)
        self.assert_accepted({"a.c": c_that(
            'mkdir("d", 0700); fopen("d/f", "w"); chmod("d", 0);', "#include <sys/stat.h>")},
            "--no-sandbox")
        self.assertEqual(os.listdir(scratch), [])


class Cache(ProgramTest):
    def setUp(self):
        super().setUp()
        self.addCleanup(os.environ.update, XDG_CACHE_HOME=os.environ["XDG_CACHE_HOME"])
        os.environ["XDG_CACHE_HOME"] = str(self.folder / "cache")

    def test_a_changed_header_is_never_served_stale(self):
        for path in ["mine.h", self.folder / "far.h"]:
            source = {"a.c": c_that("if (BAD) return 1;", f'#include "{path}"')}
            for value, verdict in [("0", "AC"), ("0", "AC"), ("11", "RE")]:
                self.write(path, f"#define BAD {value}\n")
                self.assertEqual(self.judge(source, "--no-sandbox")[0]["verdict"], verdict)

    def test_an_unchanged_program_is_not_compiled_again(self):
        log = self.write("log", "")
        self.write("gcc", f'#!/bin/sh\necho "$@" >> {log}\nexec {shutil.which("gcc")} "$@"\n'
                   ).chmod(0o755)
        self.addCleanup(os.environ.update, PATH=os.environ["PATH"])
        os.environ["PATH"] = f"{self.folder}:{os.environ['PATH']}"
        for _ in range(2):
            self.assert_accepted({"once.c": c_that("")}, "--no-sandbox")
        self.assertEqual(log.read_text().count("once.c"), 1)

    def test_concurrent_runs_and_a_cache_that_cannot_be_written(self):
        source = self.write("a.c", IN_C)
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda _: self.prunery("judge", "p", source, source), range(4)))
        os.environ["XDG_CACHE_HOME"] = str(source)
        self.prunery("judge", "p", source, source)


if __name__ == "__main__":
    unittest.main()
