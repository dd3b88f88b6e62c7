"""Turning bets and other counts, in every accepted form, into arrays of ``int64``."""

import numbers
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from showdown._groups import Groups, holds_masked_arrays, masks_as_none
from showdown._rows import Axes
from showdown._tables import Table, as_table

# Integers, alone or in lists, arrays, columns or tables.
ChipsLike: TypeAlias = Any
Chips: TypeAlias = NDArray[np.int64]

_MOST_CHIPS = 2**63 - 1


def convert_bets(source: ChipsLike) -> tuple[Chips, Axes]:
    """The bets, with seats on the last axis. A row with one that does not fit stays illegal."""
    array, table = _integers("bets", source)
    if table and array.ndim < 2:
        raise ValueError("a row of bets is one deal, so it needs a column for each seat")
    if array.ndim == 0:
        raise ValueError("bets must have an axis for the players, as in [30, 100]")
    if not np.can_cast(array.dtype, np.int64):
        is_huge = (array > _MOST_CHIPS).any(axis=-1)
        if array.shape[-1] == 1 and is_huge.any():
            raise ValueError("a bet does not fit 64 bits")
        array = np.maximum(array, -1) if array.dtype == object else array.copy()
        array[is_huge] = _MOST_CHIPS
    return array.astype(np.int64, copy=False), Axes("bets", array.shape[:-1], table)


def convert_counts(name: str, source: ChipsLike) -> tuple[Chips, Axes]:
    """The argument `name`, such as the dead money, with one number for each deal."""
    array, table = _integers(name, source)
    if table:
        if array.size != table.rows:
            raise ValueError(f"{name} must have one number for each deal; add up its columns")
        array = array.reshape(table.rows)
    if not np.can_cast(array.dtype, np.int64):
        if np.any(array > _MOST_CHIPS):
            raise ValueError(f"{name} does not fit 64 bits")
        array = np.where(array < 0, -1, array) if array.dtype == object else array
    return array.astype(np.int64, copy=False), Axes(name, array.shape, table)


def _integers(name: str, source: ChipsLike) -> tuple[NDArray[Any], Table | None]:
    """An array of some integer type or of Python's integers, and the table that it came from."""
    table = as_table(source)
    if table is None:
        return _checked(name, source), None
    columns = [_checked(name, column) for column in table.columns]
    if table.names is None:
        return columns[0], table
    if not columns or any(column.ndim > 1 for column in columns):
        raise TypeError(f"a table of {name} must have columns of integers")
    # NumPy would make floats of a mixture of `uint64` and a signed type.
    is_exact = np.result_type(*columns).kind != "f"
    return np.stack(columns if is_exact else [it.astype(object) for it in columns], axis=1), table


def _checked(name: str, source: Any) -> NDArray[Any]:
    are_chips = name in ("bets", "dead_money")
    not_integers = f"{name} must be integers" + are_chips * ", in the smallest chip"
    if isinstance(source, Groups):
        raise TypeError(not_integers)
    array = np.asarray(source)
    if holds_masked_arrays(source, array.ndim):
        array = np.array(masks_as_none(source), object)
    elif array.dtype.kind == "f" and not hasattr(source, "shape"):
        # NumPy makes floats of a list that has both very large and negative integers.
        array = np.array(source, object)
    if array.dtype == object:
        others = [
            it for it in array.flat if not isinstance(it, numbers.Integral) or isinstance(it, bool)
        ]
        is_integer, has_nulls = not others, any(map(_is_null, others))
    else:
        is_integer = array.dtype.kind in "iu"
        has_nulls = array.dtype.kind == "f" and bool(np.isnan(array).any())
    if has_nulls or np.ma.is_masked(source):
        raise ValueError(
            f"{name} has a null or masked element" + are_chips * "; write 0 for no chips"
        )
    if array.size and not is_integer:
        raise TypeError(not_integers)
    return array


def _is_null(item: object) -> bool:
    is_nan = isinstance(item, float) and np.isnan(item)
    return item is None or item is np.ma.masked or type(item).__name__ == "NAType" or bool(is_nan)
