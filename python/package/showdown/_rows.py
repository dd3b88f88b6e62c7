"""Deciding which entries of a call's arguments belong to the same deal."""

from dataclasses import dataclass
from itertools import combinations
from typing import TypeAlias

from showdown._tables import Table

Shape: TypeAlias = tuple[int, ...]


@dataclass(frozen=True)
class Axes:
    """The axes of an argument that run over deals."""

    name: str
    shape: Shape
    # The argument, if it is a column or a table. The first axis then runs over its rows.
    table: Table | None


def align(arguments: list[Axes]) -> list[Shape]:
    """A shape for each argument with which NumPy's broadcasting pairs the right entries.

    NumPy matches axes from the last. Beside a column or a table they are matched from the first, so
    that a row meets its own row and not a seat.
    """
    tables = [(it.name, it.table) for it in arguments if it.table is not None]
    for (name, table), (other_name, other) in combinations(tables, 2):
        _check_same_rows(f"{name} and {other_name}", table, other)
    shapes = [it.shape for it in arguments]
    # An array such as `hands[:, None]` leaves its last axis free for the rows.
    if not tables or all(
        len(it.shape) <= 1 or (it.table is None and it.shape[-1] == 1) for it in arguments
    ):
        return shapes
    ndim = max(map(len, shapes))
    return [shape + (1,) * (ndim - len(shape)) for shape in shapes]


def _check_same_rows(both: str, one: Table, other: Table) -> None:
    if one.rows != other.rows:
        raise ValueError(f"{both} must have the same rows, but have {one.rows} and {other.rows}")
    if one.index is not None and other.index is not None and not one.index.equals(other.index):
        raise ValueError(
            f"{both} have different pandas indexes; reindex one like the other, "
            "or use to_numpy() to pair their rows by position"
        )


def check_same_seats(bets: Table | None, hands: Table | None) -> None:
    """Refuses tables whose column names show that their seats are in different orders."""
    if not (bets and bets.names and hands and hands.names):
        return
    shared = set(bets.names) & set(hands.names)
    if shared != set(bets.names):
        # Columns that are merely numbered may overlap by chance.
        shared = {name for name in shared if isinstance(name, str)}
    if any(bets.names.index(name) != hands.names.index(name) for name in shared):
        raise ValueError(
            "bets and hands must have their columns in the same order, "
            f"but have {bets.names} and {hands.names}"
        )
