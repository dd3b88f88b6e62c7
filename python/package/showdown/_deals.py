"""Lining up hands, boards and dead cards as rows for the native code."""

import math
from collections.abc import Iterable
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from showdown import _native
from showdown._cards import CardsLike, convert
from showdown._errors import IllegalDeal
from showdown._groups import NO_CARD, Groups, Numbers, Positions, Texts, is_wrong
from showdown._rows import Axes, align
from showdown._spread import thread_count

Errors: TypeAlias = Literal["raise", "coerce"]
Job: TypeAlias = Literal["value", "judge", "equity", "settle", "sample"]
# The illegal rows in ascending order, and the cause of each.
Causes: TypeAlias = tuple[Positions, Texts]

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
        runs: int = 1,
        others: tuple[Axes, ...] = (),
    ) -> None:
        """`runs` is how many boards each deal has. `others` are further arguments to line up."""
        if errors not in ("raise", "coerce"):
            raise ValueError(f'errors must be "raise" or "coerce", not {errors!r}')
        self._raises = errors == "raise"
        self._own, self.hands_table = convert(hands)
        self._board, board_table = convert(board, joins_columns=runs == 1)
        self._dead, dead_table = convert(dead, joins_columns=True)

        # From here on each array has the axes of deals, runs, seats for the hands, and cards.
        own, boards, dead = self._own.numbers, self._board.numbers, self._dead.numbers
        if job in ("value", "sample"):
            own = own[..., np.newaxis, :]
        elif self.hands_table and own.ndim < 3:
            raise ValueError("a row of hands is one deal, so it needs a column for each seat")
        elif own.ndim < 2:
            raise ValueError('hands must have an axis for the players, as in ["AsAd", "KhQs"]')
        if own.shape[-1] == 0:
            own = np.full((*own.shape[:-1], 1), NO_CARD, np.int8)
        if runs == 1 or board is None:
            boards = boards[..., np.newaxis, :]
        elif boards.ndim < (3 if board_table else 2) or boards.shape[-2] != runs:
            raise ValueError(f"with runs={runs}, board must have {runs} boards for each deal")
        own, dead = own[..., np.newaxis, :, :], dead[..., np.newaxis, :]

        self.seats: int = own.shape[-2]
        self._runs = runs
        arguments = [
            Axes("hands", own.shape[:-3], self.hands_table),
            Axes("board", boards.shape[:-2], board_table),
            Axes("dead", dead.shape[:-2], dead_table),
            *others,
        ]
        shapes = align(arguments)
        self._leading = {it.name: shape for it, shape in zip(arguments, shapes, strict=True)}
        self.shape: tuple[int, ...] = np.broadcast_shapes(*shapes)
        self.hands = self._spread_cards("hands", own, 3)
        self.boards = self._spread_cards("board", boards, 2)

        native_job, game = _job_and_game(job, game, self._own, None if board is None else boards)
        if runs > 1 and not _native.cards_in_game(game)[0]:
            raise ValueError(f"runs={runs} is only for games with a board")
        self.rows = _native.Rows(
            job=native_job,
            game=game,
            hi_lo=hi_lo,
            shape=(math.prod(self.shape), runs, self.seats),
            hands=_flat(self.hands),
            boards=_flat(self.boards),
            dead=_flat(self._spread_cards("dead", dead, 2)),
            threads=thread_count(threads),
            stops_at_an_error=self._raises,
            allows_no_players=job == "value",
        )

    def spread(self, name: str, array: NDArray[Any], trailing_axes: int) -> NDArray[Any]:
        """A view of the argument `name` that has an entry for each deal."""
        trailing = array.shape[array.ndim - trailing_axes :]
        return np.broadcast_to(array.reshape(self._leading[name] + trailing), self.shape + trailing)

    def _spread_cards(self, name: str, numbers: Numbers, trailing_axes: int) -> Numbers:
        """The cards of each run of each deal. The first of the `trailing_axes` is that of runs."""
        each_deal = self.spread(name, numbers, trailing_axes)
        if self._runs > 1:
            shape = (*self.shape, self._runs, *numbers.shape[1 - trailing_axes :])
            each_deal = np.broadcast_to(each_deal, shape)
        return np.ascontiguousarray(each_deal)

    def check(self, found: Causes) -> None:
        """Raises the first of the native code's errors, unless illegal rows are to be marked."""
        rows, causes = found
        if rows.size and self._raises:
            _, first = self.explain((rows[:1], causes[:1]))
            raise IllegalDeal(int(rows[0]), first[0])

    def explain(self, found: Causes) -> Causes:
        """Names what stood in the place of a card, which the native code no longer knows."""
        rows, causes = found
        # The hands come last, so that theirs is the cause of a row with several faults.
        for name, groups in (("dead", self._dead), ("board", self._board), ("hands", self._own)):
            if rows.size and groups.has_faults():
                numbers = groups.numbers.reshape(math.prod(self._leading[name]), -1)
                entries = self.spread(name, np.arange(len(numbers)), 0).flat[rows]
                wrong = is_wrong(numbers[entries])
                has_fault = wrong.any(axis=1)
                positions = entries * numbers.shape[1] + wrong.argmax(axis=1)
                causes[has_fault] = groups.faults_at(positions[has_fault])
        return rows, causes


def _job_and_game(
    job: Job, game: str | None, hands: Groups, boards: Numbers | None
) -> tuple[str, str]:
    """The native job that accepts the deals of this call, and their game."""
    job = "equity" if job == "sample" else job
    if game is None and boards is None and job != "equity":
        # A pot that is won by folds has no board, even in the games whose hands need one.
        needs_a_board = job == "settle" and _usual_width(hands, range(1, 8)) in (2, 4)
        if not needs_a_board:
            # Hands of five to seven cards are ranked high, as `value` does.
            return "value", "stud"
    game = _game_of(hands) if game is None else game
    if job != "settle":
        return job, game
    # Only the job of equity accepts unfinished boards, but it checks deals more slowly.
    full, _ = _native.cards_in_game(game)
    is_finished = boards is not None and boards.shape[-1] == full and boards.min(initial=0) >= 0
    return "judge" if is_finished or not full else "equity", game


def _flat(numbers: Numbers) -> tuple[Numbers, int]:
    return numbers.reshape(-1), numbers.shape[-1]


def _usual_width(hands: Groups, sizes: Iterable[int]) -> int:
    """The width of the hands. Where strings differ, it is the most common of these `sizes`."""
    numbers, width = hands.numbers, hands.numbers.shape[-1]
    if (
        hands.is_padded
        and width
        and ((numbers[..., 0] != NO_CARD) & (numbers[..., -1] == NO_CARD)).any()
    ):
        # One string that is too long must not change the game of all the others.
        counts = np.bincount((numbers != NO_CARD).sum(axis=-1).reshape(-1))
        known = [size for size in sizes if size < len(counts)]
        return max(known, key=lambda size: int(counts[size]), default=width)
    return int(width)


def _game_of(hands: Groups) -> str:
    """The game with a board whose hands have this many cards."""
    width = _usual_width(hands, _GAMES_BY_WIDTH)
    if width in _GAMES_BY_WIDTH:
        return _GAMES_BY_WIDTH[width]
    if width == 0 or hands.is_padded:
        # No hand is legal in any game, and each row will say why.
        return "holdem"
    raise ValueError(f"no game with a board has hands of {width} cards; pass game=")
