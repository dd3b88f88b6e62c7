"""Values, winners and equities of arrays, and the forms that cards come in."""

import pickle
from itertools import combinations

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import showdown

GAMES = [
    "stud",
    "five",
    "holdem",
    "omaha",
    "omaha5",
    "omaha6",
    "short-deck",
    "razz",
    "deuce-to-seven",
]
seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)
decks = st.permutations(range(52))


@seeded
@given(decks)
def test_a_value_is_that_of_the_best_five_in_every_form(deck):
    hand = deck[:7]
    best = max(showdown.value(five) for five in combinations(hand, 5))
    text = showdown.names(hand)
    assert showdown.cards(text).tolist() == hand
    for form in (hand, text, text.split(), np.array(hand), [*hand, -1], showdown.best_five(hand)):
        assert showdown.value(form) == best
    assert showdown.value(hand[:2], hand[2:]) == showdown.value([hand])[0] == best


@seeded
@given(decks)
def test_equity_is_the_mean_share_over_all_rivers(deck):
    hands, turn, dead, rest = np.reshape(deck[:12], (3, 4)), deck[12:16], deck[16:20], deck[20:]
    found = showdown.equity(hands, turn, hi_lo=True, dead=dead)
    shares = showdown.judge(hands, [[*turn, river] for river in rest], hi_lo=True).shares
    assert found.boards == len(rest)
    assert np.allclose(found.equity, shares.mean(axis=0))
    assert np.array_equal(found.wins, (shares == 1).sum(axis=0))


@pytest.mark.parametrize("game", GAMES)
def test_the_highest_values_win_and_folded_seats_get_nothing(game):
    hands, board = showdown.deal(5000, game, players=4, seed=1)
    hands[::3, 1] = -1
    found = showdown.judge(hands, board, game=game)
    each_board = None if board is None else board[:, np.newaxis]
    assert np.array_equal(found.values, showdown.value(hands, each_board, game=game))
    assert np.array_equal(found.winners, found.values == found.values.max(axis=1, keepdims=True))
    assert np.allclose(found.shares, found.winners / found.winners.sum(axis=1, keepdims=True))
    assert not found.values[::3, 1].any()
    assert np.array_equal(showdown.category(found.values, game) == -1, found.values == 0)


def test_a_quartered_pot():
    found = showdown.judge(["Ac2dKsKh", None, "Ad2h9s9c"], "3c5d8hKdQs", hi_lo=True)
    assert found.shares.tolist() == [0.75, 0, 0.25]
    assert found.low_winners.tolist() == [True, False, True]
    assert (
        showdown.names(showdown.best_five("Ac2dKsKh", "3c5d8hKdQs", low=True)) == "8h 5d 3c 2d Ac"
    )
    assert repr(pickle.loads(pickle.dumps(found))) == repr(found)


SEATS = {"a": ["AsAd", None, "10♥ 9♥"], "b": ["KhQs", "2c 2d", ""], "c": [None] * 3}
NUMBERS = {"a": [51, 0, None], "b": [49, 1, 2]}


@pytest.mark.parametrize(
    "table",
    [
        list(zip(*SEATS.values(), strict=True)),
        pd.DataFrame(SEATS, index=[7, 7, 1]),
        pd.DataFrame(SEATS, dtype=object),
        pd.DataFrame(SEATS).astype("category"),
        pd.DataFrame(SEATS).astype("string[python]"),
        pd.DataFrame(SEATS).assign(c=np.nan),
        pl.DataFrame(SEATS),
        pl.DataFrame(SEATS).cast(pl.String).cast(pl.Categorical),
        pa.table(SEATS),
        pa.concat_tables([pa.table(SEATS).slice(0, 1), pa.table(SEATS).slice(1)]),
        pa.record_batch(SEATS),
    ],
)
def test_tables_of_strings(table):
    assert showdown.names(table).tolist() == [
        ["As Ad", "Kh Qs", ""],
        ["", "2c 2d", ""],
        ["Th 9h", "", ""],
    ]


@pytest.mark.parametrize(
    "table",
    [
        pd.DataFrame(NUMBERS, dtype="Int64"),
        pl.DataFrame(NUMBERS),
        pa.table(NUMBERS),
        pa.array([[51, 49], [0, 1], [None, 2]]),
        pd.Series([[51, 49], [0, 1], [-1, 2]]),
        pa.table({"a": ["As", "2c", None], "b": ["Ad", "2d", "2h"]}),
        np.ma.masked_equal([[51, 49], [0, 1], [9, 2]], 9),
        np.array([[49, 51], [1, 0], [2, -1]], ">i2")[:, ::-1],
    ],
)
def test_tables_of_single_cards(table):
    assert showdown.cards(table).tolist() == [[51, 49], [0, 1], [-1, 2]]


def test_no_rows_give_empty_results():
    assert showdown.value(np.zeros((0, 7), int)).shape == (0,)
    assert showdown.judge(*showdown.deal(0, "holdem")).shares.shape == (0, 2)
    assert showdown.value(pa.array([], pa.string())).shape == (0,)
