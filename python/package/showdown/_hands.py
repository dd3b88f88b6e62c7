"""The 1,326 two-card hands, and ranges as arrays of their weights."""

import codecs
import os
import re
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from showdown import _native
from showdown._cards import CardsLike, cards
from showdown._errors import IllegalDeal

# A range's notation, the path of a file that has it, or its weights.
RangeLike: TypeAlias = str | os.PathLike[str] | ArrayLike

#: The card numbers of every hand. Hand ``high * (high - 1) // 2 + low`` has ``low < high``.
HANDS = np.array([(low, high) for high in range(52) for low in range(high)], np.int8)
HANDS.flags.writeable = False


def hand_index(hands: CardsLike) -> Any:
    """Where each hand is in `HANDS`, with its cards in either order. One hand gives an integer.

    >>> showdown.hand_index("AsAh")
    1325
    """
    numbers = cards(hands)
    if numbers.shape[-1] != 2:
        raise ValueError(f"a hand must have 2 cards, not {numbers.shape[-1]}")
    low, high = numbers.min(axis=-1).astype(np.intp), numbers.max(axis=-1).astype(np.intp)
    if (wrong := np.flatnonzero((low < 0) | (low == high))).size:
        raise IllegalDeal(int(wrong[0]), "a hand must have two different cards")
    index = high * (high - 1) // 2 + low
    return index if index.ndim else int(index)


def text_of(source: str | os.PathLike[str]) -> str:
    """A range's notation. In a file, a line end separates items as a comma does."""
    if isinstance(source, str):
        return source
    data = Path(source).read_bytes()
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return re.sub("[\r\n]", ", ", data.decode("utf-16" if is_utf16 else "utf-8-sig", "replace"))


def weights(text: str | os.PathLike[str], game: str = "holdem") -> NDArray[np.float64]:
    """The weight of each of `HANDS` in the range that `text` names, or that a `Path` has.

    >>> float(showdown.weights("QQ+,AK:0.5").sum())
    26.0
    """
    return _native.weights(text_of(text), game)


def notation(weights: ArrayLike, game: str = "holdem") -> str:
    """A short text for the range with these 1,326 `weights`, which must be from 0 to 1.

    >>> showdown.notation(showdown.weights("AA,KK,QQ,AKs:0.5"))
    'QQ+,AKs:0.5'
    """
    array = one_range(weights, game)
    if array.dtype == np.float32:
        # These are the fewest digits that give the same `float32`.
        array = array.astype(str)
    return _native.notation(array.astype(np.float64), game)


def one_range(source: RangeLike, game: str) -> NDArray[Any]:
    """Like `as_weights`, for a single range."""
    array = as_weights(source, game)
    if array.ndim != 1:
        raise ValueError(f"one range has the shape (1326,), not {array.shape}")
    return array


def as_weights(source: RangeLike, game: str) -> NDArray[Any]:
    """The weights of one range or many, as contiguous ``float32`` or ``float64``."""
    if isinstance(source, os.PathLike):
        return weights(source, game)
    array = np.asarray(np.ma.filled(source, 0) if np.ma.isMaskedArray(source) else source)
    if array.dtype.kind == "U":
        each = [weights(str(text), game) for text in array.flat]
        return np.array(each).reshape(*array.shape, len(HANDS))
    if array.dtype.kind not in "biuf":
        raise TypeError(f"a range must be a string or numbers, not {array.dtype}")
    if array.shape[-1:] != (len(HANDS),):
        raise ValueError(f"weights must have the shape (..., 1326), not {array.shape}")
    is_single = array.dtype.kind == "f" and array.dtype.itemsize <= 4
    return np.require(array, np.float32 if is_single else np.float64, ["C", "A"])
