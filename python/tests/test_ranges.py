"""The equity of ranges."""

import pickle
import signal
import sys
import threading
import time

import numpy as np
import pytest

import showdown


def test_one_hand_against_another_is_their_equity():
    answer = showdown.ranges(["KhQh", "KdQs"], ["9h", "5h", "2c"], dead="3h")
    expected = showdown.equity(["KhQh", "KdQs"], "9h5h2c", dead="3h")
    assert np.allclose(answer.equity, expected.equity)
    assert np.allclose(answer.tie, expected.ties / expected.boards)
    assert (answer.samples, answer.by, answer.combos.tolist()) == (0, None, [1, 1])


@pytest.mark.parametrize(("by", "shape"), [("card", (47, 1)), ("hand", (1, 2))])
def test_a_split_adds_up_and_pickles(by, shape):
    answer = pickle.loads(pickle.dumps(showdown.ranges(["AhKh", "QQ,JJ"], "Qh7h2c", by=by)))
    assert answer.by.cards.shape == shape
    assert np.isclose(answer.by.probability @ answer.by.equity, answer.equity[0])


def test_tiny_weights_keep_their_ratios():
    tiny, plain = (showdown.ranges(["JJ", it]) for it in ("AA:1e-10,22:1e-12", "AA,22:0.01"))
    assert np.allclose(tiny.equity, plain.equity)


def test_sampling_depends_on_the_seed_alone():
    def equity(**options):
        return showdown.ranges(
            ["AhKh", "random", "15%"], samples=100_000, **options
        ).equity.tolist()

    assert equity(threads=1) == equity(threads=3) != equity(seed=1)


@pytest.mark.parametrize(
    ("ranges", "options", "message"),
    [
        (["AKx", "QQ"], {}, 'unknown item "AKx"'),
        (["AKs 50%", "QQ"], {}, "ambiguous"),
        (["AA@0.5,22", "QQ"], {}, "ambiguous"),
        (["random"] * 3, {"exact": True}, "too many matchups"),
        (["AA"] * 3, {}, "no deal fits"),
        (["AA"], {}, "2 to 10 ranges"),
        (["AA", "KK"], {"board": "QsQs2c"}, "duplicate card"),
        (["AA", "KK"], {"board": "Qs2c"}, "cannot have 2 cards"),
        (["AA", "KK"], {"board": ["Qs8d2c", "Qs8d3c"]}, "one group"),
        (["AA", "KK"], {"by": "suit"}, "by must be"),
        (["AA", "KK"], {"exact": True, "samples": 9}, "does not go with"),
        (["AA", "KK"], {"seed": -1}, "seed"),
    ],
)
def test_bad_questions_name_their_cause(ranges, options, message):
    with pytest.raises(ValueError, match=message):
        showdown.ranges(ranges, **options)


@pytest.mark.skipif(sys.platform == "win32", reason="it needs signals")
def test_an_endless_question_stops_at_ctrl_c():
    def interrupt():
        time.sleep(0.2)
        signal.raise_signal(signal.SIGINT)

    # A background job starts with SIGINT ignored.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            threading.Thread(target=interrupt).start()
            showdown.ranges(["random"] * 3, samples=10**15)
    finally:
        signal.signal(signal.SIGINT, inherited)
