"""Turning every accepted form of cards into an array of card numbers."""

import math
from typing import Any, TypeAlias

import numpy as np

from showdown import _native
from showdown._groups import Groups, Numbers, from_array, side_by_side
from showdown._tables import Column, Table, as_table

# Integers or strings, alone or in lists, arrays, columns or tables.
CardsLike: TypeAlias = Any


def convert(source: CardsLike, *, joins_columns: bool = False) -> tuple[Groups, Table | None]:
    """Reads cards in any form. Wrong cards are kept, to be reported with their deals.

    The table is `source`, if that is a table or a column. `joins_columns` makes one group of each
    of a table's rows.
    """
    table = as_table(source)
    if table is not None:
        return _from_table(table, joins_columns), table
    groups = from_array(source)
    if groups.numbers.ndim == 0:
        raise TypeError(
            f"the bare number {source} is not a group of cards; write one card as [{source}], "
            "and pass chips as bets or dead_money"
        )
    return _single_cards_as_last_axis(groups, kept_axes=0), None


def _single_cards_as_last_axis(groups: Groups, kept_axes: int) -> Groups:
    """Makes one group of strings that are single cards, but not along the first `kept_axes`."""
    *shape, width = groups.numbers.shape
    if groups.is_padded and len(shape) > kept_axes and width == 1 and (groups.numbers >= 0).any():
        return Groups(groups.numbers.reshape(shape), groups.faults_at)
    return groups


def _from_table(table: Table, joins_columns: bool) -> Groups:
    columns = [_from_column(column) for column in table.columns]
    if table.names is None:
        return columns[0] if columns[0].numbers.ndim > 1 else columns[0].reshape(table.rows, 1)
    ndims = {column.numbers.ndim for column in columns if column.numbers.size}
    if max(ndims, default=0) > 2:
        raise TypeError("each cell of a table must be one card, one hand or one board")
    if joins_columns:
        return side_by_side(columns, table.rows, is_joined=True)
    if len(ndims) > 1:
        raise TypeError("a table's columns must be all integers or all strings")
    groups = side_by_side(columns, table.rows, is_joined=False)
    if (columns and all(column.numbers.ndim == 1 for column in columns)) or ndims == {1}:
        return Groups(groups.numbers[..., 0], groups.faults_at)
    return _single_cards_as_last_axis(groups, kept_axes=1)


def _from_column(column: Column) -> Groups:
    if isinstance(column, Groups):
        return _single_cards_as_last_axis(column, kept_axes=1)
    # A column with no cards at all, as of a seat that is always empty, may have any type.
    nulls = np.ma.getmaskarray(column)
    if column.dtype.kind == "f":
        nulls = nulls | np.isnan(np.asarray(column))
    if nulls.all() and (column.size or column.dtype.kind == "f"):
        return from_array(np.empty((len(column), 0), np.int8))
    return _single_cards_as_last_axis(from_array(column), kept_axes=1)


def cards(x: CardsLike) -> Numbers:
    """The card numbers of `x`, as an ``int8`` array whose last axis runs over cards.

    >>> showdown.cards("As 2c")
    array([51,  0], dtype=int8)
    >>> showdown.cards(["AsAd", None])
    array([[51, 49],
           [-1, -1]], dtype=int8)
    """
    numbers = convert(x)[0].checked()
    return numbers.copy() if numbers is x else numbers


def names(x: CardsLike) -> Any:
    """The names of cards: a string for one group of them, and an array of strings for many.

    >>> showdown.names([51, 45])
    'As Kd'
    """
    numbers = convert([x] if isinstance(x, int | np.integer) else x)[0].checked()
    *shape, width = numbers.shape
    texts = _native.names(np.ascontiguousarray(numbers).reshape(-1), width)
    texts = texts if width else [""] * math.prod(shape)
    return np.array(texts, dtype=str).reshape(shape) if shape else texts[0]
