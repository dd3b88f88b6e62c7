"""Times the Python package beside the fastest Python evaluators, and beside the command.

    cargo build --release --locked
    pip install ./python pyarrow eval7 phevaluator==0.6.0 pkrbot==1.1.0 poker-equity==0.1.1
    python scripts/compare_python.py target/release/showdown

Each figure is the median of seven pairs of runs, ours and the peer's in turn, after one to warm up.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import eval7
import numpy as np
import phevaluator
import pkrbot
import poker_equity
import pyarrow as pa

import showdown

ARRAY_HANDS, LOOP_HANDS, FILE_LINES = 4_000_000, 100_000, 10_000_000


class Work(NamedTuple):
    """A function, and how many hands or lines one call of it goes through."""

    items: int
    run: Callable[[], object]

    def rate(self) -> float:
        start = time.perf_counter()
        self.run()
        return self.items / (time.perf_counter() - start)


def compare(name: str, ours: Work, peer: str, theirs: Work) -> None:
    pairs = [(ours.rate(), theirs.rate()) for _ in range(8)][1:]
    rate = statistics.median(a for a, _ in pairs) / 1e6
    ratio = statistics.median(a / b for a, b in pairs)
    print(f"{name:28}{rate:7.1f} million a second {ratio:7.2f}x {peer}", flush=True)


def compare_arrays() -> None:
    narrow = showdown.deal(ARRAY_HANDS // 2)[0].reshape(-1, 7)
    wide, lists = narrow.astype(np.int64), narrow[:LOOP_HANDS].tolist()
    hands, board = showdown.deal(ARRAY_HANDS // 6, "holdem", players=6)
    words = [text.split() for text in showdown.names(lists).tolist()]
    strings = ["".join(hand) for hand in words]
    objects = [[pkrbot.Card(card) for card in hand] for hand in words]

    bot = Work(LOOP_HANDS, lambda: [pkrbot.evaluate(hand) for hand in objects])
    compare(
        "an int8 array", Work(ARRAY_HANDS, lambda: showdown.value(narrow, threads=1)), "pkrbot", bot
    )
    compare(
        "an int64 array", Work(ARRAY_HANDS, lambda: showdown.value(wide, threads=1)), "pkrbot", bot
    )
    compare(
        "six-player showdowns",
        Work(ARRAY_HANDS, lambda: showdown.judge(hands, board, threads=1)),
        "pkrbot",
        bot,
    )
    compare(
        "a list of strings",
        Work(LOOP_HANDS, lambda: showdown.value(strings, threads=1)),
        "poker-equity",
        Work(LOOP_HANDS, lambda: poker_equity.score_batch("high", strings)),
    )
    compare(
        "one call, a list of numbers",
        Work(LOOP_HANDS, lambda: [showdown.value(hand) for hand in lists]),
        "phevaluator",
        Work(LOOP_HANDS, lambda: [phevaluator.evaluate_cards(*hand) for hand in lists]),
    )
    compare(
        "one call, a string",
        Work(LOOP_HANDS, lambda: [showdown.value(hand) for hand in strings]),
        "phevaluator",
        Work(LOOP_HANDS, lambda: [phevaluator.evaluate_cards(*hand) for hand in words]),
    )


def compare_sampling() -> None:
    """A hand on the flop against one unknown opponent, in samples a second on one thread."""
    own, boards = showdown.deal(200, "holdem")
    assert boards is not None
    hands, flops = showdown.names(own[:, 0]).tolist(), showdown.names(boards[:, :3]).tolist()
    deals, samples = list(zip(hands, flops, strict=True)), 1000
    objects = [[[eval7.Card(card) for card in it.split()] for it in deal] for deal in deals]
    anything = eval7.HandRange("22+,A2+,K2+,Q2+,J2+,T2+,92+,82+,72+,62+,52+,42+,32")

    def each(items: list[Any], call: Callable[[Any, Any], object]) -> Work:
        return Work(len(items) * samples, lambda: [call(hand, flop) for hand, flop in items])

    def with_poker_equity(hand: str, flop: str) -> object:
        return poker_equity.chunk_from_text(
            "holdem", [hand, "**"], flop, samples=samples, threads=1
        )

    def with_eval7(hand: list[Any], flop: list[Any]) -> object:
        return eval7.py_hand_vs_range_monte_carlo(hand, anything, flop, samples)

    calls = each(deals, lambda hand, flop: showdown.sampled_equity(hand, flop, samples=samples))
    array = Work(
        len(deals) * samples,
        lambda: showdown.sampled_equity(own[:, 0], boards[:, :3], samples=samples, threads=1),
    )
    for name, ours in (("sampling, a call a hand", calls), ("sampling, an array", array)):
        compare(name, ours, "eval7", each(objects, with_eval7))
        compare(name, ours, "poker-equity", each(deals, with_poker_equity))


def compare_files(command: str, path: Path) -> None:
    subprocess.run([command, "generate", "--lines", str(FILE_LINES), "-o", path], check=True)

    def read(columns: list[str] | None) -> Work:
        results = showdown.read(path, columns=columns)
        return Work(FILE_LINES, lambda: sum(map(len, pa.RecordBatchReader.from_stream(results))))

    def run(form: str) -> Work:
        line = [command, str(path), "--format", form]
        return Work(FILE_LINES, lambda: subprocess.run(line, stdout=subprocess.DEVNULL, check=True))

    compare(
        "read, three numeric columns", read(["winner", "value_1", "value_2"]), "text", run("text")
    )
    compare("read, every column", read(None), "csv", run("csv"))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    compare_arrays()
    compare_sampling()
    with tempfile.TemporaryDirectory() as folder:
        compare_files(sys.argv[1], Path(folder) / "deals.txt")
