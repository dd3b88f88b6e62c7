"""Bad input raises an error that names the row and the cause, or marks that row."""

import pickle

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import showdown


@pytest.mark.parametrize("dtype", ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", object])
def test_no_number_wraps_around(dtype):
    limits = np.iinfo("i8" if dtype is object else dtype)
    for wrong in {52, -2, 256 + 7, 2**32 + 7, limits.max, limits.min or 52}:
        if limits.min <= wrong <= limits.max:
            hands = np.tile(np.arange(7), (100, 1)).astype(dtype)
            hands[70, 3] = wrong
            with pytest.raises(
                showdown.IllegalDeal, match=f"^row 70: no card has the number {wrong}$"
            ):
                showdown.value(hands)


def test_the_first_bad_row_is_named_on_any_number_of_threads():
    hands, _ = showdown.deal(600_000)
    hands[[400_001, 400_002, 590_000], 0, 0] = hands[[400_001, 400_002, 590_000], 1, 0]
    for threads in (1, 2, 7):
        with pytest.raises(showdown.IllegalDeal, match="duplicate card") as raised:
            showdown.judge(hands, threads=threads)
        assert pickle.loads(pickle.dumps(raised.value)).row == 400_001


@pytest.mark.parametrize("table", [list, pd.DataFrame, lambda rows: pa.table(pd.DataFrame(rows))])
def test_coerce_marks_only_the_bad_rows(table):
    rows = [
        ["AsAd", "KhQs"],
        ["AsAd", "Kh1x"],
        ["AsAd", "KhQsJdTd"],
        [None, None],
        ["AsKd", "AhKc"],
    ]
    found = showdown.judge(table(rows), "2c7d9hJs3c", errors="coerce")
    assert found.errors == {
        1: 'unknown card "Kh1x"',
        2: "no hand in this game has 4 cards",
        3: "no player has cards",
    }
    assert np.array_equal(found.shares[:, 0], [1, np.nan, np.nan, np.nan, 0.5], equal_nan=True)
    assert not found.winners[1:4].any()
    assert not found.values[1:4].any()


def test_a_broadcast_fault_is_found_in_every_row_that_has_it():
    found = showdown.equity(
        [[["AsAd", "KhQs"]], [["AsAd", "zz"]]], ["2c7d9h", "2c7d9x"], errors="coerce"
    )
    assert found.errors == {
        1: 'unknown card "2c7d9x"',
        2: 'unknown card "zz"',
        3: 'unknown card "zz"',
    }
    assert found.boards.tolist() == [[990, 0], [0, 0]]


@pytest.mark.parametrize(
    "cards",
    [
        np.arange(7.0),
        [0.0, 1, 2, 3, 4],
        [True, 2, 3, 4, 5],
        np.ones(5, bool),
        ["As", 1],
        [[0, 1], [2]],
        {},
        25,
        np.int8(25),
    ],
)
def test_floats_booleans_and_mixtures_are_type_errors(cards):
    with pytest.raises(TypeError):
        showdown.value(cards)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: showdown.value("As Ks Qs Js"), "4 cards"),
        (
            lambda: showdown.value(["AsKs", "Ad"], "QsJsTs2c"),
            "row 1: no hand in this game has 1 card",
        ),
        (lambda: showdown.value("AsKsQsJsTs", "2c3c4c", game="five"), "board"),
        (lambda: showdown.value("AsKsQsJsTs", game="bridge"), "unknown game"),
        (lambda: showdown.value("AsKsQsJsTs", game="razz", low=True), "hi-lo"),
        (lambda: showdown.value("AsKsQsJsTs", errors="ignore"), "coerce"),
        (lambda: showdown.value("AsKsQsJsTs", threads=0), "threads"),
        (lambda: showdown.judge("AsAd KhQs", "2c7d9hJs3c"), "axis for the players"),
        (lambda: showdown.judge(["AsAd", "KhQs"], "2c7d9h"), "board cannot have 3 cards"),
        (lambda: showdown.judge([[0, 1]] * 11, "2c7d9hJs3c"), "11 seats"),
        (lambda: showdown.equity(["AKs", "QQ"]), "ranges"),
        (lambda: showdown.equity(["AsAd", "KhQs"], dead="As"), 'duplicate card "As"'),
        (lambda: showdown.category(7463, "stud"), "7463"),
        (lambda: showdown.equity(["AhKh"], "Qh7h2c"), "two seats"),
        (lambda: showdown.judge(["AsAdKc7h2d", "KhKs9d9c4h3c3d"]), "one size, not of 5 and 7"),
        (lambda: showdown.judge(["AsAdKc7h2d", "KhKs9d9c4h3c3d"], game="stud"), "5 cards"),
        (lambda: showdown.settle([1, 1], ["AsAdKc7h2d", "KhKs9d9c4h3c"]), "one size"),
        (lambda: showdown.deal(1, players=8), "2 to 7 players"),
    ],
)
def test_errors_name_their_cause(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_a_category_needs_its_game():
    wheel = showdown.value("As2c3d4h5s", game="razz")
    assert showdown.category(wheel, "razz") == showdown.Category.HIGH_CARD
    with pytest.raises(TypeError, match="game"):
        showdown.category(wheel)


leaves = st.one_of(
    st.none(), st.integers(-3, 60), st.integers(), st.text("AKT2sdx ♠,|", max_size=15), st.text()
)


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(
    st.recursive(leaves, lambda inner: st.lists(inner, max_size=7)), st.one_of(st.none(), leaves)
)
def test_any_input_gives_a_result_or_an_ordinary_error(hands, board):
    for function in (showdown.value, showdown.best_five, showdown.judge, showdown.equity):
        try:
            assert function(hands, board, errors="coerce") is not None
        except (TypeError, ValueError) as error:
            assert not isinstance(error, showdown.IllegalDeal)
