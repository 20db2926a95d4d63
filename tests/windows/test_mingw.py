"""judge, stress and mark, with a student's MinGW."""

import csv
import json
import os
import shutil
import subprocess
import zipfile
from pathlib import Path

from harness import EXAMPLES
from students import edited, ids
from windows_harness import MINGW, ROOMY, WindowsTest, lift_that, windows_path, wine_only

RIGHT = edited("lift/right.c", {})
DIVE = "int dive(int d) { volatile char a[999] = {0}; return d ? dive(d - 1) + *a : 0; }"


class Verdicts(WindowsTest):
    def expect(self, expectations, options=ROOMY):
        names = [self.write(f"{index}.c", source).name
                 for index, (_, _, source) in enumerate(expectations)]
        reports = self.judge(*names, options=options)
        for (verdict, detail, _), report in zip(expectations, reports, strict=True):
            with self.subTest(verdict=verdict, detail=detail):
                self.assertEqual(report["verdict"], verdict, report)
                self.assertIn(detail, report.get("detail", ""))

    def test_each_ending_is_named(self):
        self.expect([
            ("AC", "", lift_that("if (dive(30000)) return 1;", DIVE)),
            ("AC", "", lift_that('system("pause"); getch(); _getch();', "#include <conio.h>")),
            ("WA", "", lift_that('puts("7");')),
            ("OLE", "printing", lift_that('for (;;) puts("0");')),
            ("MLE", "", lift_that("dive(-1);", DIVE)),
            ("MLE", "131,072 KB", lift_that("memset(p = malloc(200 << 20), 1, 200 << 20); "
                                            "Sleep(INFINITE);", "char *volatile p;")),
            ("RE", "access violation", lift_that("*(volatile int *)8 = 0;")),
            ("RE", "division by zero", lift_that("n = 7 / zero;", "volatile int zero;")),
            ("RE", "abort", lift_that("assert(n);", "#include <assert.h>")),
            ("RE", "exit status -1", lift_that("return -1;")),
            ("CE", "", "int main( {"),
        ])

    def test_work_and_sleep_both_run_out(self):
        self.expect([("TLE", "runs for", lift_that("for (;;) continue;")),
                     ("TLE", "sleeps", lift_that("Sleep(INFINITE);"))],
                    ["--memory-limit", 128, "--time-limit", 0.5])

    def test_a_whole_suite_in_cpp_and_the_missing_sandbox_is_said(self):
        self.write("电梯 (1).cpp", self.prunery("show", "lift", "--solution").stdout)
        result = self.prunery("judge", "lift", "电梯 (1).cpp", *ROOMY)
        self.assertIn("AC  Accepted", result.stdout)
        self.assertIn("no sandbox for Windows", result.stderr)

    def test_files_and_headers_that_mingw_has_get_their_notes(self):
        (self.folder / "twice/tests").mkdir(parents=True)
        self.write("twice/tests/1.in", "4\n")
        self.write("twice/tests/1.ans", "8\n")
        self.write("my.c", '#include <conio.h>\n#include <stdio.h>\nint main(void) { int n;\n'
                           'freopen("a.in", "r", stdin); freopen("a.out", "w", stdout);\n'
                           'scanf("%d", &n); printf("%d\\n", 2 * n); }\n')
        report = json.loads(self.prunery("judge", "./twice", "my.c", "--json", *ROOMY).stdout)
        self.assertLessEqual({"file_io", "windows_only"}, set(ids(report["notes"])))

    def test_programs_read_the_bytes_that_a_judge_gives(self):
        self.write("my.c", edited("escape/right.c", {
            'scanf("%s", map[r]);': "getchar(); fread(map[r], 1, w, stdin);"}))
        shutil.copy(EXAMPLES / "escape.in", self.folder / "one/1.in")
        report = self.prunery("judge", "escape", "my.c", "--tests", "one", "--json", *ROOMY).stdout
        self.assertIn("breaks_on_crlf", ids(json.loads(report)["notes"]))


class Commands(WindowsTest):
    def test_stress_finds_the_line_and_the_repair(self):
        self.write("我的 $1.c", edited("lift/right.c", {"floor > n ||": "floor >= n ||"}))
        report = json.loads(
            self.prunery("stress", "lift", "我的 $1.c", "--json", "--time", 300, "-o", "错.in",
                         "--repair-time", 600, *ROOMY, status=1).stdout)
        self.assertEqual(report["verdict"], "WA")
        self.assertEqual((self.folder / "错.in").read_bytes().decode(), report["input"])
        self.assertNotIn("\r", report["got"])
        self.assertIn("no_sanitizers", ids(report["diagnosis"]))
        self.assertEqual(report["repair"]["line"], 12)
        self.assertIn(' "我的 ?1.c" ', report["repeat"])

    def test_a_new_folder_gives_the_references_answers(self):
        source = EXAMPLES / "problems/knapsack"
        given = min((source / "tests").glob("*.in"))
        self.prunery("new", "背 包", "--reference", source / "reference.cpp", "--sample", given)
        self.assertEqual(self.prunery("solve", "背 包", given).stdout,
                         given.with_suffix(".ans").read_text())

    def test_mark_asks_for_no_sandbox_and_reads_a_zip(self):
        (self.folder / "lift1/tests").mkdir(parents=True)
        self.write("lift1/tests/1.in", "2 1 2\r\n1 1\r\n0\r\n")
        self.write("lift1/tests/1.ans", "1\r\n")
        with zipfile.ZipFile(self.folder / "一班.zip", "w") as archive:
            archive.writestr("李四/lift1.c", RIGHT)
            archive.writestr("XXXX/lift1.c", "int main() { return 0; }")
        data = (self.folder / "一班.zip").read_bytes()
        self.write("一班.zip", data.replace(b"XXXX", "王五".encode("gbk")))
        command = ["mark", "./lift1", "一班.zip", "-o", "成绩", *ROOMY]
        self.assertIn("--no-sandbox", self.prunery(*command, status=2).stderr)
        for _ in range(2):
            self.prunery(*command, "--no-sandbox")
            with open(self.folder / "成绩/marks.csv", encoding="utf-8-sig") as marks:
                self.assertEqual({row["student"]: row["verdict"] for row in csv.DictReader(marks)},
                                 {"李四": "AC", "王五": "WA"})
        self.assertIn("Expected", (self.folder / "成绩/feedback/王五.html").read_text())

    def test_wildcards_are_expanded(self):
        for name in ["甲", "乙"]:
            (self.folder / name).mkdir()
            self.write(f"{name}/my.c", RIGHT)
        self.assertEqual([report["program"] for report in self.judge("*\\m?.c")],
                         ["乙\\my.c", "甲\\my.c"])


class Rewinding(WindowsTest):
    PROGRAM = r"""#include <process.h>
        #include <stdio.h>
        #include <stdlib.h>
        int n, runs;
        void last(void) { printf("%d\n", 2 * n); fclose(stdout); }
        int main(void) {
          int first_draw = rand();
          fprintf(fopen(LOG, "a"), "%d\n", getpid());
          while (scanf("%d", &n) == 1) continue;
          srand(1);
          if (++runs > 1 || first_draw != rand()) return 1;
          atexit(last);
          MORE
          exit(0);
        }"""

    def test_each_run_starts_clean_and_what_a_reference_keeps_blames_no_one(self):
        (self.folder / "twice").mkdir()
        self.write("twice/format.txt", "n in 1..150\n")
        keeps = 'if (n == 77 && getenv("SEEN")) ++n; _putenv("SEEN=1");'
        for name, more in [("twice/reference.c", keeps), ("my.c", "")]:
            log = json.dumps(windows_path(self.folder.parent / f"{Path(name).stem}.log"))
            self.write(name, self.PROGRAM.replace("LOG", log).replace("MORE", more))
        self.prunery("stress", "./twice", "my.c", "--time", 300, *ROOMY)
        for log in ["my.log", "reference.log"]:
            processes = (self.folder.parent / log).read_text().split()
            self.assertGreater(max(map(processes.count, processes)), 1)


@wine_only
class Compilers(WindowsTest):
    def setUp(self):
        super().setUp()
        del os.environ["WINEPATH"]
        self.write("my.c", RIGHT)

    def test_without_one_it_says_what_to_install(self):
        self.assertRegex(self.prunery("judge", "lift", "my.c", status=2).stderr,
                         "cannot find gcc.*Dev-C.*--compiler")

    def test_the_usual_folders_are_searched(self):
        drive = Path(os.environ["WINEPREFIX"], "drive_c")
        for place in ["Program Files (x86)/Dev-Cpp/MinGW64", "Program Files/CodeBlocks/MinGW",
                      "msys64/ucrt64"]:
            link = drive / place
            link.parent.mkdir(exist_ok=True)
            link.symlink_to(MINGW)
            try:
                self.assertEqual(self.judge("my.c")[0]["verdict"], "AC", place)
            finally:
                link.unlink()

    def test_an_option_names_it(self):
        (self.folder / "编译器").symlink_to(MINGW)
        for place in ["编译器", windows_path(MINGW / "bin/g++.exe")]:
            self.assertEqual(self.judge("my.c", "--compiler", place)[0]["verdict"], "AC")
        refusal = self.prunery("judge", "lift", "my.c", "--compiler", "one", status=2)
        self.assertIn("one is no g++", refusal.stderr)


class UsersFolders(WindowsTest):
    def test_the_temporary_folder_and_the_cache_may_have_chinese_names(self):
        # Wine sets the real variables itself, so a script copies these into them.
        for variable, name in [("OWN_TMP", "临时 文件"), ("OWN_CACHE", "缓存")]:
            (self.folder / name).mkdir()
            os.environ[variable] = windows_path(self.folder / name)
        self.write("my.c", RIGHT)
        command = self.script([
            "set LOCALAPPDATA=%OWN_CACHE%", "set TMP=%OWN_TMP%",
            '"%PRUNERY_EXE%" judge lift my.c --tests one ' + " ".join(map(str, ROOMY))])
        before = (self.folder / "临时 文件").stat().st_mtime_ns
        output = subprocess.check_output(command, cwd=self.folder, stdin=subprocess.DEVNULL,
                                         stderr=subprocess.STDOUT)
        self.assertIn(b"AC  Accepted", output)
        self.assertTrue(os.listdir(self.folder / "缓存/prunery"))
        self.assertEqual(os.listdir(self.folder / "临时 文件"), [])
        self.assertNotEqual((self.folder / "临时 文件").stat().st_mtime_ns, before)
