"""Reading the columns and tables of pandas, and of every library that exports Arrow."""

import json
import re
import sys
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from showdown import _native
from showdown._groups import Groups, from_array, from_native

# Strings that are already read as cards, or a NumPy array in which nulls are masked or None.
Column: TypeAlias = Groups | NDArray[Any]


@dataclass(frozen=True)
class Table:
    """An argument that has a row for each deal: a table, or a single column."""

    columns: list[Column]
    rows: int
    # The names of a table's columns. A single column has None.
    names: list[Hashable] | None = None
    # The labels of the rows, which only pandas has.
    index: Any = None


def as_table(source: Any) -> Table | None:
    """The columns of `source`, unless it is a list, an array or a single value."""
    pandas = sys.modules.get("pandas")
    if pandas and isinstance(source, pandas.DataFrame):
        columns = [_from_pandas(column) for _, column in source.items()]
        return Table(columns, len(source), list(source.columns), source.index)
    if pandas and isinstance(source, pandas.Series):
        return Table([_from_pandas(source)], len(source), index=source.index)
    if pandas and isinstance(source, pandas.Index | pandas.api.extensions.ExtensionArray):
        return Table([_from_pandas(pandas.Series(source))], len(source))
    if hasattr(source, "__arrow_c_stream__") or hasattr(source, "__arrow_c_array__"):
        return _arrow_table(_native.ArrowColumn(source))
    return None


def _from_pandas(column: Any) -> Column:
    if column.dtype.name == "category":
        choices = _from_pandas(column.cat.categories.to_series())
        if isinstance(choices, np.ndarray) and choices.dtype == object:
            choices = from_array(choices) if all(isinstance(it, str) for it in choices) else choices
        # The code of a missing value is -1.
        return _take(choices, column.cat.codes.to_numpy())
    if getattr(column.dtype, "storage", None) == "pyarrow":
        return _from_arrow(_native.ArrowColumn(column.array.__arrow_array__()))
    if isinstance(column.dtype, np.dtype) and column.dtype.kind in "iubf":
        return np.asarray(column)
    if column.dtype.kind in "iu" and hasattr(column.dtype, "numpy_dtype"):
        return _masked(column.to_numpy(column.dtype.numpy_dtype, na_value=0), column.isna())
    return np.array(column.tolist(), dtype=object)


def _arrow_table(source: _native.ArrowColumn) -> Table:
    fields = source.fields()
    if fields is None:
        return Table([_from_arrow(source)], len(source))
    # polars and DuckDB drop pandas' metadata, but keep the name that it gives an unnamed index.
    index = json.loads(source.pandas_metadata or "{}").get("index_columns", [])
    fields = [
        (name, field)
        for name, field in fields
        if name not in index and not re.fullmatch(r"__index_level_\d+__", name)
    ]
    columns = [_from_arrow(field) for _, field in fields]
    if (nulls := source.nulls()) is not None:
        rows = np.where(nulls, -1, np.arange(len(source)))
        columns = [_take(column, rows) for column in columns]
    return Table(columns, len(source), [name for name, _ in fields])


def _from_arrow(column: _native.ArrowColumn) -> Column:
    if cards := column.cards():
        return from_native(cards, [len(column)])
    nulls = column.nulls()
    if nulls is not None and nulls.all():
        return _masked(np.zeros(len(column), np.int8), nulls)
    if lists := column.lists():
        return _from_lists(lists[0], _from_arrow(lists[1]), nulls)
    return column.numbers() if nulls is None else _masked(column.numbers(), nulls)


def _from_lists(
    lengths: NDArray[np.int64], items: Column, nulls: NDArray[np.bool_] | None
) -> Column:
    """Lists as a second axis, on which the shorter ones are padded with nulls."""
    used = lengths if nulls is None else np.where(nulls, 0, lengths)
    longest = int(used.max(initial=0))
    if (used == longest).all() and nulls is None:
        shape = items.numbers.shape if isinstance(items, Groups) else items.shape
        return items.reshape(len(lengths), longest, *shape[1:])
    starts, places = np.cumsum(lengths) - lengths, np.arange(longest)
    return _take(items, np.where(places < used[:, None], starts[:, None] + places, -1))


def _masked(numbers: NDArray[Any], nulls: Any) -> NDArray[Any]:
    return np.ma.MaskedArray(numbers, np.asarray(nulls))


def _take(column: Column, rows: NDArray[Any]) -> Column:
    """The entries at these `rows`, with a null for the row -1."""
    if isinstance(column, Groups):
        return column.take(rows)
    null = np.ones((1, *column.shape[1:]), np.bool_)
    values = np.concatenate([np.asarray(column), null.astype(column.dtype)])
    return _masked(values[rows], np.concatenate([np.ma.getmaskarray(column), null])[rows])
