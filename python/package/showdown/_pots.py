"""Side pots: from cards and bets to chips."""

import numbers
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from showdown import _native
from showdown._arrays import mark_illegal
from showdown._cards import CardsLike
from showdown._deals import Deals, Errors

_MOST_CHIPS = 2**63 - 1


def settle(
    bets: ArrayLike,
    hands: CardsLike,
    board: CardsLike = None,
    *,
    game: str | None = None,
    hi_lo: bool = False,
    threads: int | None = None,
) -> NDArray[np.int64]:
    """The chips that each seat is paid, with side pots. A deal's payouts add up to its bets.

    `bets` has the shape ``(..., players)``, and holds all that each seat put in, as integers in the
    smallest chip. A folded seat has its bet and no cards. The first seat is the first to the left
    of the button, and so the first to get an odd chip.

    >>> showdown.settle([30, 100, 250, 10], ["AsAd", "KhKs", "QhQs", None], "2c7d9hJs3c")
    array([100, 140, 150,   0])
    """
    chips = _integers(bets)
    leading = (chips.shape[:-1],)
    options: dict[str, Any] = {"game": game, "hi_lo": hi_lo, "threads": threads}
    deals = Deals("judge", hands, board, errors="raise", other_shapes=leading, **options)
    payouts = np.empty((*deals.shape, deals.seats), np.int64)
    deals.check(_native.settle(deals.rows, _for_each_seat(chips, deals), payouts.reshape(-1)))
    return payouts


def expected_payouts(
    bets: ArrayLike,
    hands: CardsLike,
    board: CardsLike = None,
    *,
    game: str | None = None,
    hi_lo: bool = False,
    dead: CardsLike = None,
    threads: int | None = None,
    errors: Errors = "raise",
) -> NDArray[np.float64]:
    """What `settle` would pay on average, over every board that can still come.

    It is exact, but for ignoring odd chips. With ``errors="coerce"`` an illegal row is NaN.

    >>> showdown.expected_payouts([110, 150], ["KhQh", "KdQs"], "9h5h2c")
    array([150., 110.])
    """
    chips = _integers(bets)
    leading = (chips.shape[:-1],)
    options: dict[str, Any] = {"game": game, "hi_lo": hi_lo, "dead": dead, "threads": threads}
    deals = Deals("equity", hands, board, errors=errors, other_shapes=leading, **options)
    payouts = np.empty((*deals.shape, deals.seats))
    found = _native.expected_payouts(deals.rows, _for_each_seat(chips, deals), payouts.reshape(-1))
    mark_illegal(payouts, deals.check(found))
    return payouts


def _integers(bets: ArrayLike) -> NDArray[np.int64]:
    """`bets` as ``int64``. A row with a number that does not fit is still illegal afterwards."""
    array = np.asarray(bets)
    if array.dtype.kind == "f" and not hasattr(bets, "shape"):
        # NumPy makes floats of a list that has both very large and negative integers.
        array = np.array(bets, object)
    if array.dtype == object:
        is_integer = all(
            isinstance(bet, numbers.Integral) and not isinstance(bet, bool) for bet in array.flat
        )
    else:
        is_integer = array.dtype.kind in "iu"
    if array.size and not is_integer:
        raise TypeError("bets must be integers, in the smallest chip, with 0 for no bet")
    if array.ndim == 0:
        raise ValueError("bets must have an axis for the players, as in [30, 100]")
    if not np.can_cast(array.dtype, np.int64):
        is_huge = (array > _MOST_CHIPS).any(axis=-1)
        if array.shape[-1] == 1 and is_huge.any():
            raise ValueError("a bet does not fit 64 bits")
        array = np.maximum(array, -1) if array.dtype == object else array.copy()
        array[is_huge] = _MOST_CHIPS
    return array.astype(np.int64, copy=False)


def _for_each_seat(chips: NDArray[np.int64], deals: Deals) -> NDArray[np.int64]:
    """The bets as one flat array, with an entry for each seat of each deal."""
    if chips.shape[-1] != deals.seats:
        raise ValueError(f"there are {deals.seats} seats, but {chips.shape[-1]} bets a deal")
    spread = np.broadcast_to(chips, (*deals.shape, deals.seats))
    return np.require(spread, requirements=["C", "A"]).reshape(-1)
