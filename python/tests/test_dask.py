"""showdown.dask.read gives the rows of showdown.read, however a file is cut."""

import gzip
import os
import signal
import warnings

import dask
import fsspec
import pandas as pd
import pyarrow as pa
import pytest
from distributed import Client, as_completed
from hypothesis import given, settings
from hypothesis import strategies as st

import showdown
import showdown.dask

WIN = b"2c7d9hJs3c AsAd KhQs"
# This line's hint suggests Omaha, but only until a deal has been legal.
OMAHA = b"2c7d9hJs3c AsAdAh2h KhQsJdTd"
# The last two would be taken for UTF-16 and for Parquet at the start of a file.
LINES = [WIN, OMAHA, b"", b"# note", b"zz", b"\xef\xbb\xbf" + WIN, b"\xff\xfe", b"PAR1\x15"]


@pytest.fixture(autouse=True, scope="module")
def one_thread():
    with dask.config.set(scheduler="synchronous"):
        yield


@pytest.fixture
def path(tmp_path):
    return tmp_path / "hands.txt"


def assert_same_rows(data, blocksize):
    url = "memory://hands.txt"
    with fsspec.open(url, "wb") as file:
        file.write(data)
    frame = showdown.dask.read(url, blocksize=blocksize, game="holdem")
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "the input has text, but no cards")
        parts = dask.compute(*frame.to_delayed())
        want = pa.table(showdown.read(data, game="holdem")).to_pylist()
    assert all(part.dtypes.equals(frame.dtypes) for part in parts)
    got = pa.Table.from_pandas(pd.concat(parts).drop(columns="path"), preserve_index=False)
    assert got.to_pylist() == want
    return frame


@settings(derandomize=True, deadline=None, max_examples=30)
@given(
    st.lists(
        st.tuples(st.sampled_from(LINES), st.sampled_from([b"\n", b"\r\n", b"\r"])), max_size=8
    ),
    st.sampled_from([b"", WIN]),
    st.integers(5, 60),
)
def test_any_block_size_gives_the_same_rows(lines, last, blocksize):
    assert_same_rows(b"\n" + b"".join(line + end for line, end in lines) + last, blocksize)


def test_blocks_of_one_byte():
    assert_same_rows(b"\xef\xbb\xbf" + WIN + b"\r\n\r\r\n\nzz\r", 1)


def test_hints_depend_on_deals_in_earlier_blocks():
    data = b"\r".join([OMAHA, b"", OMAHA, WIN, OMAHA, OMAHA])
    errors = assert_same_rows(data, 40)["error"].compute().dropna()
    assert ["omaha" in error for error in errors] == [True, True, False, False]


@pytest.mark.parametrize("length", [4094, 4095, 4096, 4097, (1 << 20) - 1])
def test_a_crlf_that_is_split_between_reads(length):
    assert_same_rows(b"#" * length + b"\r\n" + WIN + b"\r\n" + WIN, length + 9)
    assert_same_rows(b"#" * (5000 + length) + b"\r\n" + WIN, 5000 if length < 5000 else 1 << 19)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf16_is_one_partition(encoding):
    data = ("\ufeff" + (WIN.decode() + "\r\n") * 9).encode(encoding)
    assert assert_same_rows(data, 50).npartitions == 1


def test_threads_can_share_a_file_in_memory():
    with dask.config.set(scheduler="threads", num_workers=4):
        assert_same_rows((WIN + b"\n" + OMAHA + b"\n") * 5000, 10_000)


@pytest.mark.parametrize("options", [{"game": "holdem", "hi_lo": True}, {"game": "razz"}])
def test_dictionaries_become_the_categories_that_read_gives(path, options):
    path.write_bytes((WIN + b"\n") * 3 + b"\n" * 100)
    frame = showdown.dask.read(path, blocksize=50, **options)
    want = pa.table(showdown.read(path, **options)).to_pandas().select_dtypes("category").dtypes
    assert ("reason" in want) == (options["game"] != "razz")
    for got in (frame, frame.compute(), *dask.compute(*frame.to_delayed())):
        assert got.dtypes[want.index].to_dict() == want.to_dict()


def test_globs_and_lists(tmp_path):
    for name, lines in [("b.txt", 2), ("a.txt", 1), ("empty.txt", 0), ("[c].log", 1)]:
        (tmp_path / name).write_bytes((WIN + b"\n") * lines)
    paths = [tmp_path / "[c].log", f"{tmp_path}/*.txt"]
    frame = showdown.dask.read(paths, game="holdem", columns=["winner", "line"]).compute()
    assert frame.dtypes.astype(str).to_dict() == {
        "path": "category",
        "winner": "UInt8",
        "line": "int64",
    }
    places = [(os.path.basename(row.path), row.line) for row in frame.itertuples()]
    assert places == [("[c].log", 1), ("a.txt", 1), ("b.txt", 1), ("b.txt", 2)]


def test_mistakes_raise_at_the_call(path):
    path.write_bytes(WIN)
    for paths in (path.with_name("absent"), [path, path.with_name("*.csv")]):
        with pytest.raises(FileNotFoundError):
            showdown.dask.read(paths)
    with pytest.raises(IsADirectoryError):
        showdown.dask.read(path.parent)
    with pytest.raises(ValueError, match="blocksize"):
        showdown.dask.read(path, blocksize=0)
    with pytest.raises(ValueError, match="no column"):
        showdown.dask.read(path, columns=["pot"])
    with pytest.raises(TypeError, match="hilo"):
        showdown.dask.read(path, hilo=True)


def test_a_truncated_or_compressed_file_is_an_error(path):
    path.write_bytes((WIN + b"\n") * 10)
    frame = showdown.dask.read(path, blocksize=100, game="holdem")
    os.truncate(path, 150)
    with pytest.raises(OSError, match=r"hands\.txt.*shorter"):
        frame.compute()
    path.write_bytes(gzip.compress(WIN))
    with pytest.raises(OSError, match=r"hands\.txt.*gzip"):
        showdown.dask.read(path, blocksize=10).partitions[-1].compute()


def test_a_warning_has_the_true_line_number(path):
    path.write_bytes((WIN + b"\n") * 10 + b"2c7d9hJs3c,,KhQs,AsAd\n" + b"\n" * 200)
    with pytest.warns(UserWarning) as seen:
        showdown.dask.read(path, blocksize=50, game="holdem", players="any").compute()
    assert [str(warning.message)[:26] for warning in seen] == ["line 11 has an empty field"]


def test_a_cluster_survives_the_loss_of_a_worker(path):
    lines = 1_000_000
    path.write_bytes((WIN + b"\n") * lines)
    with Client(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None, silence_logs=50
    ) as client:
        frame = showdown.dask.read(path, "500kB", game="holdem", columns=["line", "winner"])
        victim = min(client.run(os.getpid).values())
        parts = client.compute(frame.to_delayed())
        next(as_completed(parts))
        os.kill(victim, getattr(signal, "SIGKILL", signal.SIGTERM))
        got = pd.concat(client.gather(parts))
    assert got["line"].tolist() == list(range(1, lines + 1))
    assert got["winner"].sum() == lines
