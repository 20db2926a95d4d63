"""Measures and prints the tables of docs/performance.md. Run it through scripts/bench."""

import argparse
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import mean, median

from timing import Command, Run, peak_megabytes, run, take_turns

ROOT = Path(__file__).resolve().parents[1]
TOOL = str(ROOT / "build" / "prunery")
PROGRAMS = ROOT / "build" / "bench"
PAGE = ROOT / "docs" / "performance.md"
WC = ["wc", "-l"]

Rows = Iterator[list[str]]


def own(name: str) -> Command:
    return [str(PROGRAMS / "inputs"), name]


def gen(problem: str, family: str, *options: str) -> Command:
    return [TOOL, "gen", problem, "--family", family, *options]


# Each title starts with its problem's name.
MANY = {
    "Cheese: 300 grids of 100², k from 30 to 100": own("cheese-far"),
    "Cheese: 1,000 grids of 100², k from 1 to 5": own("cheese-near"),
    "Escape: 3,000 rooms of 80², 5% to 25% walls": own("escape"),
    "Lift: 40,000 buildings of 200 floors": own("lift"),
    "Cards: 1,500,000 rows of 15 to 20": own("cards"),
}
HUGE = {
    "Cheese: 2,000², k = 500, amounts to 10⁶": own("cheese-huge"),
    "Cheese: 10,000², k = 2,500, amounts to 10⁹": own("cheese-giant"),
    "Escape: 5,000², 15% walls": own("escape-huge"),
    "Escape: 5,000², `gen --family spiral`": gen("escape", "spiral", "--size", "5000"),
    "Lift: 10⁷ floors, jumps to 1,000": own("lift-huge"),
    "Lift: 10⁷ floors, `gen --family random`": gen("lift", "random", "--size", "10000000"),
    "Cards: 2 × 10⁸": own("cards-huge"),
}
# The peer looks at every move, and this grid has 125 times as many as the one before it.
TOO_BIG_FOR_THE_PEER = own("cheese-giant")
STICKS_FAMILIES = ["random", "cut", "exact-fits", "narrow", "parity", "dominant"]
STICKS_CASES = 25
STICKS_PEER_SECONDS = 1
# A case is repeated until a run takes this long, so that the start of a process is about 1% of it.
STICKS_LEAST_MS = 80


def solve(problem: str, threads: int = 1) -> Command:
    return [TOOL, "solve", problem, "--threads", str(threads)]


def write(path: Path, generator: Command) -> None:
    with path.open("wb") as file:
        subprocess.run(generator, stdout=file, check=True)


def problem_of(title: str) -> str:
    return title.partition(":")[0].lower()


def best(runs: list[Run]) -> float:
    return min(each.cpu_ms for each in runs)


def shown(number: float, unit: str) -> str:
    return f"{number:,.{1 if number < 10 else 0}f}{unit}"


def must_agree(title: str, *runs: Run) -> None:
    if len({each.output for each in runs}) > 1:
        sys.exit(f"The answers differ: {title}")


def against_peers(inputs: dict[str, Command], kind: str, path: Path) -> Rows:
    yield ["Input", kind.title(), "Prunery", "Ratio", "`wc -l`", "Memory"]
    for title, generator in inputs.items():
        write(path, generator)
        problem = problem_of(title)
        peers = [] if generator == TOO_BIG_FOR_THE_PEER else [[str(PROGRAMS / f"{kind}_{problem}")]]
        ours, reading, *theirs = take_turns([solve(problem), WC, *peers], path)
        peer_time = ratio = "not run"
        for runs in theirs:
            must_agree(title, ours[0], runs[0])
            peer_time, ratio = shown(best(runs), " ms"), shown(best(runs) / best(ours), "×")
        yield [title, peer_time, shown(best(ours), " ms"), ratio, shown(best(reading), " ms"),
               shown(peak_megabytes(solve(problem), path), " MB")]


def two_cores(path: Path) -> Rows:
    yield ["Input", "Times as fast with two threads"]
    for title, generator in MANY.items():
        write(path, generator)
        runs = take_turns([solve(problem_of(title), threads) for threads in (1, 2)], path)
        must_agree(title, *runs[0], *runs[1])
        one, two = (median(each.wall_ms for each in turns) for turns in runs)
        yield [title, f"{one / two:.2f}×"]


def one_case(command: Command, case: str, path: Path) -> tuple[Run, float]:
    """A run on the case alone, and its milliseconds without the start of a process."""
    copies = 1
    path.write_text(case + "0\n")
    alone = latest = run(command, path, STICKS_PEER_SECONDS)
    while latest.cpu_ms < STICKS_LEAST_MS:
        copies *= 4
        path.write_text(case * copies + "0\n")
        latest = run(command, path)
    return alone, latest.cpu_ms / copies


def sticks(path: Path) -> Rows:
    yield ["Family", "Textbook", "Cases that it did not finish", "Prunery", "Its slowest case"]
    for family in STICKS_FAMILIES:
        ours, theirs, stopped = [], [], 0
        for seed in range(1, STICKS_CASES + 1):
            write(path, gen("sticks", family, "--size", "64", "--seed", str(seed)))
            case = path.read_text().removesuffix("0\n")
            our_run, our_ms = one_case(solve("sticks"), case, path)
            their_run, their_ms = one_case([str(PROGRAMS / "textbook_sticks")], case, path)
            ours.append(1000 * our_ms)
            theirs.append(1000 * their_ms)
            if their_run.finished:
                must_agree(f"Sticks, {family}, seed {seed}", our_run, their_run)
            stopped += not their_run.finished
        theirs_mean = shown(mean(theirs), " µs")
        yield [f"`{family}`", f"over {theirs_mean}" if stopped else theirs_mean, str(stopped),
               shown(mean(ours), " µs"), shown(max(ours), " µs")]


TABLES: dict[str, tuple[str, Callable[[Path], Rows]]] = {
    "many": ("Many cases of the judge's largest size",
             lambda path: against_peers(MANY, "textbook", path)),
    "cores": ("Two cores", two_cores),
    "huge": ("One huge case", lambda path: against_peers(HUGE, "plain", path)),
    "sticks": ("Sticks", sticks),
}


def markdown(rows: Rows) -> Iterator[str]:
    for index, row in enumerate(rows):
        yield f"| {' | '.join(row)} |\n"
        if index == 0:
            yield f"|---|{'--:|' * (len(row) - 1)}\n"


def replace_table(heading: str, table: str) -> None:
    """Replaces the first table under that heading of the page."""
    page = PAGE.read_text(encoding="utf-8")
    old = re.compile(r"(?m)(^\|.*\n)+").search(page, page.index(f"\n## {heading}\n"))
    if old is None:
        sys.exit(f"{PAGE} has no table under {heading}")
    PAGE.write_text(page[:old.start()] + table + page[old.end():], encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("tables", nargs="*", metavar="TABLE",
                        help=f"{', '.join(TABLES)} (default: all)")
    parser.add_argument("--write", action="store_true", help="put the tables into the page")
    options = parser.parse_args()
    if unknown := set(options.tables) - set(TABLES):
        parser.error(f"no such table: {', '.join(sorted(unknown))}")
    with tempfile.TemporaryDirectory() as folder:
        for name in options.tables or TABLES:
            heading, measure = TABLES[name]
            print(f"## {heading}\n")
            table = ""
            for line in markdown(measure(Path(folder) / "input")):
                print(line, end="", flush=True)
                table += line
            print()
            if options.write:
                replace_table(heading, table)


if __name__ == "__main__":
    main()
