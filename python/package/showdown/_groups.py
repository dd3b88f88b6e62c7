"""Arrays of card numbers that remember what stood in the place of each wrong card."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any, TypeAlias

import numpy as np

# NumPy would import this on first use, and a fork meanwhile would inherit the held import lock.
import numpy.ma
from numpy.typing import NDArray

from showdown import _native
from showdown._errors import IllegalDeal

Numbers: TypeAlias = NDArray[np.int8]
Positions: TypeAlias = NDArray[np.intp]
# An array of strings, in which equal ones are mostly one object.
Texts: TypeAlias = NDArray[np.object_]

NO_CARD = -1


@dataclass(frozen=True)
class Groups:
    """Card numbers whose last axis runs over the cards of one hand or board."""

    numbers: Numbers
    # Given flat positions in `numbers` that hold no card's number, what is wrong at each.
    faults_at: Callable[[Positions], Texts]
    # Whether strings were padded to the longest, so that the width may be that of a wrong one.
    is_padded: bool = False

    def reshape(self, *shape: int) -> "Groups":
        """The same numbers, in the same order."""
        return replace(self, numbers=self.numbers.reshape(shape))

    def has_faults(self) -> bool:
        """Whether any number is no card's."""
        return bool(self.numbers.min(initial=0) < NO_CARD or self.numbers.max(initial=0) >= 52)

    def checked(self) -> Numbers:
        """The numbers, unless one is no card's."""
        if self.has_faults():
            first = np.flatnonzero(is_wrong(self.numbers))[:1]
            raise IllegalDeal(int(first[0]) // self.numbers.shape[-1], self.faults_at(first)[0])
        return self.numbers

    def take(self, rows: NDArray[Any]) -> "Groups":
        """The entries at these `rows` of the first axis. The row -1 has no cards."""
        no_cards = np.full((1, *self.numbers.shape[1:]), NO_CARD, np.int8)

        def faults_at(positions: Positions) -> Texts:
            entry, place = np.divmod(positions, no_cards.size)
            return self.faults_at(rows.flat[entry].astype(np.intp) * no_cards.size + place)

        return Groups(np.concatenate([self.numbers, no_cards])[rows], faults_at, self.is_padded)


def is_wrong(numbers: Numbers) -> NDArray[np.bool_]:
    """Whether each number is neither a card's nor `NO_CARD`."""
    return (numbers < NO_CARD) | (numbers >= 52)


def from_array(source: Any) -> Groups:
    """Reads a NumPy array, nested lists or one string."""
    if not isinstance(source, np.ndarray | np.generic):
        return _from_objects(source)
    array: NDArray[Any] = np.asarray(source)
    if array.dtype.kind in "iu":
        groups = _from_integers(array)
        if np.ma.is_masked(source):
            return replace(groups, numbers=np.where(np.ma.getmask(source), NO_CARD, groups.numbers))
        return groups
    if array.dtype.kind not in "OSUT":
        raise TypeError(f"cards must be integers or strings, not {array.dtype}")
    text = np.char.decode(array, errors="replace") if array.dtype.kind == "S" else array
    if np.ma.is_masked(source):
        return _from_objects(np.where(np.ma.getmask(source), np.array(None), text))
    return _from_objects(text)


def _from_objects(source: Any) -> Groups:
    # It is a copy, so that no other thread can replace an object while it is being read.
    objects = np.array(source, dtype=object, order="C")
    if holds_masked_arrays(source, objects.ndim):
        objects = np.array(masks_as_none(source), dtype=object)
    return from_native(_native.from_objects(objects.reshape(-1)), objects.shape)


def holds_masked_arrays(source: Any, ndim: int) -> bool:
    """Whether nested lists of `ndim` axes have a masked array, whose mask NumPy would drop."""
    if not isinstance(source, list | tuple):
        return False
    items: Any = source
    for depth in range(1, ndim):
        if any(issubclass(kind, np.ma.MaskedArray) for kind in set(map(type, items))):
            return True
        if depth + 1 < ndim:
            items = list(chain.from_iterable(it for it in items if isinstance(it, list | tuple)))
    return False


def masks_as_none(source: Any) -> Any:
    """Nested lists, with None for each masked element."""
    if isinstance(source, list | tuple):
        return [masks_as_none(item) for item in source]
    return source.tolist() if isinstance(source, np.ma.MaskedArray) else source


def _from_integers(array: NDArray[Any]) -> Groups:
    numbers = array
    if array.dtype != np.int8:
        numbers = np.empty(array.shape, np.int8)
        flat = np.require(array, array.dtype.newbyteorder("="), ["C", "A"]).reshape(-1)
        _native.from_integers(flat, numbers.reshape(-1))

    def faults_at(positions: Positions) -> Texts:
        distinct, which = np.unique(array.flat[positions], return_inverse=True)
        return np.array([f"no card has the number {it}" for it in distinct], object)[which]

    return Groups(numbers, faults_at)


def from_native(
    converted: tuple[Numbers, int | None, tuple[Positions, Texts]], shape: Sequence[int]
) -> Groups:
    """Gives its `shape` back to an array that the native code has read as a flat one."""
    numbers, width, (entries, causes) = converted

    def faults_at(positions: Positions) -> Texts:
        return causes[np.searchsorted(entries, positions // (width or 1))]

    if width is None:
        return Groups(numbers.reshape(shape), faults_at)
    return Groups(numbers.reshape(*shape, width), faults_at, is_padded=True)


def side_by_side(columns: Sequence[Groups], rows: int, *, is_joined: bool) -> Groups:
    """A table, whose columns are its second axis, or are joined into one group for each row."""
    widths = [math.prod(column.numbers.shape[1:]) for column in columns]
    widest = max(widths, default=0)
    starts = np.cumsum([0, *(widths if is_joined else [widest] * len(columns))])
    numbers = np.full((rows, starts[-1]), NO_CARD, np.int8)
    for column, start, width in zip(columns, starts, widths, strict=False):
        numbers[:, start : start + width] = column.numbers.reshape(rows, width)

    def faults_at(positions: Positions) -> Texts:
        row, place = np.divmod(positions, starts[-1])
        causes = np.empty(len(positions), object)
        for column, start, width in zip(columns, starts, widths, strict=False):
            if (here := (start <= place) & (place < start + width)).any():
                causes[here] = column.faults_at(row[here] * width + place[here] - start)
        return causes

    if is_joined:
        return Groups(numbers, faults_at)
    return Groups(numbers.reshape(rows, len(columns), widest), faults_at, is_padded=True)
