"""What the tests of prunery.exe share. They run under wine, or on Windows itself.

STUDENT_MINGW names the folder of a MinGW, which holds bin/g++.exe. It is put on PATH.
"""

import json
import os
import subprocess
import time
import unittest
from pathlib import Path
from unittest import mock

from harness import TOOL, ToolTest
from students import edited

UNDER_WINE = os.name != "nt"
wine_only = unittest.skipUnless(UNDER_WINE, "it drives wine from outside")
MINGW = Path(os.environ["STUDENT_MINGW"])
# Under wine, a program's time and memory include wine's own.
ROOMY = ["--memory-limit", 128, "--time-limit", 20]
MAIN = "int main(void) {"
# In place of windows.h, which would take most of each build's time.
DECLARATIONS = "#include <stdlib.h>\n#include <string.h>\n#define INFINITE -1\n" \
               "void __stdcall Sleep(unsigned long);\n"


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\") if UNDER_WINE else str(path)


if UNDER_WINE:
    os.environ["WINEPATH"] = windows_path(MINGW / "bin")
else:
    os.environ["PATH"] = f"{MINGW / 'bin'};{os.environ['PATH']}"


def wait_until(condition):
    for _ in range(6000):
        if result := condition():
            return result
        time.sleep(0.05)
    raise AssertionError("it did not happen")


def lift_that(first_does, before=""):
    return f"{DECLARATIONS}{before}\n" + edited("lift/right.c", {MAIN: MAIN + first_does})


class WindowsTest(ToolTest):
    """Works in a folder with a space and Chinese in its name."""

    def setUp(self):
        super().setUp()
        self.folder /= "张三 的作业"
        (self.folder / "one").mkdir(parents=True)
        self.write("one/1.in", "2 1 2\n1 1\n0\n")
        self.enterContext(mock.patch.dict(os.environ))

    def judge(self, *programs, options=ROOMY):
        """The reports on programs for lift, judged on one small test."""
        result = self.prunery("judge", "lift", "--tests", "one", "--json", *options, *programs,
                              status=None)
        self.assertIn(result.returncode, (0, 1), result.stderr)
        return [json.loads(line) for line in result.stdout.splitlines()]

    def script(self, lines):
        """A command that runs these lines in cmd.exe, where %PRUNERY_EXE% is the tool."""
        os.environ["PRUNERY_EXE"] = windows_path(os.environ.get("PRUNERY_EXE", TOOL))
        self.write("script.bat", "\r\n".join(["@echo off", *lines, ""]))
        return ["wine"] * UNDER_WINE + ["cmd", "/c", "script.bat"]

    def start(self, command, **streams):
        process = self.enterContext(subprocess.Popen(command, cwd=self.folder, **streams))
        self.addCleanup(process.kill)
        return process
