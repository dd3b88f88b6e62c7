"""What hands are called."""

from enum import IntEnum
from functools import cache
from typing import Any, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from showdown import _native


class Category(IntEnum):
    """What a hand is called. ``str()`` gives the name that the command prints.

    >>> str(showdown.Category.THREE_OF_A_KIND)
    'Three of a Kind'
    """

    __module__ = "showdown"

    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIRS = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    ROYAL_FLUSH = 9

    def __str__(self) -> str:
        return _native.category_names()[self]

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


@cache
def _by_value(game: str) -> NDArray[np.int8]:
    return np.array([-1, *_native.categories(game)], np.int8)


@overload
def category(values: int | np.integer[Any], game: str) -> Category: ...
@overload
def category(values: ArrayLike, game: str) -> Any: ...
def category(values: ArrayLike, game: str) -> Category | NDArray[np.int8]:
    """The `Category` of one value, or an ``int8`` array of those of many, with -1 for the value 0.

    `game` is required, because a value means something else in each ranking. Values that were
    found without a game are those of ``"stud"``, and the lows of hi-lo are those of ``"razz"``.

    >>> showdown.category(7462, "holdem")
    <Category.ROYAL_FLUSH: 9>
    >>> showdown.category([0, 1264], game="short-deck")
    array([-1,  5], dtype=int8)
    """
    # A masked value stands for no hand, as 0 does.
    table, numbers = _by_value(game), np.asarray(np.ma.filled(values, 0))
    if numbers.size == 0:
        return np.empty(numbers.shape, np.int8)
    if numbers.dtype.kind not in "iu":
        raise TypeError(f"values must be integers, not {numbers.dtype}")
    lowest = 0 if numbers.ndim else 1
    for extreme in (numbers.min(), numbers.max()):
        if not lowest <= int(extreme) < len(table):
            raise ValueError(f"no hand in {game} has the value {extreme}")
    found: NDArray[np.int8] = table[numbers]
    return found if numbers.ndim else Category(int(found))
