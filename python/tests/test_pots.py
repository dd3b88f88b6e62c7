"""Side pots."""

import itertools
import pickle

import numpy as np
import pandas as pd
import pytest

import showdown

HANDS, BOARD = ["AsAd", "KhKs", None], "2c7d9hJs3c"


def pokerkit_payouts(bets, hands, board):
    """Plays a deal in which everyone goes all-in before the flop, with `bets` as the stacks."""
    pokerkit = pytest.importorskip("pokerkit")
    by_hand = {"HOLE_DEALING", "BOARD_DEALING", "CARD_BURNING"}
    automations = tuple(it for it in pokerkit.Automation if it.name not in by_hand)
    state = pokerkit.NoLimitTexasHoldem.create_state(
        automations, True, 0, (1, 2), 2, bets, len(bets)
    )
    for hand in hands:
        state.deal_hole(hand.replace(" ", ""))
    while state.actor_index is not None:
        if state.can_complete_bet_or_raise_to():
            state.complete_bet_or_raise_to(state.max_completion_betting_or_raising_to_amount)
        else:
            state.check_or_call()
    for street in (board[:3], board[3:4], board[4:]):
        state.burn_card("??")
        state.deal_board("".join(street))
    assert not state.status
    return state.stacks


def test_pots_that_divide_evenly_agree_with_pokerkit():
    random = np.random.default_rng(1)
    for players in range(2, 7):
        hands, boards = showdown.deal(60, "holdem", players, seed=players)
        # Every pot is a multiple of 60, which one to six winners share without odd chips.
        bets = 60 * random.integers(1, 6, (60, players))
        payouts = showdown.settle(bets, hands, boards)
        deals = zip(bets.tolist(), showdown.names(hands), showdown.names(boards), strict=True)
        expected = [pokerkit_payouts(own, cards, board.split()) for own, cards, board in deals]
        assert payouts.tolist() == expected


def test_the_expectation_is_the_mean_of_settle():
    hands, flop, bets = ["As2s9c9d", "KsKdQcJc", "KhTcQdJd", None], "3h4dKc", [48, 120, 168, 24]
    known = {*showdown.cards(hands).flat, *showdown.cards(flop)}
    rests = itertools.combinations(sorted(set(range(52)) - known), 2)
    boards = [[*showdown.cards(flop), *rest] for rest in rests]
    mean = showdown.settle(bets, hands, boards, hi_lo=True).mean(axis=0)
    assert np.allclose(showdown.expected_payouts(bets, hands, flop, hi_lo=True), mean)


@pytest.mark.parametrize(
    "convert", [list, np.uint8, np.uint64, pd.DataFrame, lambda it: pd.DataFrame(it, dtype="Int32")]
)
def test_bets_may_be_any_integers_and_broadcast(convert):
    payouts = showdown.settle(convert([[30, 100, 10], [5, 5, 0]]), HANDS, BOARD)
    assert payouts.tolist() == [[70, 70, 0], [10, 0, 0]]


@pytest.mark.parametrize(
    ("bets", "cause"),
    [
        ([5, -1, 5], "seat 2 has a negative bet"),
        ([5, -(2**70), 5], "seat 2 has a negative bet"),
        ([5, 5, 9], "seat 3 has folded"),
        ([2**62, 2**62, 0], "does not fit"),
        ([2**63, 0, 0], "does not fit"),
        ([2**64, 0, 0], "does not fit"),
    ],
)
def test_illegal_bets_name_their_row(bets, cause):
    rows = [[1, 1, 1]] * 1500 + [bets] * 2
    for function in (showdown.settle, showdown.expected_payouts):
        with pytest.raises(showdown.IllegalDeal, match=f"row 1500: .*{cause}"):
            function(rows, HANDS, BOARD)
    payouts = showdown.expected_payouts([bets, [1, 1, 1]], HANDS, BOARD, errors="coerce")
    assert np.isnan(payouts[0]).all() and payouts[1].tolist() == [3, 0, 0]
    payouts = showdown.settle([bets, [1, 1, 1], bets], HANDS, BOARD, errors="coerce")
    assert payouts.tolist() == [[-1] * 3, [3, 0, 0], [-1] * 3]


def test_other_mistakes():
    with pytest.raises(showdown.IllegalDeal, match="duplicate card"):
        showdown.settle([5, 5], ["AsAd", "AsKs"], BOARD)
    with pytest.raises(ValueError, match="3 seats, but 2 bets"):
        showdown.settle([5, 5], HANDS, BOARD)
    for bets in ([0.5, 1, 0], [True, True, False], np.ones(3)):
        with pytest.raises(TypeError, match="integers"):
            showdown.settle(bets, HANDS, BOARD)


def test_each_deal_gets_its_own_dead_money():
    dead_money = np.arange(5000)
    for function in (showdown.settle, showdown.expected_payouts):
        payouts = function([5, 9, 1], HANDS, BOARD, dead_money=dead_money)
        assert payouts.tolist() == [[11 + chips, 4, 0] for chips in range(5000)]
    for wrong in (-1, -(2**70), 2**63):
        with pytest.raises(ValueError, match=r"dead.money"):
            showdown.settle([5, 9, 1], HANDS, BOARD, dead_money=wrong)


@pytest.mark.parametrize(
    ("hand", "board"),
    [("AsAd", None), ("AsAd", "2c7d9h"), ("AsAdKsKd", None), ("AsAdKsKd2c3c", None)],
)
def test_a_pot_won_by_folds_needs_no_board(hand, board):
    assert showdown.settle([500, 10], [hand, None], board).tolist() == [510, 0]
    assert sum(pot.paid[0] for pot in showdown.pots([500, 10], [hand, None], board)) == 510


def test_a_contested_pot_needs_a_full_board():
    for board in (None, "2c7d9h"):
        with pytest.raises(showdown.IllegalDeal, match="board"):
            showdown.settle([5, 5, 0], HANDS, board)


def test_a_pot_run_twice():
    boards = ["Kc7d9hJs4c", BOARD]
    assert showdown.settle([101, 101, 1], HANDS, boards, runs=2).tolist() == [101, 102, 0]
    assert showdown.settle([5, 1], ["AsAd", None], runs=2).tolist() == [6, 0]
    with pytest.raises(showdown.IllegalDeal, match='row 3000: unknown card "zz"'):
        showdown.settle([5, 5, 0], HANDS, [boards] * 3000 + [[BOARD, "zz"]], runs=2)
    with pytest.raises(ValueError, match="2 boards for each deal"):
        showdown.settle([5, 5, 0], HANDS, BOARD, runs=2)


@pytest.mark.parametrize(
    ("hands", "board", "options"),
    [
        (HANDS, BOARD, {}),
        (HANDS, [BOARD, "Kc7d9hJs4c"], {"runs": 2}),
        (["AsAdKc7h2d", "KhKs9d9c4h", None], None, {}),
        (["AsAdKc7h2dQd", "2h3s5d6c8hJc", None], None, {"hi_lo": True}),
    ],
)
def test_pots_add_up_to_the_payouts(hands, board, options):
    pots = showdown.pots([30, 100, 10], hands, board, dead_money=7, **options)
    assert [(pot.chips, pot.seats) for pot in pots] == [(77, (0, 1)), (70, (1,))]
    payouts = showdown.settle([30, 100, 10], hands, board, dead_money=7, **options)
    assert np.array_equal(np.sum([pot.paid for pot in pots], axis=0), payouts)
    assert pickle.loads(pickle.dumps(pots)) == pots
