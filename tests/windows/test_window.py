"""The window's server in prunery.exe."""

import json
import os
import subprocess
import urllib.error
import urllib.request

from harness import TOOL
from windows_harness import WindowsTest, lift_that


class Window(WindowsTest):
    def test_a_job_runs_for_the_holder_of_the_token_only(self):
        # Wine ignores this, and uses the home folder in its own prefix.
        os.environ["USERPROFILE"] = str(self.folder)
        server = self.start([TOOL, "ui", "--port", "0", "--no-open"], stdin=subprocess.DEVNULL,
                            stdout=subprocess.PIPE, text=True)
        address = server.stdout.readline().strip()
        site = address.partition("/?")[0]
        browser = urllib.request.build_opener(urllib.request.ProxyHandler({}),
                                              urllib.request.HTTPCookieProcessor())

        def post(path, text=""):
            headers = {"Content-Type": "application/octet-stream"}
            return browser.open(urllib.request.Request(site + path, text.encode(), headers))

        with self.assertRaisesRegex(urllib.error.HTTPError, "403"):
            post("/folders/problem")
        browser.open(address).close()
        self.assertIn(b'"hasSandbox":false', browser.open(site + "/window.js").read())
        folder = json.load(post("/folders/problem"))
        post(f"/files/{folder}/mine.c", lift_that('puts("77"); return 0;'))
        post(f"/files/{folder}/one.in", "2 1 2\n1 1\n0\n")
        words = ["try", "lift", f"./{folder}/mine.c", f"./{folder}/one.in"]
        end = json.loads(post("/jobs", json.dumps(words)).read().splitlines()[-1])
        self.assertEqual((end["event"], end["status"]), ("end", 1))
        self.assertIn("77", end["output"])
