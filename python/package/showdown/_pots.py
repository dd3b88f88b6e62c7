"""Side pots: from cards and bets to chips."""

import operator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from showdown import _native
from showdown._cards import CardsLike
from showdown._chips import Chips, ChipsLike, convert_bets, convert_counts
from showdown._deals import Deals, Errors, Job
from showdown._rows import check_same_seats


@dataclass(frozen=True)
class Pot:
    """The main pot or a side pot of one deal."""

    __module__ = "showdown"

    #: Its size.
    chips: int
    #: The seats that contest it, counted from 0.
    seats: tuple[int, ...]
    #: What each seat of the deal is paid from it.
    paid: tuple[int, ...]


def settle(
    bets: ChipsLike,
    hands: CardsLike,
    board: CardsLike = None,
    *,
    game: str | None = None,
    hi_lo: bool = False,
    dead_money: ChipsLike = 0,
    runs: int = 1,
    threads: int | None = None,
    errors: Errors = "raise",
) -> NDArray[np.int64]:
    """The chips that each seat is paid, with side pots. They add up to the bets and the dead money.

    `bets` has the shape ``(..., players)``. It holds each seat's blinds, bets and calls, and antes
    that all seats pay, as integers in the smallest chip. `dead_money` has one number for each deal:
    chips that match nobody's bet, such as a big-blind ante or a missed blind. They go to the main
    pot. Among the bets they would be handed back as uncalled.

    A folded seat has its bet and no cards, and a pot that only one player is left to take needs no
    board. The first seat is the first to the left of the button, and so the first to get an odd
    chip. With ``runs=2`` or ``runs=3``, `board` has that many boards for each deal, and each pot is
    divided among them. With ``errors="coerce"`` every seat of an illegal row is paid -1.

    >>> showdown.settle([30, 100, 250, 10], ["AsAd", "KhKs", "QhQs", None], "2c7d9hJs3c")
    array([100, 140, 150,   0])
    >>> showdown.settle([50, 1000, 1000], [None, "KhKs", "AsAd"], "2c7d9hJs3c", dead_money=100)
    array([   0,    0, 2150])
    """
    options: dict[str, Any] = {"game": game, "hi_lo": hi_lo, "threads": threads, "errors": errors}
    return _settle(*_line_up("settle", bets, dead_money, hands, board, runs=runs, **options))


def expected_payouts(
    bets: ChipsLike,
    hands: CardsLike,
    board: CardsLike = None,
    *,
    game: str | None = None,
    hi_lo: bool = False,
    dead: CardsLike = None,
    dead_money: ChipsLike = 0,
    threads: int | None = None,
    errors: Errors = "raise",
) -> NDArray[np.float64]:
    """What `settle` would pay on average, over every board that can still come.

    `bets` holds each seat's blinds, bets and calls, and antes that all seats pay. `dead_money` is
    each deal's chips that match nobody's bet, such as a big-blind ante, and `dead` is cards that
    are out of the deck. The result is exact, but for ignoring odd chips. With ``errors="coerce"``
    an illegal row is NaN.

    >>> showdown.expected_payouts([110, 150], ["KhQh", "KdQs"], "9h5h2c")
    array([150., 110.])
    """
    options: dict[str, Any] = {"game": game, "hi_lo": hi_lo, "threads": threads, "errors": errors}
    deals, chips, extra = _line_up("equity", bets, dead_money, hands, board, dead=dead, **options)
    payouts = np.empty((*deals.shape, deals.seats))
    deals.check(_native.expected_payouts(deals.rows, chips, extra, payouts.reshape(-1)))
    return payouts


def pots(
    bets: ChipsLike,
    hands: CardsLike,
    board: CardsLike = None,
    *,
    game: str | None = None,
    hi_lo: bool = False,
    dead_money: ChipsLike = 0,
    runs: int = 1,
) -> list[Pot]:
    """The pots of one deal, as `settle` pays them: the main pot, and then each side pot.

    `bets` holds each seat's blinds, bets and calls, and antes that all seats pay. `dead_money` is
    the chips that match nobody's bet, such as a big-blind ante, and goes to the main pot. A last
    side pot with one seat is a bet that nobody called.

    >>> for pot in showdown.pots([30, 100, 100], ["AsAd", "KhKs", "QhQs"], "2c7d9hJs3c"):
    ...     print(pot)
    Pot(chips=90, seats=(0, 1, 2), paid=(90, 0, 0))
    Pot(chips=140, seats=(1, 2), paid=(0, 140, 0))
    """
    options: dict[str, Any] = {"game": game, "hi_lo": hi_lo, "threads": 1, "errors": "raise"}
    deals, chips, extra = _line_up("settle", bets, dead_money, hands, board, runs=runs, **options)
    if chips.size != deals.seats:
        raise ValueError(f"pots takes one deal, not {chips.size // deals.seats}; settle takes many")
    # An illegal deal raises the same error as in `settle`.
    _settle(deals, chips, extra)
    own = deals.hands.reshape(runs, deals.seats, -1)[0]
    boards = deals.boards.reshape(runs, deals.boards.shape[-1])
    found = _native.pots(deals.rows, boards.tolist(), own.tolist(), chips, extra)
    return [Pot(size, tuple(seats), tuple(paid)) for size, seats, paid in found]


def _settle(deals: Deals, bets: Chips, dead_money: Chips) -> Chips:
    payouts = np.empty((*deals.shape, deals.seats), np.int64)
    deals.check(_native.settle(deals.rows, bets, dead_money, payouts.reshape(-1)))
    return payouts


def _line_up(
    job: Job,
    bets: ChipsLike,
    dead_money: ChipsLike,
    hands: CardsLike,
    board: CardsLike,
    *,
    runs: int = 1,
    **options: Any,
) -> tuple[Deals, Chips, Chips]:
    """The deals, and flat arrays of their bets and dead money. The last is empty if all is 0."""
    if not 1 <= operator.index(runs) <= 3:
        raise ValueError("runs must be 1, 2 or 3")
    chips, bet_axes = convert_bets(bets)
    extra, extra_axes = convert_counts("dead_money", dead_money)
    deals = Deals(job, hands, board, runs=runs, others=(bet_axes, extra_axes), **options)
    if chips.shape[-1] != deals.seats:
        raise ValueError(f"there are {deals.seats} seats, but {chips.shape[-1]} bets a deal")
    check_same_seats(bet_axes.table, deals.hands_table)
    extra = deals.spread("dead_money", extra, 0) if extra.any() else np.empty(0, np.int64)
    return deals, _flat(deals.spread("bets", chips, 1)), _flat(extra)


def _flat(chips: Chips) -> Chips:
    return np.require(chips, requirements=["C", "A"]).reshape(-1)
