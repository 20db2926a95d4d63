#!/usr/bin/env python3
"""Compare the small cases a second of `prunery stress` with those of a shell loop.

The loop starts a generator, a reference solver and the program once for each case. The program is
the textbook one, built with g++ -O2.
"""

import argparse
import json
import subprocess
import tempfile
import time
from pathlib import Path

SHELL_LOOP = """
for ((seed = 1; seed <= $4; ++seed)); do
  "$1" gen "$2" --family tiny --seed "$seed" > case.in
  "$1" solve "$2" case.in > right.out
  "$3" < case.in > got.out
  cmp -s right.out got.out || exit 1
done
"""
LOOP_CASES = 500
TASKS = ["cheese", "escape", "lift", "cards", "sticks", "luogu1135", "poj3185", "luogu1120"]


def loop_rate(tool: Path, task: str, source: Path) -> float:
    program = source.with_suffix("")
    subprocess.run(["g++", "-O2", source, "-o", program], check=True)
    start = time.perf_counter()
    subprocess.run(["bash", "-c", SHELL_LOOP, "loop", tool, task, program, str(LOOP_CASES)],
                   cwd=source.parent, check=True)
    return LOOP_CASES / (time.perf_counter() - start)


def stress_rate(tool: Path, task: str, source: Path, seconds: float) -> float:
    """The time includes what stress spends on large cases, which are not counted."""
    report = json.loads(subprocess.run(
        [tool, "stress", task, source, "--json", "--time", str(seconds)],
        stdout=subprocess.PIPE).stdout)
    # Some legal Sticks cases defeat the textbook search.
    if report["verdict"] not in ("AC", "TLE"):
        raise SystemExit(f"the textbook program for {task} got {report['verdict']}")
    return float(report["small_cases_tried"] / report["seconds"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tasks", nargs="*", default=TASKS, metavar="PROBLEM")
    parser.add_argument("--tool", type=Path, default=Path("build/prunery"))
    parser.add_argument("--time", type=float, default=10, metavar="SECONDS")
    options = parser.parse_args()
    tool = options.tool.resolve()

    print("| Problem | Shell loop, cases/s | `stress`, small cases/s | Ratio |")
    print("|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder) / "textbook.cpp"
        for task in options.tasks:
            source.write_bytes(subprocess.check_output([tool, "show", task, "--solution"]))
            loop = loop_rate(tool, task, source)
            stress = stress_rate(tool, task, source, options.time)
            print(f"| {task} | {loop:,.0f} | {stress:,.0f} | {stress / loop:,.0f}× |", flush=True)


if __name__ == "__main__":
    main()
