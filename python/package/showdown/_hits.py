"""How hands hit a board: made hands, draws and outs."""

from enum import IntEnum, IntFlag
from typing import Any

import numpy as np
from numpy.typing import NDArray

from showdown import _native
from showdown._cards import CardsLike
from showdown._deals import Deals, Errors
from showdown._spread import CardRows, raise_fault, thread_count


class Made(IntEnum):
    """What a hand of hold'em has made, from the weakest up. It has the strongest that fits."""

    __module__ = "showdown"

    NO_MADE_HAND = 0
    ACE_HIGH = 1
    WEAK_PAIR = 2
    MIDDLE_PAIR = 3
    POCKET_PAIR_BELOW_TOP = 4
    TOP_PAIR = 5
    OVERPAIR = 6
    TWO_PAIR = 7
    TRIPS = 8
    SET = 9
    STRAIGHT = 10
    FLUSH = 11
    FULL_HOUSE = 12
    FOUR_OF_A_KIND = 13
    STRAIGHT_FLUSH = 14


class Draw(IntFlag):
    """What a hand of hold'em may still make. It may have several draws."""

    __module__ = "showdown"

    FLUSH_DRAW = 1
    NUT_FLUSH_DRAW = 2
    OPEN_ENDED = 4
    GUTSHOT = 8
    OVERCARDS = 16
    BACKDOOR_FLUSH_DRAW = 32


def made(
    hands: CardsLike, board: CardsLike, *, threads: int | None = None, errors: Errors = "raise"
) -> Any:
    """The `Made` of one hand of hold'em, or an ``int8`` array of those of many.

    A board has 3 to 5 cards. With ``errors="coerce"``, a row whose cards cannot have been
    dealt, as when a hand is blocked by the board, is -1.

    >>> showdown.made("KsQd", "Kh9h4c")
    <Made.TOP_PAIR: 5>
    """
    return _hits(Made, hands, board, threads, errors)


def draws(
    hands: CardsLike, board: CardsLike, *, threads: int | None = None, errors: Errors = "raise"
) -> Any:
    """Like `made`, for the `Draw` flags. There are none on the river.

    >>> showdown.draws("QhJh", "Kh9h4c") == showdown.Draw.FLUSH_DRAW | showdown.Draw.GUTSHOT
    True
    """
    return _hits(Draw, hands, board, threads, errors)


def _hits(
    kind: type[int], hands: CardsLike, board: CardsLike, threads: int | None, errors: Errors
) -> Any:
    if errors not in ("raise", "coerce"):
        raise ValueError(f'errors must be "raise" or "coerce", not {errors!r}')
    cards = CardRows({"hands": hands, "board": board})
    found, rows = np.empty(cards.shape, np.int8), (cards.rows("hands"), cards.rows("board"))
    options = kind is Draw, errors == "coerce", thread_count(threads)
    raise_fault(_native.hits(rows, *options, found.reshape(-1)))
    if cards.shape:
        return found
    return kind(int(found)) if found >= 0 else -1


def outs(
    hands: CardsLike,
    board: CardsLike,
    *,
    game: str | None = None,
    dead: CardsLike = None,
    threads: int | None = None,
    errors: Errors = "raise",
) -> NDArray[np.bool_]:
    """Which next cards make each seat the only winner, if it is not that now.

    The board is a flop or a turn. The shape is ``(..., players, 52)``, by card number. With
    ``errors="coerce"``, an illegal row has no outs.

    >>> showdown.outs(["AhKh", "QsQd"], "Qh7h2c").sum(axis=-1).tolist()
    [8, 0]
    """
    deals = Deals(
        "equity", hands, board, game=game, hi_lo=False, dead=dead, threads=threads, errors=errors
    )
    marks = np.zeros((*deals.shape, deals.seats, 52), np.bool_)
    deals.check(_native.outs(deals.rows, marks.reshape(-1)))
    return marks
