"""Files and consoles as Windows has them."""

import os
import re
import signal
import subprocess
import zipfile

from harness import EXAMPLES, TOOL
from windows_harness import WindowsTest, wait_until, wine_only

LIFT = (EXAMPLES / "lift.in").read_text()
ANSWERS = (EXAMPLES / "lift.ans").read_text()


class Files(WindowsTest):
    def test_chinese_names_are_read_and_written(self):
        self.write("输入 1.txt", LIFT.replace("\n", "\r\n"))
        self.assertEqual(self.prunery("solve", "lift", "输入 1.txt").stdout, ANSWERS)
        self.prunery("explain", "lift", "输入 1.txt", "-o", "图.html")
        self.assertIn("<svg", (self.folder / "图.html").read_text())
        self.prunery("export", "lift", "-o", "题目.zip")
        with zipfile.ZipFile(self.folder / "题目.zip") as package:
            self.assertIn("problem.yaml", package.namelist())
        self.assertIn("没有.in", self.prunery("solve", "lift", "没有.in", status=2).stderr)

    def test_the_output_never_replaces_the_input_under_another_spelling(self):
        self.write("given.svg", LIFT)
        result = self.prunery("explain", "lift", "given.svg", "-o", ".\\GIVEN.svg", status=2)
        self.assertIn("would replace", result.stderr)
        self.assertEqual((self.folder / "given.svg").read_text(), LIFT)

    def test_what_powershell_saved_is_named(self):
        self.write("saved.in", LIFT.replace("\n", "\r\n").encode("utf-16"))
        for command in ["solve", "validate", "explain"]:
            result = self.prunery(command, "lift", "saved.in", status=None)
            self.assertNotEqual(result.returncode, 0)
            self.assertRegex(result.stdout + result.stderr, "UTF-16.*PowerShell")

    def test_the_pipes_of_cmd_keep_every_byte(self):
        generate = "gen cards --cases 300000"
        command = self.script([f'"%PRUNERY_EXE%" {generate} > many.in',
                               '"%PRUNERY_EXE%" solve cards < many.in > stored.out',
                               f'"%PRUNERY_EXE%" {generate} | '
                               '"%PRUNERY_EXE%" solve cards > piped.out'])
        subprocess.run(command, cwd=self.folder, stdin=subprocess.DEVNULL, check=True)
        answers = self.prunery("solve", "cards", "many.in").stdout.encode()
        self.assertEqual((answers.count(b"\n"), answers.count(b"\r")), (300000, 0))
        for name in ["stored.out", "piped.out"]:
            self.assertTrue((self.folder / name).read_bytes() == answers, name)


@wine_only
class Console(WindowsTest):
    """Wine makes a Windows console of a terminal."""

    def open_console(self, *arguments):
        self.keyboard, terminal = os.openpty()
        self.addCleanup(os.close, self.keyboard)
        process = self.start([TOOL, *arguments], stdin=terminal, stdout=terminal, stderr=terminal,
                             start_new_session=True)
        os.close(terminal)
        self.shown = b""
        return process

    def read_until(self, words):
        def plain():
            return re.sub(r"\x1b\[[0-9;?]*[A-Za-z]|\s", "", self.shown.decode(errors="ignore"))

        while words.replace(" ", "") not in plain():
            self.shown += os.read(self.keyboard, 4096)

    def type(self, keys):
        """Waits until wine has taken the terminal over, which it does at the first read."""
        import termios  # Windows has none.
        wait_until(lambda: not termios.tcgetattr(self.keyboard)[3] & termios.ICANON)
        os.write(self.keyboard, keys)

    def test_chinese_is_shown(self):
        process = self.open_console("show", "lift", "--lang", "zh")
        self.read_until("电梯")
        self.assertEqual(process.wait(), 0)

    def test_a_double_click_opens_the_window_and_stays(self):
        process = self.open_console()
        self.read_until("?token=")
        self.read_until("Leave this window open")
        self.assertIsNone(process.poll())

    def test_typed_cases_are_answered_as_they_end(self):
        process = self.open_console("solve", "lift")
        self.read_until("Ctrl-Z")
        self.type(b"2 1 2\r0 0\r")
        self.read_until("-1")
        self.type(b"0\r")
        self.assertEqual(process.wait(), 0)

    def test_ctrl_c_says_what_is_known(self):
        from test_solve import endless_sticks  # It needs Python's pty module.
        self.write("hard.in", endless_sticks())
        process = self.start([TOOL, "solve", "sticks", "hard.in", "--threads", "1"],
                             stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.assertEqual(process.stdout.readline(), b"3\n")
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(), 0xC000013A & 0xFF)
        self.assertRegex(process.stderr.read(), b"interrupted: .*case 2")

    def test_ctrl_c_ends_a_wait_for_input(self):
        process = self.open_console("solve", "cards")
        self.read_until("Ctrl-Z")
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(), 0xC000013A & 0xFF)
