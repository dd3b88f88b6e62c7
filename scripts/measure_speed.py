#!/usr/bin/env python3
"""Measures the rows of docs/performance.md and some others, and prints them as Markdown.

    scripts/measure_speed.py                      every table
    scripts/measure_speed.py games csv            one group and one row
    scripts/measure_speed.py --scale 0.001        a quick try, whose figures mean little

It builds showdown and the peers in scripts/yardstick, and times whole processes on all cores, with
the input in the page cache. A ratio is the peer's time over showdown's for as many lines: the
median of alternating runs, after checking that the answers agree, where both can judge one file.

It needs Linux, an idle machine, and 10 GB of temporary disk, which TMPDIR can place.
The exit status is 1 if a row could not be measured, and 2 if none could be tried.
"""

import argparse
import math
import os
import sys
import tempfile
import textwrap
from collections.abc import Sequence
from pathlib import Path

from speed import memory, rows, timing
from speed.programs import Failure, build_peers, build_showdown
from speed.workspace import Workspace


def positive(text: str) -> float:
    number = float(text)
    if not 0 < number < math.inf:
        raise ValueError(text)
    return number


def parse_arguments() -> argparse.Namespace:
    listing = [
        textwrap.fill(
            f"{name}: {' '.join(group)}", 100, subsequent_indent="    ", break_on_hyphens=False
        )
        for name, group in rows.GROUPS.items()
    ]
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="\n".join(["groups, and their rows:", *listing]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("names", nargs="*", metavar="GROUP|ROW", help="default: every group")
    parser.add_argument("--binary", type=Path, help="measure this showdown instead of building one")
    parser.add_argument("--scale", type=positive, default=1.0, help="multiply every input's size")
    args = parser.parse_intermixed_args()
    for name in args.names:
        if name not in rows.GROUPS and name not in rows.BY_NAME:
            parser.error(f"no group or row is called {name!r}; --help lists them")
    if args.binary and not (args.binary.is_file() and os.access(args.binary, os.X_OK)):
        parser.error(f"{args.binary} is not a program")
    if sys.platform != "linux":
        parser.error("this script needs Linux")
    return args


def markdown(cells: Sequence[str]) -> str:
    return f"| {' | '.join(cells)} |"


def measure(row: rows.Row, workspace: Workspace) -> dict[str, str]:
    """The row's cells, by the headings of their columns."""
    if isinstance(row, rows.Memory):
        return memory.measure(row, workspace)
    if isinstance(row, rows.WorstCase):
        return timing.measure_worst_case(row, workspace)
    return timing.measure(row, workspace)


def print_tables(chosen: dict[str, rows.Row], workspace: Workspace) -> bool:
    """Prints each row as soon as it is measured. Returns whether all of them were."""
    headings: list[str] = []
    all_measured = True
    for name, row in chosen.items():
        try:
            cells = measure(row, workspace)
        except Failure as failure:
            print(f"{name}: not measured: {failure}", file=sys.stderr)
            all_measured = False
            continue
        if list(cells) != headings:
            headings = list(cells)
            print("", markdown(headings), markdown(["---"] * len(headings)), sep="\n")
        print(markdown(list(cells.values())), flush=True)
    return all_measured


def main() -> int:
    args = parse_arguments()
    names = [name for word in args.names or rows.GROUPS for name in rows.GROUPS.get(word, [word])]
    chosen = {name: rows.BY_NAME[name] for name in names}
    # Rows that name no engine are meant to measure the default one.
    os.environ.pop("SHOWDOWN_ENGINE", None)
    try:
        showdown = args.binary.resolve() if args.binary else build_showdown()
        if any(isinstance(row, rows.Timed) and row.peer for row in chosen.values()):
            build_peers()
        with tempfile.TemporaryDirectory() as folder:
            return 0 if print_tables(chosen, Workspace(showdown, Path(folder), args.scale)) else 1
    except (Failure, OSError) as failure:
        print(f"{Path(__file__).name}: {failure}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
