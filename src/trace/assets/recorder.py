"""Runs a Python program under the interpreter's line hook, and writes the records of log.cpp."""

from __future__ import annotations

import ast
import atexit
import os
import sys
import threading
from collections import deque
from contextlib import suppress
from itertools import islice
from types import CodeType, FrameType
from typing import Any, Callable, Iterable

PROGRAM = "prunery-program.py"
LONGEST_TEXT = 200
MOST_TEXT_ITEMS = 40
MOST_TEXT_LEVELS = 3
# These three are as in recorder.c.
MOST_TOLD_CALLERS = 20
OUTER_DEPTH = 2
WINDOWS = (128, 128, 24, 8, 4, 3)
SCALARS = frozenset((int, float, bool, type(None)))
# What the recorder's own calls may add to the depth of the program's.
OWN_DEPTH = 30
IS_FUNCTION = 1


def is_list(value: Any) -> bool:
    return isinstance(value, (list, deque, bytearray)) or (
        type(value).__name__ == "ndarray" and value.ndim > 0)


def is_own(value: Any) -> bool:
    return type(value).__module__ == "__main__" and hasattr(value, "__dict__")


def text_of(value: Any, level: int = 0) -> str:
    """Empty for what cannot be shown. It calls no __repr__ of the program's."""
    def inner(item: Any) -> str:
        return text_of(item, level + 1) or "?"

    def joined(items: Iterable[Any], show: Callable[[Any], str] = inner) -> str:
        first = list(islice(items, MOST_TEXT_ITEMS + 1))
        kept = first[:MOST_TEXT_ITEMS if level < MOST_TEXT_LEVELS else 0]
        return ", ".join([*map(show, kept)] + ["..."] * (len(kept) < len(first)))

    if type(value) is int and value.bit_length() > 3 * LONGEST_TEXT:
        return f"{'-' * (value < 0)}~2**{value.bit_length()}"
    if type(value) in SCALARS or type(value) in (range, complex):
        text = repr(value)
    elif type(value) in (str, bytes):
        text = repr(value[:LONGEST_TEXT])
    elif isinstance(value, dict):
        text = "{%s}" % joined(dict.items(value), lambda item: ": ".join(map(inner, item)))
    elif isinstance(value, (set, frozenset)):
        text = "{%s}" % joined(value)
    elif isinstance(value, tuple) or is_list(value):
        text = ("[%s]" if is_list(value) else "(%s)") % joined(value)
    elif is_own(value):
        text = inner(vars(value))
    else:
        module = type(value).__module__
        is_number = module in ("numpy", "decimal", "fractions") and hasattr(value, "real")
        text = str(value) if is_number else ""
    return text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT] + "..."


def picture_of(value: Any, aims: dict[int, Any], level: int = 0) -> Any:
    """A scalar, a text, a dict of members, or (length, first items, items aimed at)."""
    if type(value) in SCALARS:
        return value
    if not is_list(value) or level >= len(WINDOWS):
        if level > 0 or not is_own(value):
            return text_of(value)
        return {name: text_of(member) if is_own(member) else picture_of(member, aims)
                for name, member in vars(value).items()}
    rank, inner = level, value
    while is_list(inner) and rank < len(WINDOWS) - 1:
        rank, inner = rank + 1, inner[0] if len(inner) else None
    length = len(value)
    first = list(islice(value, length if length <= 2 * WINDOWS[rank] else WINDOWS[rank]))
    if not SCALARS.issuperset(map(type, first)):
        first = [picture_of(item, aims.get(index) or aims.get(index - length) or {}, level + 1)
                 for index, item in enumerate(first)]
    return length, first, {
        index % length: picture_of(value[index], deeper, level + 1)
        for index, deeper in aims.items()
        if -length <= index < length and index % length >= len(first)}


def aims_in(tree: ast.AST) -> dict[int, list[tuple[str, CodeType]]]:
    """By line: each variable that it assigns an item of, and code that gives the indices."""
    aims: dict[int, list[tuple[str, CodeType]]] = {}
    for node in ast.walk(tree):
        if not (isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store)):
            continue
        indices: list[ast.expr] = []
        root: ast.expr = node
        while isinstance(root, (ast.Subscript, ast.Attribute)):
            if isinstance(root, ast.Subscript):
                indices.insert(0, root.slice if sys.version_info >= (3, 9)
                               else getattr(root.slice, "value", root.slice))
            root = getattr(root, "value")
        path = ast.Expression(ast.Tuple(indices, ast.Load()))
        impure = (ast.Call, ast.Slice, ast.NamedExpr, ast.Attribute)
        if isinstance(root, ast.Name) and not any(isinstance(x, impure) for x in ast.walk(path)):
            code = compile(ast.fix_missing_locations(path), "", "eval")
            aims.setdefault(node.lineno, []).append((root.id, code))
    return aims


class Call:
    def __init__(self, frame: FrameType) -> None:
        self.frame = frame
        self.id = 0
        self.shadows: dict[str, tuple[int, Any]] = {}


class Recorder:
    def __init__(self, tree: ast.AST) -> None:
        (self.head_left, self.most_hits, self.tail_start, self.tail_end, self.most_steps,
         self.most_bytes, lines) = map(int, os.environ["PRUNERY_PLAN"].split())
        self.log = open("prunery-log", "wb")
        self.aims = aims_in(tree)
        self.aimed: dict[str, dict[int, Any]] = {}
        self.hits = [0] * (lines + 1)
        self.calls: list[Call] = []
        self.steps = self.last_told = self.told_calls = self.told_variables = 0
        self.read = self.printed = 0
        self.raised_at = -1
        self.hook = self.begin_step

    def tell(self, *fields: object) -> None:
        self.log.write(("\t".join(map(str, fields)) + "\n").encode(errors="backslashreplace"))

    def tell_change(self, variable: int, path: str, old: Any, new: Any) -> None:
        if type(old) is type(new) and old == new:
            return
        if type(new) is tuple:
            length, first, far = new
            old_length, old_first, old_far = old if type(old) is tuple else (-1, [], {})
            if length != old_length:
                self.tell("#", variable, path, length)
            before = {**dict(enumerate(old_first)), **old_far}
            for index, item in (*enumerate(first), *far.items()):
                # An item that has only just come into sight has not changed.
                is_news = index in before or index < len(first) or index >= old_length
                if is_news and before.get(index, ...) != item:
                    self.tell_change(variable, f"{path}[{index}]", before.get(index, ...), item)
        elif type(new) is dict:
            for name, member in new.items():
                was = old.get(name, ...) if type(old) is dict else ...
                self.tell_change(variable, f"{path}.{name}", was, member)
        elif new != "":
            self.tell("=", variable, path, new if type(new) is str else text_of(new))

    def measure_streams(self) -> None:
        with suppress(OSError, ValueError, AttributeError):
            sys.stdout.flush()
            self.printed = os.lseek(1, 0, os.SEEK_CUR)
            self.read = os.lseek(0, 0, os.SEEK_CUR)
            self.read = sys.stdin.tell()  # It refuses while a `for` reads from it.

    def look_at(self, call: Call, name: str, value: Any) -> None:
        variable, old = call.shadows.get(name, (self.told_variables, ...))
        new = picture_of(value, self.aimed.get(name, {}))
        if old is ...:
            if new == "":
                return
            self.tell("V", call.id, name)
            self.told_variables += 1
        self.tell_change(variable, "", old, new)
        call.shadows[name] = variable, new

    def look(self, only: str = "", is_entering: bool = False) -> None:
        depth = len(self.calls) - 1
        for level in range(max(1, depth - MOST_TOLD_CALLERS), depth + 1):
            call = self.calls[level]
            if not call.id:
                self.tell("C", self.calls[level - 1].id, level, call.frame.f_code.co_name)
                call.id = self.told_calls = self.told_calls + 1
        in_sight = set()
        outer = self.calls[:min(depth, OUTER_DEPTH + 1)]
        for call in outer if is_entering else (*outer, self.calls[depth]):
            is_global = call is self.calls[0]
            for name, value in list(call.frame.f_locals.items()) if call.id or is_global else ():
                if (name.startswith("__") or callable(value) or (only and name != only)
                        or name in call.frame.f_code.co_freevars):
                    continue
                # A list that is in sight already would be told all again in every call.
                if is_global or name in call.shadows or id(value) not in in_sight:
                    self.look_at(call, name, value)
                if type(value) not in SCALARS and (is_list(value) or is_own(value)):
                    in_sight.add(id(value))
        self.measure_streams()
        self.tell("P", self.read, self.printed)

    def aim(self, frame: FrameType) -> None:
        """Starts to watch the far items that this line is about to assign."""
        names = {**frame.f_globals, **frame.f_locals}
        for name, code in self.aims[frame.f_lineno]:
            # Merely reading a defaultdict would change it.
            if any(isinstance(names.get(x), dict) or is_own(names.get(x)) for x in code.co_names):
                continue
            try:
                path = [index.__index__() for index in eval(code, names)]
            except Exception:  # The line itself will meet the same error, or a key is no number.
                continue
            if not all(0 <= index < WINDOWS[min(len(path), len(WINDOWS) - 1)] for index in path):
                aims = self.aimed.setdefault(name, {})
                for index in path:
                    aims = aims.setdefault(index, {})
                self.look(only=name)

    def end_gap(self) -> None:
        if self.steps > self.last_told:
            self.tell("G", self.steps - self.last_told)
        self.last_told = self.steps

    def finish(self, reason: str = "end") -> None:
        sys.settrace(None)
        self.end_gap()
        self.tell("E", self.steps, reason)
        self.log.flush()
        if reason != "end":
            self.measure_streams()
            os._exit(0)

    def tell_step(self, frame: FrameType, event: str) -> None:
        self.end_gap()
        self.look(is_entering=event == "call")
        if event == "line" and frame.f_lineno in self.aims:
            self.aim(frame)
        self.tell("S", self.calls[-1].id, frame.f_lineno or 0, int(event == "resumed"))
        self.log.flush()
        self.head_left -= 1
        self.last_told += 1
        if self.log.tell() > self.most_bytes:
            self.finish("size")

    def begin_step(self, frame: FrameType, event: str, result: Any = None) -> Any:
        steps = self.steps
        if event != "line":
            if event == "return":
                return self.leave(result)
            if event == "exception":
                self.raised_at = steps
                return self.hook
        if steps >= self.tail_start:
            is_wanted = steps < self.tail_end
        else:
            line = frame.f_lineno or 0
            is_wanted = self.hits[line] < self.most_hits and self.head_left > 0
        if is_wanted and steps < self.most_steps:
            self.hits[frame.f_lineno or 0] += 1
            self.tell_step(frame, event)
        elif steps == self.last_told or not steps & 0xFFF:
            self.pause(event)
        self.steps = steps + 1
        return self.hook

    def pause(self, event: str) -> None:
        """Closes the last recorded step, and now and then checks the limits."""
        if self.steps == self.last_told:
            self.look(is_entering=event == "call")
        self.measure_streams()
        if self.steps >= self.most_steps or self.printed > self.most_bytes:
            self.finish("steps" if self.steps >= self.most_steps else "output")

    def enter(self, frame: FrameType, event: str, _: Any) -> Any:
        code = frame.f_code
        # A comprehension, a lambda or the body of a class is part of its line's step.
        is_function = code.co_flags & IS_FUNCTION and code.co_name[0] != "<"
        if code.co_filename != PROGRAM or (self.calls and not is_function):
            return None
        if self.calls and self.steps == self.last_told:
            self.look()
        self.calls.append(Call(frame))
        return self.begin_step(frame, event) if is_function else self.hook

    def leave(self, result: Any) -> None:
        if self.steps == self.last_told:
            self.look()
            if result is not None:
                self.tell("R", text_of(result))
        if len(self.calls) > 1:
            for variable, _ in self.calls.pop().shadows.values():
                self.tell("D", variable)
            if self.raised_at != self.steps:
                self.begin_step(self.calls[-1].frame, "resumed")


def main() -> None:
    with open(os.path.join(os.path.dirname(os.path.abspath(__file__)), PROGRAM), "rb") as source:
        tree = ast.parse(source.read(), PROGRAM)
    recorder = Recorder(tree)
    program = type(sys)("__main__")
    vars(program).update(__file__=sys.argv[0], __builtins__=__builtins__)
    sys.modules["prunery_recorder"], sys.modules["__main__"] = sys.modules["__main__"], program
    sys.setrecursionlimit(sys.getrecursionlimit() + OWN_DEPTH)
    atexit.register(recorder.finish)
    start = threading.Thread.start

    def start_and_wait(thread: threading.Thread) -> None:
        """A contest program starts a thread only to get a deeper stack."""
        start(thread)
        thread.join()

    setattr(threading.Thread, "start", start_and_wait)
    threading.settrace(recorder.enter)
    code = compile(tree, PROGRAM, "exec", dont_inherit=True)
    sys.settrace(recorder.enter)
    exec(code, vars(program))


main()
