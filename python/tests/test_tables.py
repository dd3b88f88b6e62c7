"""Tables with named columns, through read and through Dask."""

import csv
from pathlib import Path

import dask
import pyarrow as pa
import pytest

import showdown
import showdown.dask

EXPORT = Path(__file__).resolve().parents[2] / "data" / "export.csv"
OPTIONS = {
    "game": "holdem",
    "board": "flop+turn+river",
    "seats": ["cards_1", "cards_2", "cards_3", "cards_4"],
    "keep": ["hand_id", "winner"],
}


def test_seats_keep_their_places():
    table = pa.table(showdown.read(EXPORT, **OPTIONS))
    assert table.column_names[:4] == ["line", "hand_id", "input_winner", "winner"]
    assert table["winner"].to_pylist() == [3, 1, 4, 1, 3, 1, 2, 1]
    first = table.to_pylist()[0]
    assert (first["line"], first["hand_id"], first["cards_3"]) == (2, "901", "As Js")
    assert first["cards_1"] is first["value_1"] is first["share_1"] is None


def test_an_illegal_row_has_its_kept_columns():
    text = EXPORT.read_bytes().replace(b"Ks 6c", b"Ks") + b"909,short\n"
    rows = pa.table(showdown.read(text, **OPTIONS)).to_pylist()
    assert (rows[0]["hand_id"], rows[0]["error"]) == ("901", "seat 2 has 1 card, not 2")
    assert (rows[-1]["hand_id"], rows[-1]["error"]) == (None, "expected 12 fields, found 2")


def test_bad_names_are_errors():
    with pytest.raises(Exception, match=r'"cards_9".*"stakes"'):
        pa.table(showdown.read(EXPORT, **OPTIONS | {"seats": ["cards_1", "cards_9"]}))
    with pytest.raises(TypeError, match="list of names"):
        showdown.read(EXPORT, seats="cards_1,cards_2")
    with pytest.raises(ValueError, match="board"):
        showdown.read(EXPORT, game="holdem", seats=["cards_1", "cards_2"])


@pytest.mark.parametrize("blocksize", [7, 60, 200, 10_000])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_every_partition_gets_the_header(tmp_path, blocksize, encoding):
    path = tmp_path / "export.csv"
    path.write_text("Tuesday\n\n" + 2 * EXPORT.read_text(), encoding, newline="\r\n")
    names = ["line", "hand_id", "winner"]
    with dask.config.set(scheduler="synchronous"):
        frame = showdown.dask.read(path, blocksize, **OPTIONS).compute()
    expected = pa.table(showdown.read(path, columns=names, **OPTIONS)).to_pydict()
    assert len(frame) == 16
    assert frame[names].to_dict("list") == expected


def test_a_second_header_with_other_columns_is_named_by_its_line(tmp_path):
    path, text = tmp_path / "export.csv", EXPORT.read_text()
    path.write_text(text + text.replace("cards_1,cards_2", "cards_2,cards_1"))
    with dask.config.set(scheduler="synchronous"), pytest.raises(Exception, match="line 10 "):
        showdown.dask.read(path, 200, **OPTIONS).compute()


@pytest.mark.parametrize("blocksize", [11, 64, 333])
@pytest.mark.parametrize("row_names", [False, True])
def test_cells_with_line_breaks_are_whole_in_every_partition(tmp_path, blocksize, row_names):
    path, deal = tmp_path / "notes.csv", ["2c7d9hJs3c", "AsAd", "KhQs"]
    notes = ["x\n7,2c7d9hJs3c,4h4s,5h5s\n" * (at % 3) + '"\r\n,'[: at % 5] for at in range(15)]
    with path.open("w", newline="") as file:
        rows = ([*["7"] * row_names, note, *deal] for note in notes)
        csv.writer(file).writerows([["note", "board", "a", "b"], *rows])
    options = {"game": "holdem", "board": "board", "seats": ["a", "b"], "keep": ["note"]}
    with dask.config.set(scheduler="synchronous"):
        frame = showdown.dask.read(path, blocksize, **options).compute()
    assert (list(frame["note"]), set(frame["winner"])) == (notes, {1})
    assert list(frame["line"]) == pa.table(showdown.read(path, **options))["line"].to_pylist()
