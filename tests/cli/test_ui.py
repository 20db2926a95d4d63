"""The window's server: who may reach it, what it may touch, and what ends with it."""

import http.client
import json
import os
import socket
import stat
import subprocess
import time
import unittest
from pathlib import Path
from urllib.parse import quote, urlsplit

from harness import TOOL, ToolTest

WAITS = '#include <unistd.h>\nint main(void) { sleep(600); }\n'


def wait_until(condition):
    """Only the test's own time limit ends the wait."""
    while not condition():
        time.sleep(0.02)


def descendants(pid):
    try:
        lists = [path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children")]
    except OSError:
        return []
    children = [int(child) for child in " ".join(lists).split()]
    return children + [each for child in children for each in descendants(child)]


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


class WindowTest(ToolTest):
    def setUp(self):
        super().setUp()
        self.work = self.folder / "Prunery"
        self.start("--no-open")

    def start(self, *options, **variables):
        self.server = self.enterContext(subprocess.Popen(
            [TOOL, "ui", "--port", "0", *options], text=True, stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL, env={**os.environ, "HOME": str(self.folder), **variables}))
        self.addCleanup(self.server.kill)
        self.address = self.server.stdout.readline().strip()
        self.port = urlsplit(self.address).port
        self.token = self.address.partition("token=")[2]
        self.cookie = f"prunery-{self.port}={self.token}"

    def send(self, method, path, body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port)
        self.addCleanup(connection.close)
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request(method, path, body, {"Cookie": self.cookie, **headers})
        response = connection.getresponse()
        self.addCleanup(response.close)
        return response

    def status(self, *request, **headers):
        return self.send(*request, **headers).status

    def save(self, path, base, text):
        edit = json.dumps({"base": base, "text": text})
        return json.load(self.send("PUT", f"/files/{path}", edit))

    def job(self, *words):
        return self.send("POST", "/jobs", json.dumps(words))


class Guards(WindowTest):
    def test_it_listens_on_loopback_only(self):
        rows = [row.split() for table in Path("/proc/net").glob("tcp*")
                for row in table.read_text().splitlines()]
        port = f":{self.port:04X}"
        listening = [row[1] for row in rows if row[1].endswith(port) and row[3] == "0A"]
        self.assertEqual(listening, ["0100007F" + port])

    def test_the_token_moves_into_a_cookie_that_scripts_cannot_read(self):
        self.assertRegex(self.address, r"^http://127\.0\.0\.1:\d+/\?token=[0-9a-f]{48}$")
        response = self.send("GET", f"/?token={self.token}", Cookie="")
        self.assertEqual((response.status, response.getheader("Location")), (303, "/"))
        self.assertRegex(response.getheader("Set-Cookie"), f"^{self.cookie};.*HttpOnly; SameSite")
        page = self.send("GET", "/", Cookie=f"other=1; {self.cookie}")
        self.assertEqual(page.status, 200)
        self.assertIn("frame-ancestors 'none'", page.getheader("Content-Security-Policy"))

    def test_every_request_needs_the_token_the_host_and_the_origin(self):
        earlier = self.token
        self.start("--no-open")
        strangers = [
            {"Cookie": ""}, {"Cookie": self.cookie[:-1]}, {"Cookie": f"prunery-{self.port}="},
            {"Cookie": f"prunery-{self.port}={earlier}"},
            {"Host": f"example.test:{self.port}"}, {"Host": "localhost.example.test"}, {"Host": ""},
            {"Origin": "http://example.test"}, {"Origin": "null"},
            {"Origin": f"http://127.0.0.1:{self.port + 1}"},
        ]
        requests = [("GET", "/"), ("GET", f"/?token={earlier}"), ("GET", "/window.js"),
                    ("GET", "/folders"), ("GET", "/absent"), ("OPTIONS", "/jobs"),
                    ("POST", "/folders/problem"), ("POST", "/files/p/a"), ("POST", "/jobs")]
        for headers in strangers:
            for request in requests:
                self.assertEqual(self.status(*request, **headers), 403, (request, headers))
        self.assertEqual(self.status("GET", f"/?token={self.token}", Host="example.test"), 403)
        self.assertEqual(os.listdir(self.work), [".window"])
        own = f"localhost:{self.port}"
        self.assertEqual(self.status("POST", "/files/p/a", Host=own, Origin=f"http://{own}"), 200)

    def test_a_refused_body_is_not_taken_for_a_request(self):
        inner = (f"POST /folders/problem HTTP/1.1\r\nHost: localhost\r\nCookie: {self.cookie}\r\n"
                 "Content-Length: 0\r\n\r\n")
        with socket.create_connection(("127.0.0.1", self.port)) as connection:
            connection.sendall(f"POST / HTTP/1.1\r\nContent-Length: {len(inner)}\r\n\r\n".encode())
            self.assertIn(b"Connection: close", connection.makefile("rb").read())

    def test_no_path_leaves_the_work_folder(self):
        secret = self.write("secret.txt", "mine")
        (self.work / "p").mkdir()
        (self.work / "p/link").symlink_to(self.folder)
        for path in ["../secret.txt", "p/../../secret.txt", str(secret), "p/link/secret.txt",
                     "..\\secret.txt", "C:secret.txt", "p/NUL.txt", "p/.. /secret.txt", "p/a\0b",
                     ".window/open.html", ".WINDOW/open.html"]:
            with self.subTest(path):
                for method in ("GET", "POST", "DELETE"):
                    self.assertEqual(self.status(method, "/files/" + quote(path, safe="")), 403)
                self.assertEqual(self.status("GET", "/pages/" + quote(path, safe="")), 403)
                for word in (path, f"./{path}", f"lift,./{path}", f"--input={path}"):
                    self.assertEqual(self.job("validate", "lift", word).status, 403)
        self.assertEqual(secret.read_text(), "mine")
        self.assertEqual(self.status("DELETE", "/files/p"), 403)

    def test_a_job_is_one_of_a_few_commands_and_keeps_the_sandbox(self):
        for words in [(), ("ui",), ("export", "lift"), ("stress", "lift", "--compiler", "./p/a"),
                      ("stress", "lift", "./p/a.c", "--no-sandbox")]:
            self.assertEqual(self.job(*words).status, 403, words)
        self.assertEqual(self.status("POST", "/jobs", "[1"), 400)
        end = json.loads(self.job("gen", "lift", "--size=3").read().split(b"\n")[-2])
        self.assertEqual(end, {"event": "end", "status": 0,
                               "output": self.prunery("gen", "lift", "--size=3").stdout})

    def test_pasted_html_is_never_served_as_html(self):
        self.save("p/.window/pasted.html", None, "<img src=x>")
        self.assertEqual(self.status("GET", "/pages/p/.window/pasted.html"), 404)
        response = self.send("GET", "/files/p/.window/pasted.html")
        self.assertEqual(response.getheader("Content-Type"), "application/json")
        self.assertEqual(response.getheader("X-Content-Type-Options"), "nosniff")
        self.assertEqual(self.status("POST", "/files/p/marks/index.html", "<img src=x>"), 403)

    def test_sizes_past_the_limits_are_refused(self):
        self.assertEqual(self.status("POST", "/files/p/a", Content_Length=str(2**28 + 1)), 413)
        self.assertEqual(self.status("POST", "/files/p/a", Transfer_Encoding="chunked"), 413)
        edit = json.dumps({"base": None, "text": "a" * (2**22 + 1)})
        self.assertEqual(self.status("PUT", "/files/p/a", edit), 413)
        self.assertFalse((self.work / "p").exists())

    def test_the_browser_gets_a_private_file_and_not_the_token(self):
        self.write("xdg-open", '#!/bin/sh\ncd && echo "$@" > part && mv part opened').chmod(0o755)
        self.start(PATH=f"{self.folder}:{os.environ['PATH']}")
        wait_until((self.folder / "opened").exists)
        opener = Path((self.folder / "opened").read_text().strip())
        self.assertIn(self.address, opener.read_text())
        self.assertEqual(stat.S_IMODE(opener.parent.stat().st_mode), 0o700)
        self.send("GET", f"/?token={self.token}")
        self.assertFalse(opener.exists())

    def test_a_port_in_use_is_named(self):
        self.assertIn(f"port {self.port} is not free",
                      self.prunery("ui", "--no-open", "--port", self.port, status=2).stderr)


class Children(WindowTest):
    def waiting_job(self):
        """It waits for ever to read a named pipe."""
        if not (self.work / "pipe").exists():
            os.mkfifo(self.work / "pipe")
        return self.job("validate", "lift", "./pipe")

    def test_four_jobs_run_at_once_and_hanging_up_stops_one(self):
        jobs = [self.waiting_job() for _ in range(5)]
        self.assertEqual([job.status for job in jobs], [200, 200, 200, 200, 429])
        jobs[0].close()
        wait_until(lambda: len(descendants(self.server.pid)) == 3)
        wait_until(lambda: self.waiting_job().status == 200)

    def test_a_killed_server_takes_the_students_program_with_it(self):
        self.save("p/mine.c", None, WAITS)
        job = self.job("stress", "lift", "./p/mine.c", "--events")
        next(line for line in job if b"progress" in line and b"compiling" not in line)
        started = descendants(self.server.pid)
        self.assertGreater(len(started), 1)
        self.server.kill()
        wait_until(lambda: not any(map(is_alive, started)))


class Work(WindowTest):
    def test_a_version_that_the_page_has_not_seen_is_kept(self):
        self.assertIsNone(self.save("p/mine.c", None, "one"))
        self.assertIsNone(self.save("p/mine.c", "one", "first tab"))
        kept = self.save("p/mine.c", "one", "second tab")
        self.assertEqual((self.work / kept).read_text(), "first tab")
        self.assertEqual((self.work / "p/mine.c").read_text(), "second tab")

    def test_text_is_read_as_chinese_windows_saves_it(self):
        for encoding in ("gbk", "utf-16", "utf-8-sig"):
            self.send("POST", "/files/p/a.c", "// 背包\n".encode(encoding))
            self.assertEqual(json.load(self.send("GET", "/files/p/a.c")), "// 背包\n")
        self.send("POST", "/files/p/a.c", b"MZ\0\0")
        self.assertEqual(self.status("GET", "/files/p/a.c"), 415)

    def test_the_page_says_what_to_install_in_the_browsers_language(self):
        self.assertIn(b'"toInstall":""', self.send("GET", "/window.js").read())
        self.start("--no-open", PATH=str(self.folder))
        script = self.send("GET", "/window.js", Accept_Language="zh-CN,en").read().decode()
        self.assertRegex(script, r'"toInstall":"[^"]*安装[^"]*apt install g\+\+')


if __name__ == "__main__":
    unittest.main()
