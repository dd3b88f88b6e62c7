"""showdown.histories and showdown.dask.histories."""

import datetime
import pickle
import zipfile
from pathlib import Path

import dask
import fsspec
import pyarrow as pa
import pytest

import showdown
import showdown.dask

SAMPLE = Path(__file__).parents[2] / "data/history.txt"


def test_each_player_has_a_row_and_the_money_adds_up():
    frame = pa.table(pickle.loads(pickle.dumps(showdown.histories(SAMPLE)))).to_pandas()
    assert len(frame) == 400 and set(frame["check"]) == {"right"}
    assert frame["time"][0].date() == datetime.date(2025, 3, 9)
    assert set(frame["player"][frame["hero"]]) == {"Hero"}
    rake = frame.groupby("hand")["rake"].first().sum()
    assert frame["net"].sum() == pytest.approx(-rake)
    assert frame["expected_net"].sum() == pytest.approx(-rake, abs=1e-3)


def test_an_illegal_hand_has_only_its_place_and_its_error(tmp_path):
    (tmp_path / "cut.txt").write_text(SAMPLE.read_text()[:300])
    (tmp_path / "notes.txt").write_text("no hand")
    with pytest.warns(UserWarning, match=r"notes\.txt"):
        [row] = pa.table(showdown.histories(tmp_path)).to_pylist()
    known = {name: value for name, value in row.items() if value is not None}
    assert known == {"path": str(tmp_path / "cut.txt"), "line": 3, "error": "the hand is cut short"}


def test_input_without_hands_is_an_error(tmp_path):
    with pytest.raises(FileNotFoundError):
        showdown.histories(tmp_path / "missing")
    with pytest.raises(OSError, match="PokerStars"):
        pa.table(showdown.histories(tmp_path))


def test_read_names_histories():
    with pytest.warns(UserWarning, match="hand history"):
        errors = pa.table(showdown.read(SAMPLE, columns=["error"]))["error"]
    assert "showdown.histories" in errors[1].as_py()


def test_dask_reads_local_and_remote_files_and_keeps_repeats_across_partitions(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.write(SAMPLE, "one.txt")
    fsspec.filesystem("memory").pipe("/histories/b.zip", (tmp_path / "a.zip").read_bytes())
    paths = [tmp_path / "*.zip", "memory://histories/*.zip"]
    with dask.config.set(scheduler="synchronous"):
        frame = showdown.dask.histories(paths, partition_size=1)
        assert (frame.npartitions, len(frame)) == (2, 800)
        assert len(frame.drop_duplicates(["hand", "time", "player"])) == 400
        rows = frame.compute()
        assert len(showdown.dask.histories(paths)) == 400
    assert rows.dtypes.equals(frame.dtypes)
    assert rows["path"].iloc[-1] == "memory:///histories/b.zip/one.txt"
