"""However prunery.exe ends, no process and no folder stays."""

import contextlib
import os
import signal
import subprocess
from pathlib import Path

from harness import TOOL
from students import PROGRAMS
from windows_harness import WindowsTest, lift_that, wait_until, wine_only


@wine_only
class Endings(WindowsTest):
    """The program starts a second one that sleeps, and which Linux knows by a word of its own."""

    def sleepers(self):
        found = []
        for path in Path("/proc").glob("[0-9]*/cmdline"):
            with contextlib.suppress(OSError):
                found += [path] * (self.word.encode() in path.read_bytes())
        return found

    def leftovers(self):
        return list(Path(os.environ["WINEPREFIX"]).glob("drive_c/users/*/Temp/prunery-*"))

    def wait_for_sleeper(self):
        """Until it runs: wine's server may not survive a job that ends while a process starts."""
        wait_until(lambda: any(any(folder.glob("*/up")) for folder in self.leftovers()))
        self.assertTrue(self.sleepers())

    def start_judging(self, then):
        self.word = f"sleeper-{self.folder.parent.name}"
        self.write("my.c", lift_that(
            f'if (strstr(GetCommandLineA(), "{self.word}")) fclose(fopen("up", "w")), Sleep(-1);'
            f'_spawnl(_P_NOWAIT, _pgmptr, "program", "{self.word}", NULL);'
            'while (!fopen("up", "r")) Sleep(10);' + then,
            "#include <process.h>\nchar *__stdcall GetCommandLineA(void);"))
        return self.start([TOOL, "judge", "lift", "my.c", "--tests", "one", "--memory-limit", "128",
                           "--time-limit", "500"],
                          stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def test_nothing_outlives_the_run(self):
        self.assertEqual(self.start_judging("").wait(), 0)
        wait_until(lambda: not self.sleepers())

    def test_ctrl_c_ends_all_and_clears_up(self):
        tool = self.start_judging("Sleep(-1);")
        self.wait_for_sleeper()
        tool.send_signal(signal.SIGINT)
        self.assertEqual(tool.wait(120), 0xC000013A & 0xFF)
        self.assertEqual(self.leftovers(), [])
        wait_until(lambda: not self.sleepers())

    def test_a_kill_ends_all_and_the_next_run_clears_up(self):
        tool = self.start_judging("Sleep(-1);")
        self.wait_for_sleeper()
        tool.kill()
        wait_until(lambda: not self.sleepers())
        self.assertTrue(self.leftovers())
        self.judge(PROGRAMS / "lift/right.c")
        self.assertEqual(self.leftovers(), [])
