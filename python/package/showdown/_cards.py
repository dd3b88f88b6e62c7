"""Turning every accepted form of cards into an array of card numbers."""

import math
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from showdown import _native
from showdown._errors import IllegalDeal

# Integers or strings, alone or in lists, arrays, columns or tables.
CardsLike: TypeAlias = Any
Numbers: TypeAlias = NDArray[np.int8]

NO_CARD = -1


@dataclass(frozen=True)
class Groups:
    """Card numbers whose last axis runs over the cards of one hand or board."""

    numbers: Numbers
    # Given a flat position in `numbers` that holds no card's number, what stood there.
    fault_at: Callable[[int], str]
    # Whether strings were padded to the longest, so that the width may be that of a wrong one.
    is_padded: bool = False

    def fault_in(self, group: int) -> str | None:
        """Why the group at this flat position is not cards, if it is not."""
        width = self.numbers.shape[-1]
        for position in range(group * width, (group + 1) * width):
            if not NO_CARD <= self.numbers.flat[position] < 52:
                return self.fault_at(position)
        return None

    def checked(self) -> Numbers:
        """The numbers, unless one is no card's."""
        wrong = np.flatnonzero((self.numbers < NO_CARD) | (self.numbers >= 52))
        if wrong.size:
            first = int(wrong[0])
            raise IllegalDeal(first // self.numbers.shape[-1], self.fault_at(first))
        return self.numbers


def convert(source: CardsLike) -> Groups:
    """Reads cards in any form. Wrong cards are kept, to be reported with their deals."""
    groups = _convert(source)
    numbers, fault_at = groups.numbers, groups.fault_at
    if numbers.ndim == 0:
        return Groups(numbers.reshape(1), fault_at)
    if groups.is_padded and numbers.ndim > 1 and numbers.shape[-1] == 1 and (numbers >= 0).any():
        # Every string is a single card, so the strings themselves are the last axis.
        return Groups(numbers[..., 0], fault_at)
    return groups


def _convert(source: CardsLike) -> Groups:
    pandas = sys.modules.get("pandas")
    if isinstance(source, np.ndarray | np.generic):
        return _from_numpy(source)
    if pandas and isinstance(source, pandas.DataFrame):
        return _from_columns([_from_pandas(column) for _, column in source.items()], len(source))
    if pandas and isinstance(source, pandas.Series | pandas.Index):
        return _from_pandas(pandas.Series(source))
    if hasattr(source, "__arrow_c_stream__") or hasattr(source, "__arrow_c_array__"):
        return _from_arrow(source)
    return _from_objects(source)


def _from_numpy(source: Any) -> Groups:
    if isinstance(source, np.ma.MaskedArray):
        return _from_numpy(np.array(source.tolist(), dtype=object).reshape(source.shape))
    array = np.asarray(source)
    if array.dtype.kind in "iu":
        return _from_integers(array)
    if array.dtype.kind not in "OSUT":
        raise TypeError(f"cards must be integers or strings, not {array.dtype}")
    text = np.char.decode(array, errors="replace") if array.dtype.kind == "S" else array
    return _from_objects(text)


def _from_objects(source: Any) -> Groups:
    # It is a copy, so that no other thread can replace an object while it is being read.
    objects = np.array(source, dtype=object, order="C")
    return _shaped(_native.from_objects(objects.reshape(-1)), objects.shape)


def _from_integers(array: NDArray[Any]) -> Groups:
    numbers = array
    if array.dtype != np.int8:
        numbers = np.empty(array.shape, np.int8)
        flat = np.require(array, array.dtype.newbyteorder("="), ["C", "A"]).reshape(-1)
        _native.from_integers(flat, numbers.reshape(-1))
    return Groups(numbers, lambda position: f"no card has the number {array.flat[position]}")


def _shaped(converted: tuple[Numbers, int | None, dict[int, str]], shape: Sequence[int]) -> Groups:
    numbers, width, faults = converted
    if width is None:
        return Groups(numbers.reshape(shape), faults.__getitem__)
    return Groups(numbers.reshape(*shape, width), lambda at: faults[at // width], is_padded=True)


def _from_arrow(source: Any) -> Groups:
    if (columns := getattr(source, "columns", None)) is not None:
        # polars lists the names there, and pyarrow the columns themselves.
        columns = [source[it] if isinstance(it, str) else it for it in columns]
        return _from_columns([_convert(column) for column in columns], len(source))
    if strings := _native.from_arrow(source):
        return _shaped(*strings)
    if not hasattr(source, "to_pylist") and not hasattr(source, "to_list"):
        raise TypeError(f"this {type(source).__name__} must hold strings to be read as cards")
    # Integers, or lists of cards. A null among them would turn NumPy's copy into floats.
    array = np.asarray(source)
    if array.dtype.kind in "iu":
        return _from_integers(array)
    rows = source.to_pylist() if hasattr(source, "to_pylist") else source.to_list()
    return _from_objects(rows)


def _from_pandas(column: Any) -> Groups:
    if column.dtype.name == "category":
        # The code of a missing value is -1, which picks the last of these.
        choices = _from_objects([*column.cat.categories, None])
        return _taken(choices, column.cat.codes.to_numpy())
    if getattr(column.dtype, "storage", None) == "pyarrow":
        return _from_arrow(column.array.__arrow_array__())
    if isinstance(column.dtype, np.dtype) and column.dtype.kind in "iub":
        return _from_numpy(column.to_numpy())
    # A column with no cards at all, as of a seat that is always empty, is floats to pandas.
    return _from_objects(column.tolist())


def _taken(choices: Groups, codes: NDArray[Any]) -> Groups:
    """The entries of `choices` that `codes` pick."""
    width = math.prod(choices.numbers.shape[1:])

    def fault_at(position: int) -> str:
        return choices.fault_at(int(codes[position // width]) * width + position % width)

    return Groups(choices.numbers[codes], fault_at, choices.is_padded)


def _from_columns(columns: Sequence[Groups], rows: int) -> Groups:
    """A table, whose columns are its second axis."""
    with_cards = [column for column in columns if column.numbers.size] or columns
    if len({column.numbers.ndim for column in with_cards}) > 1:
        raise TypeError("a table's columns must be all integers or all strings")
    width = max((math.prod(column.numbers.shape[1:]) for column in with_cards), default=0)
    numbers = np.full((rows, len(columns), width), NO_CARD, np.int8)
    widths = [math.prod(column.numbers.shape[1:]) for column in columns]
    for nth, column in enumerate(columns):
        numbers[:, nth, : widths[nth]] = column.numbers.reshape(rows, widths[nth])

    def fault_at(position: int) -> str:
        row, nth, place = map(int, np.unravel_index(position, numbers.shape))
        return columns[nth].fault_at(row * widths[nth] + place)

    if with_cards and with_cards[0].numbers.ndim == 1:
        return Groups(numbers[..., 0], fault_at)
    return Groups(numbers, fault_at, is_padded=True)


def cards(x: CardsLike) -> Numbers:
    """The card numbers of `x`, as an ``int8`` array whose last axis runs over cards.

    >>> showdown.cards("As 2c")
    array([51,  0], dtype=int8)
    >>> showdown.cards(["AsAd", None])
    array([[51, 49],
           [-1, -1]], dtype=int8)
    """
    numbers = convert(x).checked()
    return numbers.copy() if numbers is x else numbers


def names(x: CardsLike) -> Any:
    """The names of cards: a string for one group of them, and an array of strings for many.

    >>> showdown.names([51, 45])
    'As Kd'
    """
    numbers = convert(x).checked()
    *shape, width = numbers.shape
    texts = _native.names(np.ascontiguousarray(numbers).reshape(-1), width)
    texts = texts if width else [""] * math.prod(shape)
    return np.array(texts, dtype=str).reshape(shape) if shape else texts[0]
