"""Under `python -S`, starts a program as an original, which forks a copy of itself for each run.

It takes the same orders and gives the same reports as linux_runtime.c. Its words are the modules to
import beforehand, the program's file, and that program's arguments.
"""

from __future__ import annotations

import atexit
import gc
import os
import site
import struct
import sys
from types import CodeType, ModuleType

TYPE_CHECKING = False  # The module typing is slow to load.
if TYPE_CHECKING:
    from typing import Any

COPY_SOCKET = 3
LONGEST_ORDER = 4096
ANY_KIND_OF_CHILD = 0x40000000
# The wait status, whether processes were left, and the start of a struct rusage.
REPORT = struct.Struct("ii5l" + "x" * struct.calcsize("13l"))
# What this file's calls add to the depth of the program's.
OWN_DEPTH = 3


class InstalledPackages:
    """Sets them up once a module is missed. Their start-up hooks can double the cost of a copy."""

    def find_spec(self, name: str, path: Any, target: Any = None) -> Any:
        sys.meta_path.remove(self)
        site.main()
        specs = (finder.find_spec(name, path, target) for finder in sys.meta_path)
        return next(filter(None, specs), None)


def import_all(names: list[str]) -> None:
    for name in names:
        try:
            __import__(name)
        except Exception:  # The program will meet the same error where it imports the module.
            continue


def has_children() -> bool:
    try:
        os.waitpid(-1, os.WNOHANG | ANY_KIND_OF_CHILD)
    except ChildProcessError:
        return False
    return True


def serve() -> bytes:
    """Returns only in a copy, with its order."""
    while True:
        order = os.read(COPY_SOCKET, LONGEST_ORDER)
        if not order:
            os._exit(1)
        copy = os.fork()
        if copy == 0:
            os.close(COPY_SOCKET)
            return order
        _, status, usage = os.wait4(copy, 0)
        microseconds = round((usage.ru_utime + usage.ru_stime) * 1e6)
        os.write(COPY_SOCKET,
                 REPORT.pack(status, has_children(), 0, microseconds, 0, 0, usage.ru_maxrss))


def obey(order: bytes) -> None:
    count = order[0]
    values = order[1:].decode(errors="surrogateescape").split("\0")[:-1]
    sys.argv[1:] = values[:count]
    for variable in values[count:]:
        name, _, value = variable.partition("=")
        if variable not in first_environment:
            os.environ[name] = value
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed()


def run(code: CodeType, names: dict[str, object]) -> int:
    try:
        exec(code, names)
    except SystemExit as ending:
        if ending.code is None or isinstance(ending.code, int):
            return (ending.code or 0) & 0xFF
        print(ending.code, file=sys.stderr)
        return 1
    except BaseException as error:
        calls = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(calls), calls)
        return 1
    return 0


def finish() -> bool:
    """Does what the interpreter would at its end, unless files or finalisers need all of that."""
    if "threading" in sys.modules:
        getattr(sys.modules["threading"], "_shutdown")()
    atexit._run_exitfuncs()
    if sys.stdout is not sys.__stdout__ or sys.stderr is not sys.__stderr__:
        return False
    if any(hasattr(kind, "__del__") for kind in set(map(type, gc.get_objects()))):
        return False
    try:
        sys.stdout.flush()
        sys.stderr.flush()
    except (OSError, ValueError):
        return False
    return True


del os.environ["PRUNERY_ORIGINAL"]
site.setquit()
sys.meta_path.append(InstalledPackages())
import_all(sys.argv[1].split())
del sys.argv[:2]
with open(sys.argv[0], "rb") as source:
    compiled = compile(source.read(), sys.argv[0], "exec", dont_inherit=True)
runtime = sys.modules["__main__"]  # Or it would be freed as it runs.
program = sys.modules["__main__"] = ModuleType("__main__")
vars(program).update(__file__=sys.argv[0], __builtins__=__builtins__)
first_environment = {f"{name}={value}" for name, value in os.environ.items()}
sys.setrecursionlimit(sys.getrecursionlimit() + OWN_DEPTH)
gc.freeze()
obey(serve())
exit_status = run(compiled, vars(program))
if finish():
    os._exit(exit_status)
gc.unfreeze()
del program, compiled
sys.exit(exit_status)
