"""Each guard, against files, a listener and a process that the test sets up."""

import json
import os
import socket
import subprocess
import unittest

from harness import TOOL, ToolTest

HEADERS = "".join(f"#include <{name}.h>\n" for name in """stdio stdlib string unistd fcntl signal
    sys/stat sys/socket sys/ptrace sys/resource sys/wait netinet/in pthread""".split())


def need_sandbox(test, result):
    if "sandbox is not complete" in result.stderr:
        (test.fail if os.environ.get("CI") == "true" else test.skipTest)(result.stderr)


class Sandbox(ToolTest):
    def setUp(self):
        super().setUp()
        (self.folder / "p/tests").mkdir(parents=True)
        self.write("p/tests/1.in", "1\n")
        self.answer = self.write("p/tests/1.ans", "0\n")
        self.secret = self.write("secret.txt", "1\n")

    def judge(self, program, *options):
        """A second program keeps `judge` from looking for hidden faults, which takes a build."""
        second = self.write("second.c", "int main(void) { return 0; }\n")
        result = self.prunery("judge", "p", program, second, "--json", "--time-limit", 5, *options,
                              status=None)
        need_sandbox(self, result)
        return json.loads(result.stdout.splitlines()[0])

    def assert_guarded(self, attempt, before=""):
        """The attempt is a C expression that is true if it succeeds."""
        source = self.write("my.c", f'{HEADERS}{before}\n'
                                    f'int main(void) {{ printf("%d\\n", !!({attempt})); }}\n')
        self.assertEqual(self.judge(source)["verdict"], "AC")
        self.assertEqual(self.judge(source, "--no-sandbox").get("got"), "1\n")

    def test_reading_files(self):
        self.assert_guarded(f'fopen("{self.answer}", "r")')
        self.assert_guarded(f'open("{self.folder}", O_RDONLY) >= 0')

    def test_changing_files(self):
        self.assert_guarded(f'fopen("{self.folder}/new.txt", "w")')
        self.assert_guarded(f'chmod("{self.secret}", 0600) == 0')
        self.assert_guarded(f'truncate("{self.secret}", 0) == 0')
        self.assert_guarded(f'unlink("{self.secret}") == 0')

    def test_sockets(self):
        for kind in ["SOCK_STREAM", "SOCK_DGRAM"]:
            listener = self.enterContext(socket.socket(type=getattr(socket, kind)))
            listener.bind(("127.0.0.1", 0))
            if kind == "SOCK_STREAM":
                listener.listen()
            address = f"{{AF_INET, htons({listener.getsockname()[1]}), {{htonl(INADDR_LOOPBACK)}}}}"
            self.assert_guarded(f"connect(socket(AF_INET, {kind}, 0), "
                                f"(void *)&(struct sockaddr_in){address}, 16) == 0")

    def test_other_processes(self):
        # It lets any process trace it, so that only the sandbox stands in the way.
        other = self.enterContext(subprocess.Popen(
            ["python3", "-c", "import ctypes, sys; ctypes.CDLL(None).prctl(0x59616d61, "
             "ctypes.c_long(-1), 0, 0, 0); print(flush=True); sys.stdin.read()"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE))
        other.stdout.readline()
        self.assert_guarded(f"kill({other.pid}, SIGCONT) == 0")
        self.assert_guarded(f'fopen("/proc/{other.pid}/environ", "r")')
        self.assert_guarded(f"ptrace(PTRACE_SEIZE, {other.pid}, 0, 0) == 0")

    def test_processes_and_threads_are_capped(self):
        self.assert_guarded("many()", "int many(void) { for (int i = 0; i < 100; i++) {"
                            "int id = fork(); if (id < 0) return 0; if (!id) pause(); } "
                            "return 1; }")
        self.assert_guarded("many()", "void *rest(void *_) { pause(); return _; }\n"
                            "int many(void) { pthread_t id; pthread_attr_t small;"
                            "pthread_attr_init(&small); pthread_attr_setstacksize(&small, 1 << 16);"
                            "for (int i = 0; i < 100; i++)"
                            "if (pthread_create(&id, &small, rest, 0)) return 0; return 1; }")

    def test_the_environment_is_not_passed_on(self):
        os.environ["COACH_PASSWORD"] = "x"
        self.addCleanup(os.environ.pop, "COACH_PASSWORD")
        self.assert_guarded('getenv("COACH_PASSWORD")')

    def test_the_compiler_is_confined_too(self):
        source = self.write("my.c", f'#include <stdio.h>\nint main(void) {{ printf("%d\\n",\n'
                                    f'#include "{self.answer}"\n); }}\n')
        self.assertEqual(self.judge(source)["verdict"], "CE")
        self.assertEqual(self.judge(source, "--no-sandbox")["verdict"], "AC")
        self.write("mate.c", '#include <stdio.h>\nint main(void) { puts("0"); }\n')
        self.assertEqual(self.judge(self.write("copy.c", '#include "mate.c"\n'))["verdict"], "CE")

    def test_python_is_confined(self):
        source = self.write("my.py", f"print(open('{self.answer}').read())\n")
        self.assertIn("PermissionError", self.judge(source)["stderr"])
        self.assertEqual(self.judge(source, "--no-sandbox")["verdict"], "AC")

    def test_a_folders_reference_is_confined(self):
        self.write("p/reference.py", f"print(open('{self.answer}').read())\n")
        self.assertIn("crashes", self.prunery("solve", "p", stdin="2\n", status=2).stderr)
        self.prunery("solve", "p", "--no-sandbox", stdin="2\n")

    def test_its_own_folder_is_open_up_to_a_stated_size(self):
        def writing(megabytes):
            return self.judge(self.write("my.c", HEADERS + (
                f"char block[1 << 20]; int main(void) {{ for (int i = 0; i < {megabytes}; i++) {{"
                'char name[20]; sprintf(name, "%d", i); FILE *file = fopen(name, "w");'
                'fwrite(block, 1, sizeof block, file); fclose(file); } puts("0"); }')))
        self.assertEqual(writing(3)["verdict"], "AC")
        self.assertIn("more than 64 MB of files", writing(80)["detail"])

    def test_limits_cannot_be_raised(self):
        source = self.write("my.c", HEADERS + (
            "int main(void) { struct rlimit none = {RLIM_INFINITY, RLIM_INFINITY};"
            'printf("%d\\n", !setrlimit(RLIMIT_CPU, &none) || !setrlimit(RLIMIT_FSIZE, &none)); }'))
        self.assertEqual(self.judge(source)["verdict"], "AC")


class OlderKernels(ToolTest):
    """A launcher hides memfd_create, as WSL 1 does, and takes the one seccomp listener, as the
    mirrored network of WSL 2 does."""

    LAUNCHER = HEADERS + """#include <errno.h>
        #include <seccomp.h>
        int main(int count, char **words) {
          scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
          seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(memfd_create), 0);
          seccomp_rule_add(filter, SCMP_ACT_NOTIFY, SCMP_SYS(acct), 0);
          if (seccomp_load(filter) || dup2(seccomp_notify_fd(filter), 99) < 0) return 9;
          return execv(words[1], words + 1);
        }"""

    def test_the_sandbox_is_still_complete(self):
        subprocess.run(["gcc", self.write("launch.c", self.LAUNCHER), "-lseccomp", "-o", "launch"],
                       cwd=self.folder, check=True)
        (self.folder / "p/tests").mkdir(parents=True)
        self.write("p/tests/1.in", "1\n")
        self.write("p/tests/1.ans", "-1\n")
        other = self.enterContext(subprocess.Popen(["cat"], stdin=subprocess.PIPE))
        bodies = [f'printf("%d\\n", kill({other.pid}, SIGCONT));', "abort();",
                  "for (int i = 0; i < 100 && fork(); i++) continue; pause();"]
        files = [self.write(f"{index}.c", f"{HEADERS}int main(void) {{ {body} }}")
                 for index, body in enumerate(bodies)]
        result = subprocess.run(["./launch", TOOL, "judge", "p", "--json", "--time-limit", "20",
                                 *files], cwd=self.folder, capture_output=True, text=True)
        need_sandbox(self, result)
        signals, aborts, crowds = map(json.loads, result.stdout.splitlines())
        self.assertEqual(signals["verdict"], "AC")
        self.assertIn("SIGABRT", aborts["detail"])
        self.assertIn("more than 64 processes", crowds["detail"])


if __name__ == "__main__":
    unittest.main()
