"""What the command-line tests share. PRUNERY names the tool under test."""

import os
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "examples"
TOOL = str(Path(os.environ.get("PRUNERY", ROOT / "build" / "prunery")).resolve())
KILLED = "SIGKILL ended the tool"
os.environ["LC_ALL"] = "C.UTF-8"
os.environ["XDG_CACHE_HOME"] = str(Path(TOOL).parent / "test-cache")
# A shell starts background jobs with Ctrl-C ignored, and the tool would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


class ToolTest(unittest.TestCase):
    """Gives each test an empty folder, which is also where the tool runs."""

    maxDiff = None

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, name, content):
        path = self.folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def prunery(self, *arguments, stdin="", status=0):
        """Runs the tool, checks its exit status unless that is None, and returns the result."""
        result = subprocess.run(
            [TOOL, *map(str, arguments)],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            capture_output=True,
            cwd=self.folder,
            timeout=600,
            check=False,
        )
        self.assertNotEqual(result.returncode, -9, KILLED)
        result.stdout = result.stdout.decode()
        result.stderr = result.stderr.decode()
        if status is not None:
            self.assertEqual(result.returncode, status, result.stdout[:2000] + result.stderr)
        return result
