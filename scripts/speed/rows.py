"""What is measured: every row of every table, by name."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

MILLION, GB = 10**6, 10**9
COMPUTE, TABLE = "--engine compute", "--engine table"
# A filter's output is rewritten in large pieces, as `generate` writes its own. The page cache maps
# small pieces more slowly, which the row `fragmented` measures.
LARGE_WRITES = "| dd bs=4M iflag=fullblock status=none"


@dataclass(frozen=True)
class Check:
    """A pipeline that reduces either program's output to numbers, and how far they may differ."""

    pipeline: str
    tolerance: float = 0


SAME_VERDICTS = Check("cut -c1-6 | cksum")
SAME_WINNERS = Check("grep -o 'Hand [0-9]' | cksum")
SAME_EQUITY = Check("cut -d' ' -f1", 2e-6)
CLOSE_EQUITY = Check("cut -d' ' -f1", 2e-3)


@dataclass(frozen=True)
class Timed:
    job: str
    lines: int
    options: str = ""
    # Options for `showdown generate`, which may end in a pipeline.
    generate: str = ""
    # A program of scripts/yardstick. With a job after its name it reads the same file as showdown,
    # and without one, as many plain seven-card lines.
    peer: str = "yardstick"
    # None if the peer judges other deals, or showdown's output has another form.
    check: Check | None = SAME_VERDICTS
    # A virtual machine hands idle pages back to its host, and then takes up to ten times as long to
    # build the table or write a file. Such rows take the best of a few tries as one run.
    tries: int = 1
    status: int = 0
    into_a_file: bool = False
    in_millions: bool = True


@dataclass(frozen=True)
class WorstCase:
    """Equity before the flop on one thread, for two players and for the most."""

    game: str
    most_players: int
    hi_lo: bool = True


@dataclass(frozen=True)
class Memory:
    job: str
    options: str
    # Prints the input, if there is one. AMOUNT stands for `amount` after scaling, which counts
    # lines or bytes of about `bytes_each`.
    script: str = ""
    amount: int = 0
    bytes_each: int = 1
    status: int = 0
    slow_reader: bool = False


Row = Timed | WorstCase | Memory


def awk(program: str) -> str:
    return f"| awk '{{ {program}; print }}' {LARGE_WRITES}"


def notation(job: str, program: str, options: str = "") -> Timed:
    return Timed(job, 5 * MILLION, options, awk(program))


def game(job: str, options: str, peer_job: str, lines: int = 5 * MILLION) -> Timed:
    generate = options.replace("--hi-lo", "")
    return Timed(job, lines, f"{options} {COMPUTE}", generate, f"games {peer_job}", SAME_WINNERS)


def equity_options(name: str, players: int, board: int, hi_lo: bool = False) -> tuple[str, str]:
    """The options that count equity, and those that generate lines with so many board cards."""
    deal = f"--game {name} --players {players}"
    return f"equity {deal}{' --hi-lo' if hi_lo else ''}", f"{deal} | cut -d' ' -f{6 - board}-"


def equity(job: str, name: str, players: int, board: int, peer_job: str, lines: int) -> Timed:
    options, generate = equity_options(name, players, board)
    peer = f"games {peer_job}" if peer_job else ""
    return Timed(job, lines, options, generate, peer, SAME_EQUITY, in_millions=False)


def ranges(job: str, question: str, peer_job: str, lines: int) -> Timed:
    """`question` is an awk expression, in which $1 to $5 are random cards."""
    generate = f"| sed 's/10/T/g' | awk '{{ print {question} }}'"
    check = CLOSE_EQUITY if peer_job == "sampled" else SAME_EQUITY
    return Timed(job, lines, "ranges", generate, f"ranges {peer_job}", check, in_millions=False)


def memory(job: str, options: str, size: int = 2 * GB, generate: str = "") -> Memory:
    return Memory(job, options, f"showdown generate --size AMOUNT {generate}", size)


def slowly_read(row: Memory) -> Memory:
    return replace(row, job=f"{row.job}, behind a slow reader", slow_reader=True)


def export_memory(size: int) -> Memory:
    script = f"showdown generate --lines AMOUNT {awk(AS_EXPORT)}"
    options = f"--seats one,two --keep id,pot {COMPUTE}"
    job = "compute, an export with `--seats` and `--keep`"
    return Memory(job, options, script, size // EXPORT_LINE_BYTES, EXPORT_LINE_BYTES)


def equity_memory(row: WorstCase) -> Memory:
    options, generate = equity_options(row.game, row.most_players, board=0, hi_lo=row.hi_lo)
    script = f"showdown generate --lines AMOUNT {generate}"
    return Memory(f"equity, in the worst case of `{row.game}`", options, script, 200)


# awk programs that turn a plain line into one of a log, and into a row of a CSV export.
NAMES = 'split("Vega Io Andromeda Lyra Cassiopeia", name)'
NAME, POT = "name[1 + int(5 * rand())]", "int(10 ^ (5 * rand()))"
AS_LOG = f'{NAMES}; $8 = "vs " $8; $0 = "hand=" NR " table=" {NAME} " " $0 " pot=" {POT}'
AS_EXPORT = (
    f'{NAMES}; if (NR == 1) print "id,table,one,two,pot"; $8 = "," $8; '
    f'$0 = NR "," {NAME} "," $0 "," {POT}; sub(" ,", ",")'
)
EXPORT_LINE_BYTES = 62

LARGE, MEDIUM = 50 * MILLION, 10 * MILLION
JOBS = {
    "default": Timed("the table, as `auto` picks it", LARGE, tries=2),
    "table-avx2": Timed("the table, `--kernel avx2`", LARGE, f"{TABLE} --kernel avx2", tries=2),
    "to-file": Timed(
        "the table, into a new file, as the peer too", LARGE, tries=4, into_a_file=True
    ),
    "compute": Timed("`--engine compute`", LARGE, COMPUTE),
    "avx2": Timed("`--kernel avx2`", LARGE, f"{COMPUTE} --kernel avx2"),
    "portable": Timed("`--kernel portable`", LARGE, f"{COMPUTE} --kernel portable"),
    "no-mmap": Timed("`--no-mmap`", LARGE, f"{COMPUTE} --no-mmap"),
    "summary": Timed("`--summary`", LARGE, f"{COMPUTE} --summary", check=None),
    "fragmented": Timed(
        "the table, on a file written in pieces of 4 KiB",
        LARGE,
        generate="| dd bs=4K status=none",
        tries=2,
    ),
    "threshold": Timed("the table, at the size where `auto` first picks it", 13 * MILLION, tries=2),
    "csv": Timed("`--format csv`", MEDIUM, "--format csv", check=None),
    "jsonl": Timed("`--format jsonl`", MEDIUM, "--format jsonl", check=None),
    "illegal": Timed("1% illegal", MEDIUM, generate="--illegal 0.01", check=None, status=1),
    "five": Timed("`--game five`", MEDIUM, "--game five", "--game five", check=None),
    "holdem": Timed("`--game holdem`", MEDIUM, "--game holdem", "--game holdem", check=None),
    "medium": Timed("a medium file", MILLION),
    "modest": Timed("a modest file", 100_000),
    "small": Timed("a small file, where start-up is most of the time", 10_000),
    "crlf": Timed("CRLF", MEDIUM, generate=f"| sed 's/$/\\r/' {LARGE_WRITES}"),
    "upper": Timed(
        "upper case, with `T`", MEDIUM, generate=f"| sed 's/10/T/g' | tr a-z A-Z {LARGE_WRITES}"
    ),
}

NOTATIONS = {
    "trailing": notation("a trailing space", '$0 = $0 " "'),
    "spaced-out": notation("empty lines between deals", r'$0 = $0 "\n"'),
    "bar": notation("a bar between hands", '$8 = "| " $8'),
    "quoted": notation(
        "hands in quotes",
        r'$1 = "\"" $1; $7 = $7 "\","; $8 = "\"" $8; $14 = $14 "\""; sub(", ", ",")',
    ),
    "comma-space": notation("a comma and a space between cards", 'gsub(" ", ", ")'),
    "symbols": notation(
        "suit symbols", 'gsub("c", "♣"); gsub("d", "♦"); gsub("h", "♥"); gsub("s", "♠")'
    ),
    "comments": notation("a number on each line, in a comment", '$0 = $0 " # deal " NR'),
    "among-text": notation(
        "a number on each line, under `--ignore-text`", '$0 = NR "," $0 ",checked"', "--ignore-text"
    ),
    "mixed": notation(
        "three notations by turns",
        'if (NR % 3 == 0) gsub(" ", ","); if (NR % 3 == 1) { $1 = "[" $1; $7 = $7 "]" }',
    ),
    "log": notation(
        "a log whose other text varies, under `--ignore-text`", AS_LOG, "--ignore-text"
    ),
}

TABLES = {"columns": notation("an export, read with `--seats`", AS_EXPORT, "--seats one,two")}

GAMES = {
    "six-players": game("hold'em, six players", "--game holdem --players 6", "six-players"),
    "omaha": game("`omaha`", "--game omaha", "omaha"),
    "omaha6": game("`omaha6`", "--game omaha6", "omaha6"),
    "omaha-hi-lo": game("`omaha --hi-lo`", "--game omaha --hi-lo", "omaha-hi-lo"),
    "short-deck": game("`short-deck`", "--game short-deck", "short-deck", MEDIUM),
    "razz": game("`razz`", "--game razz", "razz", MEDIUM),
}

EQUITY = {
    "preflop": equity("hold'em before the flop", "holdem", 2, 0, "preflop", 1000),
    "preflop-3": equity("the same with three players", "holdem", 3, 0, "preflop-3", 1000),
    "preflop-many": equity("hold'em before the flop, a long file", "holdem", 2, 0, "", 100_000),
    "flop": equity("hold'em on the flop", "holdem", 2, 3, "flop", 500_000),
    "omaha-preflop": equity("Omaha before the flop", "omaha", 2, 0, "omaha-preflop", 40),
    "omaha-flop": equity("Omaha on the flop", "omaha", 2, 3, "omaha-flop", 30_000),
}

WORST_CASES = {
    "worst-holdem": WorstCase("holdem", 10),
    "worst-short-deck": WorstCase("short-deck", 10, hi_lo=False),
    "worst-omaha": WorstCase("omaha", 10),
    "worst-omaha5": WorstCase("omaha5", 9),
    "worst-omaha6": WorstCase("omaha6", 7),
}

RANGES = {
    "range-preflop": ranges(
        "two ranges before the flop", '"TT+,AJs+,KQs,AQo+ vs 99+,AJs+,AQo+"', "exact", 1
    ),
    "range-flop": ranges(
        "two wide ranges on the flop",
        '"22+,A2s+,K9s+,QTs+,JTs,ATo+,KJo+ vs 55+,A7s+,KTs+,AJo+,KQo on " $1 $2 $3',
        "exact",
        40,
    ),
    "range-random": ranges(
        "a hand against `random` on the flop", '$4 $5 " vs random on " $1 $2 $3', "exact", 600
    ),
    "range-sampled": ranges(
        "a hand against three `random`, sampled",
        '$4 $5 " vs random vs random vs random"',
        "sampled",
        8,
    ),
}

ILLEGAL_LINES = Memory(
    "lines that are all illegal",
    COMPUTE,
    "awk 'BEGIN { for (n = 0; n < AMOUNT; n++) print \"x\" }'",
    100 * MILLION,
    bytes_each=2,
    status=1,
)
MEMORY = {
    "memory-compute": memory("compute", COMPUTE),
    "memory-slow-reader": slowly_read(memory("compute", COMPUTE)),
    "memory-table": memory("the table", TABLE),
    "memory-no-mmap": memory("compute, `--no-mmap`", f"{COMPUTE} --no-mmap"),
    "memory-compute-10gb": memory("compute", COMPUTE, 10 * GB),
    "memory-table-10gb": memory("the table", TABLE, 10 * GB),
    "memory-razz": memory("`razz`", "--game razz", GB, "--game razz"),
    "memory-omaha6": memory(
        "`omaha6 --hi-lo` for seven players in `jsonl`",
        "--game omaha6 --players 7 --hi-lo --format jsonl",
        GB,
        "--game omaha6 --players 7",
    ),
    "memory-illegal": ILLEGAL_LINES,
    "memory-illegal-slow-reader": slowly_read(ILLEGAL_LINES),
    "memory-one-line": Memory(
        "compute, one line", COMPUTE, "head -c AMOUNT /dev/zero | tr '\\0' x", GB, status=1
    ),
    "memory-export-100mb": export_memory(GB // 10),
    "memory-export-1gb": export_memory(GB),
    **{f"memory-equity-{row.game}": equity_memory(row) for row in WORST_CASES.values()},
    "memory-value": Memory("`showdown value`, one hand", "value AsKsQsJsTs"),
}

GROUPS: dict[str, Mapping[str, Row]] = {
    "main": JOBS,
    "notations": NOTATIONS,
    "tables": TABLES,
    "games": GAMES,
    "equity": EQUITY,
    "worst-case": WORST_CASES,
    "ranges": RANGES,
    "memory": MEMORY,
}
BY_NAME = {name: row for group in GROUPS.values() for name, row in group.items()}
