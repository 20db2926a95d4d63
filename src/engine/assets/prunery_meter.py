"""Started first by a Python program. It counts each jump from line to line, as meter.c does."""

from __future__ import annotations

import atexit
import os
import sys
import threading
from types import FrameType
from typing import Any

program: dict[str, Any] = {}
most_steps = 0
jumps: dict[int, int] = {}
steps = 0
last_line = 0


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
        if steps >= most_steps:
            write_reading()
            os._exit(0)
    return on_event if frame.f_globals is program else None


def start() -> None:
    global program, most_steps
    frame = sys._getframe(1)
    program, most_steps = frame.f_globals, int(os.environ["PRUNERY_STEPS"])
    atexit.register(write_reading)
    frame.f_trace = on_event
    threading.settrace(on_event)
    sys.settrace(on_event)
