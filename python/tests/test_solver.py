"""Arrays for solvers."""

import runpy
from pathlib import Path

import numpy as np
import pytest

import showdown

RIVER = "Qh7h2c9h3s"


def test_boards_and_ranges_broadcast():
    boards, texts = ["Qh7h2c", "Qh7h2c9h", RIVER], ["QQ+,AK:0.5", "random"]
    weights = np.array([showdown.weights(text) for text in texts], np.float32)
    found = showdown.hand_equity(boards, weights[:, None], dead="2s")
    assert found.shape == (2, 3, 1326) and found.dtype == np.float32
    for text, row in zip(texts, found, strict=True):
        for board, equities in zip(boards, row, strict=True):
            wanted = showdown.equity(["AsKs", "QsQd"], board, dead="2s").equity[0]
            one = showdown.hand_equity(board, "QsQd", dead="2s")[showdown.hand_index("KsAs")]
            assert one == pytest.approx(wanted)
            np.testing.assert_allclose(equities, showdown.hand_equity(board, text, dead="2s"), 1e-6)


def test_values_have_the_type_of_the_reach_and_do_not_depend_on_threads():
    rivers = showdown.deal(500, game="holdem")[1]
    reach = np.random.default_rng(0).random((500, 1326), np.float32)
    one, three = (showdown.counterfactual(rivers, reach, threads=count) for count in (1, 3))
    assert one.fold.dtype == np.float32 and np.array_equal(one.showdown, three.showdown)
    # The game is zero-sum.
    assert abs((reach * one.showdown).sum(axis=1) / (reach * one.fold).sum(axis=1)).max() < 1e-5


def test_errors_name_the_row():
    weights = np.ones((3, 1326))
    weights[2, -1] = -1
    with pytest.raises(ValueError, match=r"row 2: the weight of A. A. is negative"):
        showdown.hand_equity(RIVER, weights)
    with pytest.raises(showdown.IllegalDeal, match='row 1: duplicate card "Qh"'):
        showdown.hand_equity([RIVER, "QhQh2c"])
    with pytest.raises(ValueError, match="row 0: histograms need a board of 3 or 4"):
        showdown.histograms(RIVER)
    with pytest.raises(ValueError, match="row 1: the board cannot have 3 cards"):
        showdown.canonical_index("AsAd", [RIVER, "Qh7h2c"])
    with pytest.raises(ValueError, match="only for holdem and short-deck"):
        showdown.hand_equity(RIVER, game="omaha")


def test_a_result_that_would_not_fit_is_a_memory_error():
    with pytest.raises(MemoryError, match="GiB"):
        showdown.histograms(showdown.boards(4)[0], bins=10**6)


def test_ranges_take_weights_of_any_size():
    weights = showdown.weights("QQ+,AK:0.1")
    assert showdown.notation(weights.astype(np.float32)) == "QQ+,AK:0.1"
    plain = showdown.ranges(["JJ", "QQ+,AK:0.1"], "8s5d2c")
    for scale in (1, 40, 1e-200):
        scaled = showdown.ranges(["JJ", weights * scale], "8s5d2c")
        np.testing.assert_allclose(scaled.equity, plain.equity)
        np.testing.assert_allclose(scaled.combos, plain.combos * [1, scale])
    with pytest.raises(ValueError, match="not from 0 to 1"):
        showdown.notation(2 * weights)


def test_the_example_puts_a_set_in_a_higher_bucket_than_nothing():
    example = runpy.run_path(str(Path(__file__).parents[2] / "examples/flop_buckets.py"))
    indices, histograms = example["class_histograms"](showdown.cards(["Qh7h2c", "8s8d3c"]))
    buckets = dict(zip(indices, example["cluster"](histograms, 8), strict=True))
    assert buckets[showdown.canonical_index("QsQd", "Qh7h2c")] == 7
    assert buckets[showdown.canonical_index("4d3s", "Qh7h2c")] == 0
