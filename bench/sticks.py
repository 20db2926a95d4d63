#!/usr/bin/env python3
"""Time `prunery solve sticks` on files, and on generated cases far past the judges' limits.

Times are the best CPU time of the whole process, in units of the time that PEER takes on
PEER_INPUT. Where FILE has a .ans file beside it, the answers must match.
"""

import argparse
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from compare import measure, peak_megabytes

FAMILIES = ["random", "max", "degenerate", "cut", "narrow", "parity", "dominant"]
MANY_PIECES = 10**6
SEEDS = range(1, 11)


def cases_in(text: str) -> Iterator[str]:
    words = text.split()
    start = 0
    while start < len(words) and words[start] != "0":
        end = start + 1 + int(words[start])
        yield " ".join(words[start:end]) + "\n"
        start = end


def triples(seed: int) -> str:
    """501 pieces in 250..499 that make 167 sticks of 1,000."""
    rng = random.Random(seed)
    pieces: list[int] = []
    while len(pieces) < 501:
        first, second = rng.randint(250, 499), rng.randint(250, 499)
        if 250 <= 1000 - first - second <= 499:
            pieces += [first, second, 1000 - first - second]
    rng.shuffle(pieces)
    return f"501\n{' '.join(map(str, pieces))}\n"


def best_ms(command: list[str], path: Path, runs: int) -> float:
    return min(measure(command, path).cpu_ms for _ in range(runs))


def each_ms(command: list[str], cases: Iterator[str]) -> list[float]:
    times = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "case.in"
        for case in cases:
            path.write_text(case)
            times.append(best_ms(command, path, 3))
    return times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", metavar="PEER")
    parser.add_argument("peer_input", type=Path, metavar="PEER_INPUT")
    parser.add_argument("files", type=Path, nargs="*", metavar="FILE")
    parser.add_argument("--tool", default=str(Path(__file__).parents[1] / "build" / "prunery"))
    options = parser.parse_args()
    solve = [options.tool, "solve", "sticks", "--threads", "1"]
    unit = best_ms([options.peer], options.peer_input, 5)
    print(f"The unit is {unit:.0f} ms.\n{'input':<28}{'file':>8}{'mean':>8}{'worst':>8}{'MB':>8}")

    for path in options.files:
        answers = path.with_suffix(".ans")
        if answers.exists() and measure(solve, path).output.split() != answers.read_bytes().split():
            print(f"The answers to {path} differ from {answers}", file=sys.stderr)
            return 1
        worst = max(each_ms(solve, cases_in(path.read_text())))
        print(f"{path.stem:<28}{best_ms(solve, path, 9) / unit:>8.3f}{'':>8}{worst / unit:>8.3f}"
              f"{peak_megabytes(solve, path):>8.1f}", flush=True)

    def report(name: str, cases: Iterator[str]) -> None:
        times = [ms / unit for ms in each_ms(solve, cases)]
        print(f"{name:<36}{sum(times) / len(times):>8.3f}{max(times):>8.3f}", flush=True)

    report("167 triples", map(triples, range(50)))
    for family in FAMILIES:
        generate = [options.tool, "gen", "sticks", "--family", family, "--size", str(MANY_PIECES)]
        report(f"{MANY_PIECES:,} pieces, {family}", (
            subprocess.check_output([*generate, "--seed", str(seed)], text=True) for seed in SEEDS))
    return 0


if __name__ == "__main__":
    sys.exit(main())
