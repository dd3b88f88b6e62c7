"""The deals and boards that differ by more than the names of their suits."""

import operator
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from showdown import _native
from showdown._cards import CardsLike
from showdown._groups import Numbers
from showdown._spread import CardRows, empty, raise_fault, thread_count


@cache
def _numbering(size: int, by_street: bool) -> _native.Numbering:
    if operator.index(size) not in (0, 3, 4, 5):
        raise ValueError(f"a board has 0, 3, 4 or 5 cards, not {size}")
    return _native.Numbering(size, by_street)


def boards(size: int) -> tuple[Numbers, NDArray[np.int64]]:
    """One hold'em board of each class of 3, 4 or 5 cards, and the size of its class.

    >>> flops, counts = showdown.boards(3)
    >>> flops.shape, int(counts.sum())
    ((1755, 3), 22100)
    """
    if operator.index(size) not in (3, 4, 5):
        raise ValueError(f"size must be 3, 4 or 5, not {size}")
    numbers, counts = _native.board_classes(size)
    return np.frombuffer(numbers, np.int8).reshape(-1, size).copy(), np.array(counts, np.int64)


def canonical_index(
    hands: CardsLike,
    board: CardsLike = None,
    by_street: bool = False,
    *,
    threads: int | None = None,
) -> Any:
    """A number that two hold'em deals share exactly if renaming suits turns one into the other.

    The numbers start at 0, have no gaps, and are the same in every release. All boards of a call
    must have one size. With `by_street`, the turn and the river are told apart from the flop. One
    deal gives an integer, and many give an ``int64`` array.

    >>> showdown.canonical_index("AsKs", "Qs7h7d") == showdown.canonical_index("AcKc", "7sQc7h")
    True
    """
    cards = CardRows({"hands": hands, "board": board})
    numbering, out = _numbering(cards.width("board"), bool(by_street)), empty(cards.shape, np.int64)
    rows = cards.rows("hands"), cards.rows("board")
    raise_fault(numbering.index(*rows, thread_count(threads), out.reshape(-1)))
    return out if cards.shape else int(out)


def canonical_deal(
    index: ArrayLike, size: int, by_street: bool = False, *, threads: int | None = None
) -> tuple[Numbers, Numbers]:
    """The hands and the boards of `size` cards of one deal for each `canonical_index`.

    >>> hands, board = showdown.canonical_deal([0, 99], 3)
    >>> showdown.canonical_index(hands, board).tolist()
    [0, 99]
    """
    numbering, indices = _numbering(size, bool(by_street)), np.asarray(index)
    if indices.size and indices.dtype.kind not in "iu":
        raise TypeError(f"an index must be an integer, not {indices.dtype}")
    if (wrong := np.flatnonzero((indices < 0) | (indices >= numbering.classes))).size:
        raise ValueError(
            f"row {wrong[0]}: {indices.flat[wrong[0]]} is not from 0 to {numbering.classes - 1}"
        )
    out, flat = empty((*indices.shape, 7), np.int8), indices.astype(np.uint64).flatten()
    raise_fault(numbering.deal(flat, thread_count(threads), out.reshape(-1)))
    return out[..., :2].copy(), out[..., 2 : 2 + size].copy()
