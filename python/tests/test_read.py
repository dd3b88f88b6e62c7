"""showdown.read: its rows, the libraries that take them, and how a read fails or is abandoned."""

import gzip
import io
import os
import pickle
import re
import subprocess
import sys
import threading
import warnings
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import duckdb
import numpy as np
import polars as pl
import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import showdown

WIN = b"2c7d9hJs3c AsAd KhQs\n"
TIE = b"AhKhQhJhTh 2c2d 3c3d\n"
DUPLICATE = b"2c7d9hJs3c AsAd AsQs\n"
DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]

posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs pipes, signals or fork")


def holdem(source, **options):
    return showdown.read(source, game="holdem", **options)


def rows(results):
    table = pa.table(results)
    table.validate(full=True)
    return table.to_pylist()


def run_script(script, status=0):
    """Runs `script` in a new interpreter, which must exit with `status`, and returns its output."""
    start = f"""
import io, os, signal, sys, threading, duckdb, polars, pyarrow, showdown
class Endless:
    def read(self, size):
        return {WIN!r} * 10_000
"""
    done = subprocess.run(
        [sys.executable, "-c", start + script], capture_output=True, text=True, timeout=60
    )
    assert done.returncode == status, done.stderr
    # Older versions of polars print a panic when a stream fails.
    assert done.stderr == "" or re.search("panicked at .*polars", done.stderr), done.stderr
    return done.stdout


def test_every_column_of_a_deal_and_of_an_illegal_line():
    won, illegal, tied = rows(holdem(WIN + b"\n" + DUPLICATE + TIE))
    assert list(won.items()) == [
        ("line", 1),
        ("winner", 1),
        ("reason", "Pair beats High Card"),
        ("board", "Js 9h 7d 3c 2c"),
        ("cards_1", "Ad As"),
        ("category_1", "Pair"),
        ("value_1", 4028),
        ("best_1", "Ad As Js 9h 7d"),
        ("share_1", 1.0),
        ("cards_2", "Kh Qs"),
        ("category_2", "High Card"),
        ("value_2", 776),
        ("best_2", "Kh Qs Js 9h 7d"),
        ("share_2", 0.0),
        ("error", None),
    ]
    error = 'duplicate card "As"; try separate decks'
    assert illegal == dict.fromkeys(won) | {"line": 3, "error": error}
    assert (tied["line"], tied["winner"], tied["share_2"], tied["value_1"]) == (4, 0, 0.5, 7462)


def test_types():
    schema = pa.table(showdown.read(b"", hi_lo=True)).schema
    assert "board" not in schema.names
    types = {field.name.removeprefix("low_").rstrip("_12"): field.type for field in schema}
    assert types == {
        "line": pa.int64(),
        "winner": pa.uint8(),
        "reason": pa.dictionary(pa.int32(), pa.string()),
        "cards": pa.string(),
        "category": pa.dictionary(pa.int8(), pa.string()),
        "value": pa.uint16(),
        "best": pa.string(),
        "share": pa.float64(),
        "error": pa.string(),
    }


def test_empty_seats_and_missing_lows_are_null():
    text = b"2c3d7hKsKd AsAd4c5c QhQsJhJs\n9c9dThKsKd AsAd4c5c QhQsJhJs 2c2d3c3d\n"
    two, three = rows(showdown.read(text, game="omaha", players="any", hi_lo=True))
    assert {cell for name, cell in two.items() if name.endswith("_3")} == {None}
    assert (two["low_winner"], two["low_best_1"]) == (1, "7h 4c 3d 2c Ad")
    assert (two["low_value_2"], two["low_best_2"]) == (None, None)
    assert (three["low_winner"], three["low_reason"]) == (None, "none")
    assert three["cards_3"] == "3c 3d 2c 2d"


deals = st.permutations(DECK).map(lambda deck: (deck[:5], deck[5:7], deck[7:9], deck[9:11]))


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.lists(st.tuples(deals, st.integers(0, 4)), max_size=12))
def test_a_row_does_not_depend_on_the_lines_around_it(lines):
    # Zero groups make a blank line, and one or two make an illegal one.
    texts = [" ".join(map("".join, groups[:count])).encode() + b"\n" for groups, count in lines]

    def without_errors(text):
        results = holdem(text, players="any", hi_lo=True)
        return [row | {"error": row["error"] is not None} for row in rows(results)]

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        alone = [without_errors(b"\n" * at + text) for at, text in enumerate(texts)]
        assert without_errors(b"".join(texts)) == [row for one in alone for row in one]


@settings(derandomize=True, deadline=None, max_examples=30)
@given(deals)
def test_rows_agree_with_judge(groups):
    board, *hands = map("".join, groups)
    (row,) = rows(holdem(" ".join([board, *hands]).encode(), players=3))
    judged = showdown.judge(hands, board)
    assert [row[f"value_{seat}"] for seat in (1, 2, 3)] == judged.values.tolist()
    assert [row[f"share_{seat}"] for seat in (1, 2, 3)] == judged.shares.tolist()


def test_every_kind_of_source_gives_the_same_rows_each_time(tmp_path, monkeypatch):
    text = (WIN + TIE) * 40_000 + DUPLICATE
    (tmp_path / "hands.txt").write_bytes(text)
    want = pa.table(holdem(text, columns=["error", "line", "share_1"], threads=1))
    assert want["line"].to_pylist() == list(range(1, 80_002))
    after_a_title = io.BytesIO(b"title\n" + text)
    after_a_title.readline()
    monkeypatch.chdir(tmp_path)
    sources = ["hands.txt", tmp_path / "hands.txt", bytearray(text), after_a_title]
    all_results = [holdem(source, columns=want.column_names) for source in sources]
    monkeypatch.chdir(tmp_path.parent)
    for results in all_results:
        with ThreadPoolExecutor(3) as pool:
            tables = pool.map(pa.table, [results, results, pickle.loads(pickle.dumps(results))])
        assert list(tables) == [want] * 3


@pytest.mark.parametrize("source", [bytes, io.BytesIO])
def test_other_libraries_take_the_stream(source):
    # The first batch and the last have no reason in common.
    results = holdem(source(WIN * 30_000 + DUPLICATE + TIE * 30_000))
    want = {"Pair beats High Card": 30_000, "both have Royal Flush": 30_000}
    assert dict(pl.DataFrame(results)["reason"].drop_nulls().value_counts().rows()) == want
    counts = pa.table(results).to_pandas()["reason"].value_counts()
    assert counts[counts > 0].to_dict() == want
    query = "select reason, count(*) from results where error is null group by 1"
    assert dict(duckdb.sql(query).fetchall()) == want


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize(
    ("game", "hi_lo"),
    [("holdem", False), ("omaha", True), ("stud", True), ("short-deck", False), ("razz", False)],
)
def test_every_batch_has_the_same_dictionaries(game, hi_lo, players):
    hands, board = showdown.deal(40_000, game, players)
    cards = hands.reshape(len(hands), -1)
    lines = showdown.names(cards if board is None else np.hstack([board, cards])).tolist()
    lines[1] = "As"
    results = showdown.read("\n".join(lines).encode(), game, players, hi_lo)
    table, frame = pa.table(results), pl.DataFrame(results)
    for name in ["reason", "category_1"] + ["low_reason"] * hi_lo:
        column = table[name]
        assert column.num_chunks > 1
        if (game, name) == ("razz", "reason"):
            assert column.type == pa.string()
        else:
            assert all(chunk.dictionary == column.chunk(0).dictionary for chunk in column.chunks)
        texts = column.cast(pa.string()).to_pylist()
        assert [row for row, text in enumerate(texts) if text is None] == [1]
        assert frame[name].to_list() == texts
        groups = table.group_by(name).aggregate([("line", "count")]).to_pydict()
        assert dict(zip(groups[name], groups["line_count"], strict=True)) == Counter(texts)


def test_a_polars_that_would_lose_rows_is_refused(monkeypatch):
    monkeypatch.setattr(pl, "__version__", "1.9.0")
    with pytest.raises(ImportError, match=r"polars 1\.10 or later"):
        pl.DataFrame(holdem(WIN))
    assert pa.table(holdem(WIN)).num_rows == 1


def test_the_reasons_of_a_low_game_stay_in_their_rows():
    text = b"As2s3s4s5s6s7s KdKhQdQhJdJh9d\nAs\nAs2s3s4s5s6s7s Ad2d3d4d5d6d8d\n"
    assert [row["reason"] for row in rows(showdown.read(text, game="razz"))] == [
        "5-4-3-2-A beats J-J-K-Q-9",
        None,
        "both have 5-4-3-2-A",
    ]


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"game": "bridge"}, ValueError, "bridge"),
        ({"players": 8}, ValueError, "2 to 7 players"),
        ({"players": -1}, ValueError, "players must be positive"),
        ({"players": "all"}, ValueError, '"any"'),
        ({"threads": 0}, ValueError, "threads must be positive"),
        ({"game": "razz", "hi_lo": True}, ValueError, "razz"),
        ({"columns": ["board"]}, ValueError, 'no column "board"; there are line, winner'),
        ({"columns": ["line", "line"]}, ValueError, "twice"),
        ({"columns": []}, ValueError, "at least one"),
        ({"columns": "line"}, TypeError, "a list of names"),
    ],
)
def test_bad_options_raise_at_the_call(options, error, message):
    with pytest.raises(error, match=message):
        showdown.read(b"", **options)


def test_bad_sources_raise_at_the_call(tmp_path):
    with pytest.raises(FileNotFoundError):
        showdown.read(tmp_path / "absent.txt")
    with pytest.raises((IsADirectoryError, PermissionError)):
        showdown.read(tmp_path)
    with pytest.raises(TypeError, match='"rb"'):
        showdown.read(io.StringIO())
    with pytest.raises(TypeError, match="not int"):
        showdown.read(3)


class Pipe:
    """A file that cannot seek. It gives each of `replies` in turn, or raises it."""

    def __init__(self, *replies):
        self.replies = list(replies)

    def read(self, size):
        reply = self.replies.pop(0) if self.replies else b""
        if isinstance(reply, Exception):
            raise reply
        return reply


def test_a_source_that_cannot_be_rewound_is_read_once_and_only_when_pulled():
    results = holdem(Pipe(WIN * 5000, TIE))
    pa.RecordBatchReader.from_stream(results).close()
    assert duckdb.sql("select count(*) from results").fetchall() == [(5001,)]
    with pytest.raises(OSError, match="only once"):
        pa.table(results)
    with pytest.raises(TypeError, match="cannot pickle"):
        pickle.dumps(results)


@posix_only
def test_a_named_pipe_is_read_once_while_python_writes_it(tmp_path):
    os.mkfifo(path := tmp_path / "pipe")
    results = holdem(path)
    writer = threading.Timer(0.1, path.write_bytes, [WIN * 10_000])
    writer.start()
    assert pl.DataFrame(results).height == 10_000
    writer.join()
    with pytest.raises(OSError, match="only once"):
        pa.table(results)


@pytest.mark.parametrize(
    "take", [pa.table, pl.DataFrame, lambda results: duckdb.sql("from results").fetchall()]
)
@pytest.mark.parametrize(
    ("reply", "message"), [(OSError("disk\0gone"), "disk.*gone"), (None, "NoneType, not bytes")]
)
def test_a_failed_read_is_an_error(take, reply, message):
    with pytest.raises((Exception, pl.exceptions.PanicException), match=message):
        take(holdem(Pipe(WIN * 1000, reply)))


def test_a_failed_stream_keeps_failing(tmp_path):
    (path := tmp_path / "hands.gz").write_bytes(gzip.compress(WIN))
    batches = pa.RecordBatchReader.from_stream(holdem(path))
    for _ in range(2):
        with pytest.raises(OSError, match=r"hands\.gz.*gzip data"):
            batches.read_next_batch()


def test_warnings():
    results = holdem(WIN + b"2c7d9hJs3c,,KhQs,AsAd\n", players="any")
    with pytest.warns(UserWarning, match="line 2 has an empty field") as seen:
        assert pa.table(results).num_rows == 2
    assert seen[0].filename == __file__
    with warnings.catch_warnings(), pytest.raises(OSError, match="empty field"):
        warnings.simplefilter("error")
        pa.table(results)


@pytest.mark.parametrize(
    "script",
    [
        "batches = pyarrow.RecordBatchReader.from_stream(results); print(len(next(batches)) > 0)",
        "print(len(duckdb.sql('from results limit 1').fetchall()) > 0)",
    ],
)
def test_the_interpreter_exits_with_a_stream_half_read(script):
    assert run_script("results = showdown.read(Endless(), 'holdem')\n" + script) == "True\n"


@posix_only
@pytest.mark.parametrize("take", ["pyarrow.table", "polars.DataFrame"])
def test_ctrl_c_stops_an_endless_read(take):
    script = f"""
signal.signal(signal.SIGINT, signal.default_int_handler)
results = showdown.read("/dev/zero")
threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
try:
    {take}(results)
except Exception:
    print("swallowed")
except KeyboardInterrupt:
    print("stopped", sys.gettrace())
"""
    assert run_script(script) == "stopped None\n"


@posix_only
@pytest.mark.parametrize("take", ["pyarrow.table", "polars.DataFrame"])
@pytest.mark.parametrize("source", ["'/dev/zero'", "Endless()"])
def test_a_signal_handler_can_exit_during_a_read(take, source):
    script = f"""
signal.signal(signal.SIGTERM, lambda *_: sys.exit(3))
results = showdown.read({source}, "holdem", columns=["winner"])
threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGTERM]).start()
{take}(results)
"""
    assert run_script(script, status=3) == ""


@posix_only
def test_a_forked_process_can_start_a_stream_but_not_continue_one():
    script = f"""
import warnings
warnings.simplefilter("ignore", DeprecationWarning)
results = showdown.read({WIN!r} * 500_000, "holdem")
batches = pyarrow.RecordBatchReader.from_stream(results)
next(batches)
if os.fork() == 0:
    try:
        batches.read_all()
    except OSError as error:
        print("forked" in str(error), pyarrow.table(results).num_rows, flush=True)
    os._exit(0)
os.wait()
"""
    assert run_script(script) == "True 500000\n"
