"""Marking a class: who gets which mark, what is written, and what is done again."""

import csv
import io
import os
import shutil
import signal
import subprocess
import time
import unittest
import zipfile
from pathlib import Path

from harness import TOOL, ToolTest
from students import BOUND_BY_B, edited

# Small problems with stored tests alone, which are marked in a moment.
READ = "#include <stdio.h>\nint main(void) {\n  int a, b;\n  scanf(\"%d %d\", &a, &b);\n"
SUM = READ + '  printf("%d\\n", a + b);\n  return 0;\n}\n'
PRODUCT = SUM.replace("a + b", "a * b")
SUM_OF_SIZES = SUM.replace("a + b", "a + (b < 0 ? -b : b)")
PAIRS = [(2, 3), (10, 20), (5, -8)]


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


class Mark(ToolTest):
    def setUp(self):
        super().setUp()
        for name, operation in (("sum", int.__add__), ("product", int.__mul__)):
            for number, (a, b) in enumerate(PAIRS, 1):
                self.put({f"{name}/tests/{number}.in": f"{a} {b}\n",
                          f"{name}/tests/{number}.ans": f"{operation(a, b)}\n"})

    def put(self, files, under="."):
        for name, content in files.items():
            (self.folder / under / name).parent.mkdir(parents=True, exist_ok=True)
            self.write(f"{under}/{name}", content)

    def mark(self, problems="./sum", source="class", *options, status=0):
        self.result = self.prunery("mark", problems, source, "-o", "marks", *options, status=status)
        if status != 0:
            return None
        text = (self.folder / "marks/marks.csv").read_bytes().decode()
        self.assertTrue(text.startswith("\ufeffstudent,problem,file,verdict,passed,total,"))
        self.rows = list(csv.DictReader(io.StringIO(text[1:])))
        return {(row["student"], row["problem"]): row["verdict"] for row in self.rows}

    def page(self, name):
        return (self.folder / "marks" / name).read_text()

    def test_a_built_in_problem_with_each_students_own_feedback(self):
        right = edited("lift/right.c", {})
        self.put({
            "2021001_张三_lift.c": right,
            "2021002_李四_hdu1548.c": edited("lift/right.c", BOUND_BY_B),
            "2021003_王五_lift.c": "int main( {",
            "2021004_赵六_lift.c": "/* Mine. */\n" + right.replace("presses", "steps"),
            "2021004_赵六_cheese.c": edited("cheese/right.c", {}),
            "readme.txt": "Week 3",
        }, "class")
        self.assertEqual(self.mark("lift", "class", "--seed", "1"), {
            ("2021001_张三", "lift"): "AC", ("2021002_李四", "lift"): "WA",
            ("2021003_王五", "lift"): "CE", ("2021004_赵六", "lift"): "AC"})
        self.assertEqual(self.rows[0]["passed"], self.rows[0]["total"])
        self.assertEqual(self.rows[2]["line"], "1")
        self.assertLess(int(self.rows[1]["passed"]), int(self.rows[1]["total"]))
        feedback = self.page("feedback/2021002_李四.html")
        for part in ("Expected", "<svg", "The cause", "Your program"):
            self.assertIn(part, feedback)
        self.assertNotRegex(feedback, "张三|王五|赵六|A repair")
        index = self.page("index.html")
        self.assertRegex(index, 'class="alike".*张三.*赵六.*100%')
        for skipped in ("readme.txt", "2021004_赵六_cheese.c"):
            self.assertIn(skipped, index)
            self.assertIn(skipped, self.result.stdout)

    def test_a_zip_as_students_make_it(self):
        self.write("class.zip", zipped({
            "week 3/ann/sum.c": SUM,
            "week 3/ann/product.c": SUM,
            "week 3/ann/a.exe": "MZ",
            **{f"week 3/ann/.venv/{number}.py": "" for number in range(20_001)},
            "week 3/bob.zip": zipped({"work/first.c": PRODUCT, "work/second.c": SUM_OF_SIZES}),
            "week 3/cy/notes.docx": "PK",
            "week 3/cy/guess.c": SUM.replace("a + b", "0"),
            "week 3/dee.zip": "not a zip",
            "week 3/eve.zip": zipped({"../../sum.c": SUM}),
            "__MACOSX/week 3/ann/._sum.c": "\0\5",
        }))
        marks = self.mark("./sum,./product", "class.zip")
        self.assertEqual({key: verdict for key, verdict in marks.items() if verdict != "MISSING"}, {
            ("ann", "sum"): "AC", ("ann", "product"): "WA",
            ("bob", "sum"): "WA", ("bob", "product"): "AC",
            **{(student, problem): "UNMARKED"
               for student in ("cy", "dee", "eve") for problem in ("sum", "product")}})
        self.assertIn("guess.c", self.rows[4]["attention"])
        self.assertNotIn("earlier run", self.result.stdout)
        for name in ("a.exe", "notes.docx", "guess.c", "dee.zip", "eve.zip", "__MACOSX"):
            self.assertIn(name, self.page("index.html"))

    def test_names_from_chinese_windows(self):
        placeholder, name = "XXXX", "叶茂"
        data = zipped({f"{placeholder}_sum.c": SUM})
        self.write("class.zip", data.replace(placeholder.encode(), name.encode("gbk")))
        self.assertEqual(self.mark(source="class.zip"), {(name, "sum"): "AC"})

    def test_no_name_becomes_a_formula_or_another_file(self):
        names = ["=main", "@src", 'b",=2', "con", "x\ny"]
        self.put({f"{name}/sum.c": SUM for name in names}, "class")
        self.assertEqual(set(self.mark().values()), {"AC"})
        for row in self.rows:
            self.assertNotRegex(row["student"], "^[-=+@]")
            self.assertNotRegex(row["file"], "^[-=+@]")
        pages = {name.lower() for name in os.listdir(self.folder / "marks/feedback")}
        self.assertEqual(len(pages - {"con.html"}), len(names))

    def test_a_classmates_source_cannot_be_included(self):
        self.put({"ann_sum.c": SUM, "bob_sum.c": '#include "ann_sum.c"\n',
                  "cy_sum.c": f'#include "{self.folder}/class/ann_sum.c"\n'}, "class")
        self.assertEqual(list(self.mark().values()), ["AC", "CE", "CE"])
        self.assertEqual(list(self.mark("./sum", "class", "--no-sandbox").values()),
                         ["AC", "CE", "AC"])

    def test_a_students_own_headers_and_modules_are_there(self):
        self.put({"ann/sum.c": '#include "lib/all.h"\n', "ann/lib/all.h": '#include "body.h"\n',
                  "ann/lib/body.h": SUM, "bob/sum.c": '#include "../ann/lib/body.h"\n',
                  "cy/sum.py": "from adding import add\nprint(add(*map(int, input().split())))\n",
                  "cy/adding.py": "def add(a, b):\n    return a + b\n"}, "class")
        self.assertEqual(list(self.mark().values()), ["AC", "CE", "AC"])

    def test_a_wrong_file_is_for_the_problem_that_its_name_means_to_classmates(self):
        self.put({"周明_第一题.c": SUM, "吴桐_第一题.c": SUM.replace("a + b", "0")}, "class")
        self.assertEqual(self.mark("./sum,./product")[("吴桐", "sum")], "WA")
        self.assertEqual(self.rows[0]["matched_by"], "classmates")

    def test_a_lemonlime_contest_with_a_roster(self):
        self.put({"source/GD-001/sum/sum.c": SUM, "source/GD-002/sum.c": PRODUCT, "day1.cdf": "{}",
                  "data/sum/sum1.in": "1 2\n"}, "class")
        self.write("list.csv", "考号,姓名\r\nGD-001,周明\r\nGD-002,吴桐\r\nGD-003,叶茂".encode("gbk"))
        self.assertEqual(self.mark("./sum", "class", "--roster", "list.csv"), {
            ("GD-001_周明", "sum"): "AC", ("GD-002_吴桐", "sum"): "WA",
            ("GD-003_叶茂", "sum"): "MISSING"})
        self.assertEqual({row["attention"] for row in self.rows}, {""})

    def test_more_work_adds_to_a_folder_of_the_first_release(self):
        shutil.copytree(Path(__file__).parents[1] / "classroom/first_release",
                        self.folder / "marks")
        edited_page = self.page("feedback/ann.html") + "Well done."
        self.put({"feedback/ann.html": edited_page, "feedback/notes.html": edited_page}, "marks")
        self.put({"late/cy/sum.c": SUM, "later/ann/sum.c": PRODUCT})
        expected = {("ann", "sum"): "AC", ("ann", "product"): "AC", ("cy", "sum"): "AC",
                    ("cy", "product"): "MISSING", ("周明", "sum"): "WA", ("周明", "product"): "MISSING"}
        self.assertEqual(self.mark("./sum", "late"), expected)
        self.assertIn("0 ? -b : b", self.page("feedback/周明.html"))
        self.assertIn("kept/1/feedback/ann.html", self.result.stdout)
        for name in ("kept/1/feedback/ann.html", "feedback/notes.html"):
            self.assertEqual(self.page(name), edited_page)
        self.assertEqual(self.mark("./sum", "later"), expected | {("ann", "sum"): "WA"})
        self.assertNotIn("kept", self.result.stdout)

    def test_the_machines_fault_is_not_saved_as_a_verdict(self):
        self.put({"class/ann/sum.py": "import far_away\nprint(sum(map(int, input().split())))\n",
                  "modules/readme.txt": ""})
        self.assertEqual(self.mark("./sum", "class", "--include", "modules"),
                         {("ann", "sum"): "UNMARKED"})
        self.put({"modules/far_away.py": ""})
        self.assertEqual(self.mark("./sum", "class", "--include", "modules"),
                         {("ann", "sum"): "AC"})

    def test_each_folder_keeps_a_seed_of_its_own(self):
        self.put({"sum/reference.c": SUM, "sum/format.txt": "a in -99..99; b in -99..99\n",
                  "class/ann/sum.c": SUM})
        classes = []
        for is_new in (True, False, True):
            if is_new:
                shutil.rmtree(self.folder / "marks", ignore_errors=True)
            self.mark()
            classes.append((self.folder / "marks/.marked/class").read_bytes().split(b"seed")[-1])
        self.assertEqual(classes[0], classes[1])
        self.assertNotEqual(classes[0], classes[2])

    def test_what_was_not_checked_is_said_everywhere(self):
        self.put({"sum/reference.c": SUM.replace("  printf", "  if (a == 99) return 1;\n  printf"),
                  "sum/format.txt": "a in -99..99; b in -99..99\n", "class/ann/sum.c": SUM})
        self.assertEqual(self.mark("./sum", "class", "--seed", "1"), {("ann", "sum"): "UNSURE"})
        for text in (self.rows[0]["unchecked"], self.result.stdout, self.page("index.html"),
                     self.page("feedback/ann.html")):
            self.assertIn("The reference crashed", text)

    def test_only_what_changed_is_marked_again(self):
        self.put({"ann/sum.c": SUM, "bob/sum.c": PRODUCT, "cy/sum.c": SUM_OF_SIZES}, "class")
        self.mark()
        self.put({"bob/sum.c": SUM + "\n"}, "class")
        (self.folder / "class/cy").rename(self.folder / "class/dee")
        self.assertEqual(list(self.mark().values()), ["AC", "AC", "WA"])
        self.assertIn("marked now: 1. Unchanged since an earlier run: 2.", self.result.stdout)
        self.assertEqual(sorted(os.listdir(self.folder / "marks/feedback")),
                         ["ann.html", "bob.html", "dee.html"])
        self.put({"sum/tests/3.ans": "13\n"})
        self.assertEqual(list(self.mark().values()), ["WA", "WA", "AC"])

    def test_it_goes_on_after_an_interruption(self):
        self.put({f"s{number}/sum.c": SUM + "\n" * number for number in range(3)}, "class")
        self.put({"stuck/sum.c": "int main(void) { for (;;) {} }"}, "class")
        command = [TOOL, "mark", "./sum", "class", "-o", "marks", "--time-limit", "300"]
        with subprocess.Popen(command, cwd=self.folder, start_new_session=True) as process:
            while len(list(self.folder.glob("marks/.marked/*.record"))) < 3:
                self.assertIsNone(process.poll())
                time.sleep(0.05)
            os.killpg(process.pid, signal.SIGINT)
        self.put({"stuck/sum.c": PRODUCT}, "class")
        self.assertEqual(list(self.mark("./sum", "class", *command[-2:]).values()),
                         ["AC", "AC", "AC", "WA"])
        self.assertIn("marked now: 1. Unchanged since an earlier run: 3.", self.result.stdout)

    def test_the_repair_is_shown_only_on_request(self):
        self.put({"sum/reference.c": SUM, "sum/format.txt": "a in -99..99; b in -99..99\n",
                  "class/ann/sum.c": SUM.replace("a + b", "a - b")})
        self.mark()
        self.assertEqual(self.rows[0]["line"], "5")
        self.assertNotIn("a + b", self.page("feedback/ann.html"))
        self.mark("./sum", "class", "--repair")
        self.assertIn("a + b", self.page("feedback/ann.html"))

    def test_a_draft_costs_no_marks(self):
        self.put({"sum/reference.c": SUM, "sum/format.txt": "draft\na in -99..99; b in -99..99\n",
                  "class/ann/sum.c": SUM.replace("a + b", "a < 0 ? 0 : a + b"),
                  "class/bob/sum.c": SUM})
        self.assertEqual(set(self.mark().values()), {"UNSURE"})
        self.assertEqual([(row["passed"], row["note"]) for row in self.rows],
                         [("3", "differs_on_draft"), ("3", "")])
        self.assertIn("draft", self.result.stdout)
        self.assertIn("check that this input is legal", self.page("feedback/ann.html"))

    def test_refusals_write_nothing(self):
        self.write("escapes.zip", zipped({"ann/sum.c": SUM, "../sum.c": SUM}))
        self.put({"readme.txt": "Week 3"}, "empty")
        for source in ("escapes.zip", "empty", "absent"):
            self.mark(source=source, status=2)
        self.assertFalse((self.folder / "marks").exists())
        self.put({"class/ann/sum.c": SUM, "marks/marks.csv": "mine"})
        self.mark(status=2)
        self.assertEqual(self.page("marks.csv"), "mine")


if __name__ == "__main__":
    unittest.main()
