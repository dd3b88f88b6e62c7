"""What the calls for solvers and bots share: rows of cards, room for results, and errors."""

import math
import operator
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from showdown import _native
from showdown._cards import CardsLike, convert
from showdown._errors import IllegalDeal
from showdown._groups import Numbers
from showdown._rows import Axes, Shape, align

# Asking the system takes longer than filling a smaller array.
_LARGE = 64 << 20


class CardRows:
    """Arguments that are groups of cards, and one `other` of this shape, broadcast together."""

    def __init__(self, arguments: dict[str, CardsLike], other: Shape = ()) -> None:
        found = {name: convert(it, joins_columns=True) for name, it in arguments.items()}
        self._numbers = {name: groups.checked() for name, (groups, _) in found.items()}
        axes = [Axes(name, self._numbers[name].shape[:-1], found[name][1]) for name in found]
        *shapes, self._other = align([*axes, Axes("other", other, None)])
        self._shapes = dict(zip(found, shapes, strict=True))
        self.shape: Shape = np.broadcast_shapes(self._other, *shapes)

    def width(self, name: str) -> int:
        return int(self._numbers[name].shape[-1])

    def rows(self, name: str) -> Numbers:
        """The cards of the argument `name`, with a row for each result."""
        numbers, width = self._numbers[name], self.width(name)
        spread = np.broadcast_to(numbers.reshape(*self._shapes[name], width), (*self.shape, width))
        return np.ascontiguousarray(spread).reshape(math.prod(self.shape), width)

    def spread_other(self, entries: NDArray[Any]) -> NDArray[Any]:
        """The `entries` of the other argument, with one for each result."""
        return np.broadcast_to(entries.reshape(self._other), self.shape).flatten()


def empty(shape: Shape, dtype: DTypeLike, copies: int = 1) -> NDArray[Any]:
    """Room for results, or a `MemoryError` unless so many `copies` of it fit in memory.

    NumPy alone would often succeed, and the system would kill the process as the array is filled.
    """
    size = copies * math.prod(map(int, shape)) * np.dtype(dtype).itemsize
    if size > _LARGE and size > (available := _native.available_memory() or size):
        raise MemoryError(
            f"the result of the shape {shape} needs {size / 2**30:,.1f} GiB, and "
            f"{available / 2**30:,.1f} GiB are available; pass fewer rows at a time"
        )
    return np.empty(shape, dtype)


def thread_count(threads: int | None) -> int:
    """The number for the native code, to which 0 is all cores."""
    if threads is not None and operator.index(threads) < 1:
        raise ValueError("threads must be at least 1")
    return threads or 0


def raise_fault(fault: tuple[int, str] | None) -> None:
    if fault:
        raise IllegalDeal(*fault)
