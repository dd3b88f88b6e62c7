"""Columns and tables: a row is one deal, and nothing else becomes a card or a bet."""

import pickle

import duckdb
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import showdown

SEATS = {"a": ["AsAd", "KhKs"], "b": ["7s7c", "QhQd"]}
BOARDS = ["Ac2d9hJs3c", "Qc2d9hJs3c"]
STREETS = {"flop": ["Ac2d9h", "Qc2d9h"], "turn": ["Js", "Js"], "river": [4, 4]}


def relation(columns):
    return duckdb.from_arrow(pa.table(columns))


def chunked(values):
    whole = pa.array(values)
    return pa.chunked_array([whole[:1], whole[1:]])


def struct(columns):
    return pl.DataFrame(columns).to_struct()


tables = pytest.mark.parametrize("table", [pd.DataFrame, pl.DataFrame, pa.table, relation, struct])
columns = pytest.mark.parametrize("column", [pd.Series, pl.Series, pa.array, chunked])


@tables
def test_a_row_meets_its_own_board(table):
    for board in (BOARDS, pd.Series(BOARDS), table({"board": BOARDS}), table(STREETS)):
        assert showdown.judge(table(SEATS), board).shares.tolist() == [[1, 0], [0, 1]]
        assert showdown.value(table(SEATS), board).tolist() == [[5831, 2577], [3861, 5699]]


@columns
def test_a_column_has_an_entry_for_each_deal(column):
    for dead in (["Kd", None], [45, -1], [[45], [None]], [["Kd"], [None]]):
        found = showdown.equity(["AsAd", "KhKs"], "2c7d9h", dead=column(dead))
        assert found.boards.tolist() == [946, 990]
    paid = showdown.settle(
        column([[5, 5], [7, 7]]), pa.table(SEATS), BOARDS, dead_money=column([1, 2])
    )
    assert paid.tolist() == [[11, 0], [0, 16]]
    with pytest.raises(ValueError, match="a column for each seat"):
        showdown.equity(column(SEATS["a"]))
    with pytest.raises(ValueError, match="a column for each seat"):
        showdown.settle(column([5, 5]), pa.table(SEATS), BOARDS)
    with pytest.raises(ValueError, match="have 2 and 1"):
        showdown.judge(pa.table(SEATS), column(BOARDS[:1]))


def test_pandas_indexes_must_be_equal():
    hands, reverse = pd.DataFrame(SEATS), [1, 0]
    for call in (
        lambda: showdown.judge(hands, pd.Series(BOARDS, reverse)),
        lambda: showdown.equity(hands, dead=pd.Series(["2c", "2d"], reverse)),
        lambda: showdown.settle(pd.DataFrame([[1, 1], [2, 2]], reverse), hands, BOARDS),
        lambda: showdown.settle([1, 1], hands, BOARDS, dead_money=pd.Series([1, 2], reverse)),
    ):
        with pytest.raises(ValueError, match="different pandas indexes"):
            call()


@tables
def test_tables_of_bets(table):
    paid = showdown.settle(table({"a": [10, 1], "b": [100, 1]}), table(SEATS), BOARDS)
    assert paid.tolist() == [[20, 90], [0, 2]]
    with pytest.raises(ValueError, match="same order"):
        showdown.settle(table({"b": [100, 1], "a": [10, 1]}), table(SEATS), BOARDS)
    with pytest.raises(ValueError, match="null"):
        showdown.settle(table({"a": [10, None], "b": [100, 1]}), table(SEATS), BOARDS)


@tables
def test_a_table_has_a_column_for_each_run(table):
    boards = table({"first": BOARDS, "second": ["7d7h4c5d8s", "4c5d8sTc6h"]})
    assert showdown.settle([5, 5], table(SEATS), boards, runs=2).tolist() == [[5, 5], [5, 5]]


@tables
def test_a_seat_may_always_be_empty(table):
    found = showdown.judge(table({**SEATS, "c": [None, None]}), BOARDS)
    assert found.shares.tolist() == [[1, 0, 0], [0, 1, 0]]


@pytest.mark.parametrize(
    "index", [pd.Index([2]), pd.Index(["2d"], name="hand"), pd.to_datetime([0])]
)
def test_a_saved_index_is_no_card(index):
    saved = pa.Table.from_pandas(pd.DataFrame([[0, 5, 10]], index), preserve_index=True)
    assert showdown.cards(saved).tolist() == [[0, 5, 10]]


@pytest.mark.parametrize(
    "cards",
    [
        pa.array([51, None]).dictionary_encode(),
        pa.array([51, None]).dictionary_encode(null_encoding="encode"),
        pa.array(["2c", "As", None]).dictionary_encode()[1:],
        pa.StructArray.from_arrays([pa.array([51, 7])], ["a"], mask=pa.array([False, True])),
        pa.ListArray.from_arrays([0, 1, 2], [51, 7], mask=pa.array([False, True])),
        pa.array([[0], [51], None], pa.list_(pa.int8(), 1))[1:],
        pd.Series([51, None], dtype="UInt8"),
        pd.Series([51, None], dtype="int64[pyarrow]"),
        pd.Series([51, None], dtype="Int8").astype("category"),
        [np.ma.array([51]), np.ma.array([7], mask=True)],
    ],
)
def test_a_null_is_no_card(cards):
    assert showdown.cards(cards).tolist() == [[51], [-1]]


def test_a_masked_bet_is_an_error():
    masked = np.ma.array([5, 5], mask=[0, 1])
    for bets in (masked, [masked], [5, None], pd.DataFrame([[5, None]], dtype="Int64")):
        with pytest.raises(ValueError, match="null or masked"):
            showdown.settle(bets, SEATS["a"], BOARDS[0])
    with pytest.raises(ValueError, match="dead_money has a null"):
        showdown.settle([5, 5], SEATS["a"], BOARDS[0], dead_money=masked)


@tables
def test_wrong_cards_are_named_and_share_their_causes(table):
    hands = table({"a": ["AsAd", "zz", "zz", "AsAd"], "b": ["KhKs"] * 4})
    board = table({"flop": ["2c7d9h"] * 4, "turn": [4, 4, 4, 300]})
    errors = pickle.loads(pickle.dumps(showdown.equity(hands, board, errors="coerce"))).errors
    assert errors == {1: 'unknown card "zz"', 2: errors[1], 3: "no card has the number 300"}
    assert errors[1] is errors[2]
