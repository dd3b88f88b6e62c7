"""All 1,326 hands on each of many boards, as solvers need them."""

import math
import operator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from showdown import _native
from showdown._cards import CardsLike
from showdown._groups import Numbers
from showdown._hands import HANDS, RangeLike, as_weights
from showdown._spread import CardRows, empty, raise_fault, thread_count


@dataclass(frozen=True, eq=False)
class CounterfactualValues:
    """What each hand gets at a terminal node. Both arrays are 0 for a blocked hand."""

    __module__ = "showdown"

    #: The weight of the opponent's hands that it and the board leave.
    fold: NDArray[np.floating[Any]]
    #: The weight that it beats less the weight that beats it, as a mean over the boards to come.
    showdown: NDArray[np.floating[Any]]


class _Questions:
    """Boards, dead cards and ranges, broadcast against each other. The native code reads it."""

    def __init__(
        self, board: CardsLike, against: RangeLike, game: str, dead: CardsLike, threads: int | None
    ) -> None:
        self.game, self.threads = game, thread_count(threads)
        is_random = isinstance(against, str) and against == "random"
        weights = None if is_random else as_weights(against, game)
        self.weights = None if weights is None else weights.reshape(-1)
        self._ranges = () if weights is None else weights.shape[:-1]
        self._cards = CardRows({"board": board, "dead": dead}, self._ranges)
        self.shape = (*self._cards.shape, len(HANDS))

    @property
    def boards(self) -> Numbers:
        return self._cards.rows("board")

    @property
    def dead(self) -> Numbers:
        return self._cards.rows("dead")

    @property
    def range_of_row(self) -> NDArray[np.uintp]:
        return self._cards.spread_other(np.arange(math.prod(self._ranges), dtype=np.uintp))


def hand_equity(
    board: CardsLike,
    against: RangeLike = "random",
    *,
    game: str = "holdem",
    dead: CardsLike = None,
    threads: int | None = None,
) -> NDArray[np.float32]:
    """Each hand's exact equity against a range, in the shape ``(..., 1326)``.

    A board has 0, 3, 4 or 5 cards. A range is a string, or weights of the shape ``(..., 1326)``.
    Boards and ranges broadcast. The equity is NaN if a hand is blocked, or leaves no opponent.

    >>> equity = showdown.hand_equity("Qh7h2c", "QsQd")
    >>> round(float(equity[showdown.hand_index("AhKh")]), 4)
    0.2556
    """
    questions = _Questions(board, against, game, dead, threads)
    equities = empty(questions.shape, np.float32)
    raise_fault(_native.hand_equity(questions, equities.reshape(-1)))
    return equities


def counterfactual(
    board: CardsLike,
    reach: RangeLike,
    *,
    game: str = "holdem",
    dead: CardsLike = None,
    threads: int | None = None,
) -> CounterfactualValues:
    """The values of a fold and of a showdown for each hand, against an opponent's `reach`.

    The arguments are those of `hand_equity`. The arrays are ``float32`` if `reach` is, and
    otherwise ``float64``.

    >>> values = showdown.counterfactual("Qh7h2c9h3s", "QQ,AhKh")
    >>> hand = showdown.hand_index("JhTh")
    >>> float(values.fold[hand]), float(values.showdown[hand])
    (4.0, 2.0)
    """
    questions = _Questions(board, reach, game, dead, threads)
    dtype = np.float64 if questions.weights is None else questions.weights.dtype
    fold, showdown = empty(questions.shape, dtype, copies=2), empty(questions.shape, dtype)
    raise_fault(_native.counterfactual(questions, (fold.reshape(-1), showdown.reshape(-1))))
    return CounterfactualValues(fold, showdown)


def histograms(
    board: CardsLike,
    bins: int = 50,
    against: RangeLike = "random",
    *,
    game: str = "holdem",
    dead: CardsLike = None,
    threads: int | None = None,
) -> NDArray[np.uint16]:
    """How many ways to complete a flop or a turn put each hand's river equity into each bin.

    The shape is ``(..., 1326, bins)``. The bins are equal, and an equity of 1 is in the last. A
    river that blocks the hand, or leaves it no opponent, is not counted.

    >>> showdown.histograms("Qh7h2c9s", bins=4)[showdown.hand_index("AhKh")].tolist()
    [0, 21, 10, 15]
    """
    if operator.index(bins) < 1:
        raise ValueError("bins must be at least 1")
    questions = _Questions(board, against, game, dead, threads)
    counts = empty((*questions.shape, bins), np.uint16)
    raise_fault(_native.histograms(questions, bins, counts.reshape(-1)))
    return counts
