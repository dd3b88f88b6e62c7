"""Lining up hands, boards and dead cards as rows for the native code."""

import math
import operator
from typing import Literal, TypeAlias

import numpy as np

from showdown import _native
from showdown._cards import NO_CARD, CardsLike, Groups, Numbers, convert
from showdown._errors import IllegalDeal

Errors: TypeAlias = Literal["raise", "coerce"]
Job: TypeAlias = Literal["value", "judge", "equity"]

_GAMES_BY_WIDTH = {2: "holdem", 4: "omaha", 5: "omaha5", 6: "omaha6"}


class Deals:
    """The arguments of one call, broadcast to a row for each deal."""

    def __init__(
        self,
        job: Job,
        hands: CardsLike,
        board: CardsLike,
        *,
        game: str | None,
        hi_lo: bool,
        threads: int | None,
        errors: Errors,
        dead: CardsLike = None,
        other_shapes: tuple[tuple[int, ...], ...] = (),
    ) -> None:
        """`other_shapes` are the leading axes of further arguments, which broadcast too."""
        if errors not in ("raise", "coerce"):
            raise ValueError(f'errors must be "raise" or "coerce", not {errors!r}')
        if threads is not None and operator.index(threads) < 1:
            raise ValueError("threads must be at least 1")
        self._raises = errors == "raise"
        self._own, self._board, self._dead = convert(hands), convert(board), convert(dead)

        own = self._own.numbers
        if job == "value":
            own = own[..., np.newaxis, :]
        elif own.ndim < 2:
            raise ValueError('hands must have an axis for the players, as in ["AsAd", "KhQs"]')
        if own.shape[-1] == 0:
            own = np.full((*own.shape[:-1], 1), NO_CARD, np.int8)
        self.seats: int = own.shape[-2]
        self._leading = (
            own.shape[:-2],
            self._board.numbers.shape[:-1],
            self._dead.numbers.shape[:-1],
        )
        self.shape: tuple[int, ...] = np.broadcast_shapes(*self._leading, *other_shapes)
        self.hands = self._spread(own, 2)
        self.boards = self._spread(self._board.numbers, 1)

        # Without a board or a game, hands of five to seven cards are ranked high, as `value` does.
        has_no_game = game is None and board is None and job != "equity"
        self.rows = _native.Rows(
            job="value" if has_no_game else job,
            game="stud" if has_no_game else _game_of(self._own) if game is None else game,
            hi_lo=hi_lo,
            shape=(math.prod(self.shape), self.seats),
            hands=_flat(self.hands),
            boards=_flat(self.boards),
            dead=_flat(self._spread(self._dead.numbers, 1)),
            threads=threads or 0,
            stops_at_an_error=self._raises,
            allows_no_players=job == "value",
        )

    def _spread(self, numbers: Numbers, trailing_axes: int) -> Numbers:
        shape = self.shape + numbers.shape[-trailing_axes:]
        return np.ascontiguousarray(np.broadcast_to(numbers, shape))

    def check(self, errors: list[tuple[int, str]]) -> dict[int, str]:
        """Raises the first of the native code's `errors`, or returns them all by row."""
        causes = {row: self._fault_in(row) or cause for row, cause in errors}
        if causes and self._raises:
            raise IllegalDeal(*min(causes.items()))
        return causes

    def _fault_in(self, row: int) -> str | None:
        """What stood in `row` in the place of a card, which the native code no longer knows."""
        index = np.unravel_index(row, self.shape)
        sources = (self._own, self._board, self._dead)
        for groups, leading, count in zip(sources, self._leading, (self.seats, 1, 1), strict=True):
            position = 0
            for at, length in zip(index[len(index) - len(leading) :], leading, strict=True):
                position = position * length + int(at) % length
            for group in range(position * count, (position + 1) * count):
                if fault := groups.fault_in(group):
                    return fault
        return None


def _flat(numbers: Numbers) -> tuple[Numbers, int]:
    return numbers.reshape(-1), numbers.shape[-1]


def _game_of(hands: Groups) -> str:
    """The game with a board whose hands have this many cards."""
    numbers, width = hands.numbers, hands.numbers.shape[-1]
    if (
        hands.is_padded
        and width
        and ((numbers[..., 0] != NO_CARD) & (numbers[..., -1] == NO_CARD)).any()
    ):
        # One string that is too long must not change the game of all the others.
        counts = np.bincount((numbers != NO_CARD).sum(axis=-1).reshape(-1))
        known = [size for size in _GAMES_BY_WIDTH if size < len(counts)]
        width = max(known, key=lambda size: int(counts[size]), default=width)
    if width in _GAMES_BY_WIDTH:
        return _GAMES_BY_WIDTH[width]
    if width == 0 or hands.is_padded:
        # No hand is legal in any game, and each row will say why.
        return "holdem"
    raise ValueError(f"no game with a board has hands of {width} cards; pass game=")
