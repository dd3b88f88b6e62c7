"""Timing showdown, alone or beside a peer."""

import os
import shlex
import statistics
import subprocess
import time

from .programs import PEERS, Failure, check_status, shell
from .rows import MILLION, Check, Timed, WorstCase, equity_options
from .workspace import Workspace

PAIRS_OF_RUNS = 7
# Against the main peer, a million lines or fewer take milliseconds, and so need more runs.
PAIRS_OF_SHORT_RUNS = 51
# About the length of a generated line.
BYTES_PER_LINE = 45
WORST_CASE_LINES, WORST_CASE_TRIES = 200, 3


def measure(row: Timed, workspace: Workspace) -> dict[str, str]:
    lines = workspace.scaled(row.lines)
    path = workspace.deals(lines, row.generate, lines * BYTES_PER_LINE)
    ours = [workspace.showdown, *row.options.split(), "-f", path]
    theirs = []
    if row.peer:
        program, *job = row.peer.split()
        theirs = [str(PEERS / program), *job, path if job else workspace.deals(lines)]
        check_answers(ours, theirs, row.check)

    output = str(workspace.folder / "results.txt") if row.into_a_file else os.devnull
    is_short = row.peer == "yardstick" and row.lines <= MILLION
    our_times, ratios = [], []
    for _ in range(1 + (PAIRS_OF_SHORT_RUNS if is_short else PAIRS_OF_RUNS)):
        our_times.append(best_seconds(ours, row.tries, output, row.status))
        if theirs:
            ratios.append(best_seconds(theirs, row.tries, output) / our_times[-1])

    # The first pair of runs only warms up.
    rate = lines / statistics.median(our_times[1:])
    unit, divisor = ("million lines", MILLION) if row.in_millions else ("lines", 1)
    return {
        "job": row.job,
        "lines": f"{lines // MILLION} M" if lines % MILLION == 0 else f"{lines:,}",
        f"{unit} a second": rounded(rate / divisor),
        "against the peer": f"{rounded(statistics.median(ratios[1:]))}x" if ratios else "no peer",
    }


def measure_worst_case(row: WorstCase, workspace: Workspace) -> dict[str, str]:
    lines = workspace.scaled(WORST_CASE_LINES)

    def milliseconds(players: int, hi_lo: bool) -> str:
        options, generate = equity_options(row.game, players, board=0, hi_lo=hi_lo)
        path = workspace.deals(lines, generate)
        command = [workspace.showdown, *options.split(), "-j", "1", "-f", path]
        return f"{best_seconds(command, WORST_CASE_TRIES) * 1000 / lines:.2f}"

    return {
        "game": f"`{row.game}`",
        "two players, high only (ms a line)": milliseconds(2, hi_lo=False),
        "most players": str(row.most_players),
        "worst case (ms a line)": milliseconds(row.most_players, row.hi_lo),
    }


def best_seconds(
    command: list[str], tries: int, output: str = os.devnull, status: int = 0
) -> float:
    times = []
    for _ in range(tries):
        with open(output, "wb") as file:
            start = time.perf_counter()
            done = subprocess.run(command, stdout=file, stderr=subprocess.PIPE)
            times.append(time.perf_counter() - start)
        if output != os.devnull:
            os.remove(output)
        check_status(command, done.returncode, status, done.stderr.decode(errors="replace"))
    return min(times)


def check_answers(ours: list[str], theirs: list[str], check: Check | None) -> None:
    if check is None:
        return
    our_words, their_words = (
        [float(word) for word in shell(f"{shlex.join(command)} | {check.pipeline}").split()]
        for command in (ours, theirs)
    )
    if len(our_words) != len(their_words) or any(
        abs(a - b) > check.tolerance for a, b in zip(our_words, their_words, strict=True)
    ):
        raise Failure("showdown and the peer give different answers")


def rounded(number: float) -> str:
    """One decimal below 10, and otherwise a whole number of at most three significant digits."""
    return f"{number:.1f}" if number < 9.95 else f"{float(f'{number:.3g}'):,.0f}"
