"""One hand against unknown opponents."""

import pickle

import numpy as np
import pandas as pd
import pytest

import showdown


@pytest.mark.parametrize(
    ("hand", "board", "options"),
    [
        ("AhKh", "Qh7h2c", {"dead": "Jh"}),
        ("As2sQdJd", "Qh7h3c9s4d", {"game": "omaha", "hi_lo": True}),
    ],
)
def test_rows_are_independent_and_unbiased(hand, board, options):
    exact = showdown.ranges([hand, "random"], board, exact=True, **options).equity[0]
    found = showdown.sampled_equity([hand] * 1000, board, samples=2000, **options)
    scores = (found.equity - exact) / found.standard_error
    assert abs(scores.mean()) < 0.15 and 0.85 < scores.std() < 1.15


def test_one_hand_gets_the_figures_of_a_first_row():
    rows = showdown.sampled_equity(["AhKh", "2c2d"], "Qh7h3c", opponents=2, seed=5)
    for hand in ("AhKh", ["Ah", "Kh"], [50, 46], np.array([50, 46])):
        one = pickle.loads(
            pickle.dumps(showdown.sampled_equity(hand, "Qh7h3c", opponents=2, seed=5))
        )
        assert one.equity == rows.equity[0]
        assert one.standard_error == pytest.approx(rows.standard_error[0])


def test_each_row_has_its_own_opponents_on_any_threads():
    hands, opponents = pd.Series(["AsAd"] * 99), pd.Series([1, 3, 9] * 33)
    one, many = (showdown.sampled_equity(hands, opponents=opponents, threads=it) for it in (1, 3))
    assert np.array_equal(one.equity, many.equity)
    assert np.allclose(one.equity.reshape(-1, 3).mean(axis=0), [0.852, 0.639, 0.311], atol=0.005)


def test_many_samples_shrink_the_error():
    found = showdown.sampled_equity("AsAd", samples=2_500_000)
    assert 0.0002 < found.standard_error < 0.00025 and abs(found.equity - 0.85204) < 0.001


def test_mistakes():
    with pytest.raises(showdown.IllegalDeal, match="row 0: duplicate card"):
        showdown.sampled_equity("AsAd", "As7h2c")
    with pytest.raises(showdown.IllegalDeal, match="row 1: too few cards"):
        showdown.sampled_equity("AsKsQsJs2d3d", opponents=[6, 7])
    for options in ({"opponents": 0}, {"opponents": [10]}, {"samples": 0}, {"game": "stud"}):
        with pytest.raises(ValueError):
            showdown.sampled_equity("AsAd", **options)
    with pytest.raises(TypeError, match="opponents must be integers"):
        showdown.sampled_equity("AsAd", opponents=1.5)
    found = showdown.sampled_equity(["AsAs", "AsAd", None], errors="coerce")
    assert np.isnan(found.equity).tolist() == [True, False, True]
