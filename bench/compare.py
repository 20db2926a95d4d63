#!/usr/bin/env python3
"""Time `prunery solve` beside peer programs, and print the ratios.

Each RUN is PROBLEM INPUT PEER, where PEER is an executable that reads standard input.
Times are for the whole process. The two programs take turns, and the best time of each counts.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Measurement:
    cpu_ms: float
    wall_ms: float
    output: bytes


def measure(command: list[str], input_path: Path) -> Measurement:
    with input_path.open("rb") as source, tempfile.TemporaryFile() as sink:
        redirections = [
            (os.POSIX_SPAWN_DUP2, source.fileno(), 0),
            (os.POSIX_SPAWN_DUP2, sink.fileno(), 1),
        ]
        start = time.perf_counter()
        process = os.posix_spawn(command[0], command, os.environ, file_actions=redirections)
        _, status, usage = os.wait4(process, 0)
        wall = time.perf_counter() - start
        if status != 0:
            sys.exit(f"{command[0]} failed on {input_path}")
        sink.seek(0)
        return Measurement((usage.ru_utime + usage.ru_stime) * 1e3, wall * 1e3, sink.read())


def peak_megabytes(command: list[str], input_path: Path) -> float:
    """Asks GNU time, because a child's own figure would include this process's memory."""
    with input_path.open("rb") as source:
        result = subprocess.run(
            ["time", "--format=%M", *command],
            stdin=source,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            check=True,
        )
    return int(result.stderr.split()[-1]) / 1024


def compare(options: argparse.Namespace, problem: str, input_path: Path, peer: str) -> bool:
    """Prints one row, and says whether the two programs agreed."""
    ours_command = [options.tool, "solve", problem, "--threads", str(options.threads)]
    ours: list[Measurement] = []
    theirs: list[Measurement] = []
    for _ in range(options.runs):
        ours.append(measure(ours_command, input_path))
        if sum(run.wall_ms for run in theirs) < options.peer_seconds * 1e3:
            theirs.append(measure([peer], input_path))
    our_cpu = min(run.cpu_ms for run in ours)
    their_cpu = min(run.cpu_ms for run in theirs)
    agreed = ours[0].output == theirs[0].output
    print(
        f"{input_path.stem:<24}{their_cpu:>10.2f}{our_cpu:>12.2f}{their_cpu / our_cpu:>9.2f}"
        f"{min(run.wall_ms for run in ours):>10.2f}{peak_megabytes(ours_command, input_path):>8.1f}"
        f"{'' if agreed else '  outputs differ'}",
        flush=True,
    )
    return agreed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", nargs="+", metavar="RUN")
    parser.add_argument("--tool", default=str(Path(__file__).parents[1] / "build" / "prunery"))
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--runs", type=int, default=9)
    parser.add_argument(
        "--peer-seconds", type=float, default=10, help="stop repeating a peer after this long"
    )
    options = parser.parse_args()
    words: list[str] = options.run
    if len(words) % 3 != 0 or options.runs < 1:
        parser.error("give PROBLEM INPUT PEER once or more, and at least one run")
    print(f"{'input':<24}{'peer ms':>10}{'prunery ms':>12}{'ratio':>9}{'wall ms':>10}{'MB':>8}")
    triples = zip(words[::3], words[1::3], words[2::3])
    agreed = [compare(options, problem, Path(path), peer) for problem, path, peer in triples]
    return 0 if all(agreed) else 1


if __name__ == "__main__":
    sys.exit(main())
