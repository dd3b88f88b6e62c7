"""Whole hands of hold'em, played in pokerkit with antes of each kind, and paid by `settle`."""

import random

import pytest

import showdown

pokerkit = pytest.importorskip("pokerkit")

ANTE, BLINDS = 10, (5, 10)


def play(seed, antes, antes_are_bets):
    """Plays a hand with random stacks and actions, and returns its final state and its cards."""
    chance = random.Random(seed)
    stacks = [chance.choice([8, 15, 40, 41, 100, 333]) for _ in range(chance.randint(3, 7))]
    own, boards = showdown.deal(1, "holdem", len(stacks), seed)
    hands, board = showdown.names(own[0]).tolist(), showdown.names(boards[0]).split()
    by_hand = {"HOLE_DEALING", "BOARD_DEALING", "CARD_BURNING"}
    automations = tuple(it for it in pokerkit.Automation if it.name not in by_hand)
    state = pokerkit.NoLimitTexasHoldem.create_state(
        automations, antes_are_bets, antes, BLINDS, BLINDS[1], stacks, len(stacks)
    )
    for hand in hands:
        state.deal_hole(hand.replace(" ", ""))
    shown = 0
    while state.status:
        if state.actor_index is None:
            state.burn_card("??")
            street = board[shown : max(3, shown + 1)]
            state.deal_board("".join(street))
            shown += len(street)
        elif state.checking_or_calling_amount and chance.random() < 0.35:
            hands[state.actor_index] = None
            state.fold()
        elif state.can_complete_bet_or_raise_to() and chance.random() < 0.3:
            least = state.min_completion_betting_or_raising_to_amount
            most = state.max_completion_betting_or_raising_to_amount
            state.complete_bet_or_raise_to(chance.choice([least, most]))
        else:
            state.check_or_call()
    return state, hands, "".join(board[:shown])


@pytest.mark.parametrize(
    ("antes", "antes_are_bets"),
    [
        pytest.param(0, True, id="no ante"),
        pytest.param(ANTE, True, id="everyone's ante as a bet"),
        pytest.param(ANTE, False, id="everyone's ante as dead money"),
        pytest.param({1: ANTE}, False, id="big-blind ante"),
        pytest.param({-1: ANTE}, False, id="button ante"),
    ],
)
def test_settle_agrees_but_for_odd_chips(antes, antes_are_bets):
    won_by_folds = with_side_pots = 0
    for seed in range(120):
        state, hands, board = play(seed, antes, antes_are_bets)
        seats = range(state.player_count)
        pushes = [it for it in state.operations if isinstance(it, pokerkit.ChipsPushing)]
        won = [sum(push.amounts[seat] for push in pushes) for seat in seats]
        # pokerkit leaves an uncalled bet out of both what was put in and what was won.
        put_in = [won[seat] - state.payoffs[seat] for seat in seats]
        dead = [0 if antes_are_bets else state.get_effective_ante(seat) for seat in seats]
        bets = [chips - ante for chips, ante in zip(put_in, dead, strict=True)]
        players = [seat for seat in seats if hands[seat]]
        if len(players) == 1:
            # It also leaves out the last bet of a player to whom all have folded.
            shortfall = max(bets) - bets[players[0]]
            bets[players[0]] += shortfall
            won[players[0]] += shortfall

        paid = showdown.settle(bets, hands, board, dead_money=sum(dead))
        pots = showdown.pots(bets, hands, board, dead_money=sum(dead))
        odd_chips = sum(sum(chips > 0 for chips in pot.paid) - 1 for pot in pots)
        assert abs(paid - won).max() <= odd_chips, (seed, bets, hands, board, won)
        won_by_folds += len(board) < 10
        with_side_pots += len(pots) > 1
    assert won_by_folds > 0 and with_side_pots > 30
