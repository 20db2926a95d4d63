"""Imported first by a Python program. It counts each jump from line to line, as meter.c does."""

from __future__ import annotations

import atexit
import os
import sys
import threading
from types import FrameType
from typing import Any

PROGRAM = sys.modules["__main__"].__dict__
MOST_STEPS = int(os.environ["PRUNERY_STEPS"])
jumps: dict[int, int] = {}
steps = 0
last_line = 0


@atexit.register
def write_reading() -> None:
    sys.settrace(None)
    with open("prunery-reading", "w") as file:
        file.write(f"{steps} 0\n")
        file.writelines(f"{jump} {count} 0 0 0\n" for jump, count in jumps.items())


def on_event(frame: FrameType, event: str, _: Any) -> Any:
    global steps, last_line
    if event == "line":
        jump = last_line << 16 | frame.f_lineno
        last_line = frame.f_lineno
        jumps[jump] = jumps.get(jump, 0) + 1
        steps += 1
        if steps >= MOST_STEPS:
            write_reading()
            os._exit(0)
    return on_event if frame.f_globals is PROGRAM else None


def start() -> None:
    frame: FrameType | None = sys._getframe()
    while frame is not None:
        if frame.f_globals is PROGRAM:
            frame.f_trace = on_event
        frame = frame.f_back
    threading.settrace(on_event)
    sys.settrace(on_event)


start()
