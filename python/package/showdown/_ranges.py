"""The equity of ranges."""

import operator
import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from showdown import _native
from showdown._cards import CardsLike, cards
from showdown._groups import NO_CARD, Numbers
from showdown._hands import RangeLike, notation, one_range, text_of
from showdown._spread import thread_count


@dataclass(frozen=True, eq=False)
class Split:
    """The first range's equity by its hands or by the next card, with the highest row first."""

    __module__ = "showdown"

    #: The card numbers of each row, of shape ``(rows, 2)`` for hands and ``(rows, 1)`` for cards.
    cards: Numbers
    #: The probability of each row, given all the ranges.
    probability: NDArray[np.float64]
    #: The first range's equity in that case.
    equity: NDArray[np.float64]
    #: The standard error of that equity, or 0 if the answer is exact.
    standard_error: NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Hits:
    """The first range's made hands, strongest first, and then its draws."""

    __module__ = "showdown"

    #: "made" or "draw", for each row.
    kind: list[str]
    #: Its name, such as "top pair".
    name: list[str]
    #: The sum of the weights of the hands that have it.
    combos: NDArray[np.float64]
    #: Their probability, given all the ranges.
    probability: NDArray[np.float64]
    #: The first range's equity in that case.
    equity: NDArray[np.float64]
    #: The standard error of that equity, or 0 if the answer is exact.
    standard_error: NDArray[np.float64]


@dataclass(frozen=True, eq=False, repr=False)
class RangeEquities:
    """How some ranges fare against each other. Each array has an entry for each range."""

    __module__ = "showdown"

    #: Each range as it was understood.
    ranges: list[str]
    #: The sum of its weights, without the hands that the board or the dead cards block.
    combos: NDArray[np.float64]
    #: The probability that it takes the whole pot.
    win: NDArray[np.float64]
    #: The probability that it takes a part.
    tie: NDArray[np.float64]
    #: Its mean share of the pot.
    equity: NDArray[np.float64]
    #: The standard error of `equity`, or 0 if the answer is exact.
    standard_error: NDArray[np.float64]
    #: How many deals were drawn, or 0 if the answer is exact.
    samples: int
    #: The rows that ``by`` asked for, or None.
    by: Split | Hits | None

    def __repr__(self) -> str:
        error = self.standard_error.max()
        heading = f"Equity from {self.samples:,} samples, ±{error:.3%}"
        rows = (
            f"{equity:7.2%}  {text}" for equity, text in zip(self.equity, self.ranges, strict=True)
        )
        return "\n".join([heading if self.samples else "Exact equity", *rows])


def ranges(
    ranges: Iterable[RangeLike],
    board: CardsLike = None,
    *,
    game: str = "holdem",
    hi_lo: bool = False,
    dead: CardsLike = None,
    exact: bool = False,
    samples: int | None = None,
    seed: int = 0,
    by: Literal["hand", "card", "made"] | None = None,
    threads: int | None = None,
) -> RangeEquities:
    """The equity of 2 to 10 players whose hands are known only as `ranges`, such as ``"QQ+,AK"``.

    A range may also be an array of 1,326 weights, or the `pathlib.Path` of a file.

    The answer is exact for two ranges in hold'em or short deck, and wherever else that is quick.
    Otherwise it is sampled, and the same `seed` gives the same figures. `exact` never samples, and
    `samples` always does. `by` splits the first range's equity by its hands, by the next card, or
    by made hands and draws. With the last, a single range meets "random".

    A bad range, or a question that no deal fits, raises `ValueError`.

    >>> showdown.ranges(["KK+", "JJ+"], "8s5d2c3h")
    Exact equity
     78.71%  KK+
     21.29%  JJ+
    """
    if isinstance(ranges, str):
        raise TypeError('ranges must be a list, as in ["AKs", "QQ+,AK"]')
    if exact and samples is not None:
        raise ValueError("exact does not go with samples")
    if not all(0 <= operator.index(number) < 2**64 for number in (seed, samples or 0)):
        raise ValueError("seed and samples must be from 0 to 2**64 - 1")
    texts_and_scales = [_text_and_scale(source, game) for source in ranges]
    if by == "made" and len(texts_and_scales) == 1:
        texts_and_scales.append(("random", 1.0))
    drawn, by_range, rows, hits = _native.ranges(
        [text for text, _ in texts_and_scales],
        _one_group(board, "board"),
        _one_group(dead, "dead"),
        game=game,
        hi_lo=hi_lo,
        exact=exact,
        samples=samples,
        seed=seed,
        by=by,
        threads=thread_count(threads),
    )
    split: Split | Hits | None = None
    if by == "made":
        figures = np.array([figures for *_, figures in hits]).T.copy()
        figures[0] *= texts_and_scales[0][1]
        split = Hits([kind for kind, *_ in hits], [name for _, name, _ in hits], *figures)
    elif by is not None:
        numbers = np.array([row_cards for row_cards, _ in rows], np.int8)
        split = Split(numbers, *np.array([figures for _, figures in rows]).T.copy())
    combos, win, tie, equity, error = np.array([figures for _, figures in by_range]).T.copy()
    combos *= [scale for _, scale in texts_and_scales]
    return RangeEquities(
        [text for text, _ in by_range], combos, win, tie, equity, error, drawn, split
    )


def _text_and_scale(source: RangeLike, game: str) -> tuple[str, float]:
    """A range's notation, and what its weights were divided by to bring them to at most 1."""
    if isinstance(source, str | os.PathLike):
        return text_of(source), 1.0
    weights = one_range(source, game).astype(np.float64)
    if not (np.isfinite(weights) & (weights >= 0)).all():
        raise ValueError("a weight is negative, infinite or NaN")
    scale = float(weights.max()) if weights.max() > 1 or 0 < weights.max() < 1e-100 else 1.0
    return notation(weights / scale, game), scale


def _one_group(source: CardsLike, name: str) -> list[int]:
    numbers = cards(source)
    if numbers.ndim != 1:
        raise ValueError(f'{name} must be one group of cards, as in "Qs8d3c"')
    return [int(number) for number in numbers if number != NO_CARD]
