"""Sites' hand histories, audited, as an Arrow stream."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable
from pathlib import Path

from showdown import _native
from showdown._read import positive_count, refuse_old_polars

_Path = str | os.PathLike[str]


class Histories:
    """The rows that `histories` gives, for any library that takes an Arrow stream.

    It holds no rows. Each time that a library asks for them, the files are read again.
    """

    __module__ = "showdown"

    def __init__(self, paths: list[str], threads: int) -> None:
        # The working directory may change before the rows are pulled.
        self._paths = [(str(Path(path).absolute()), path) for path in paths]
        self._threads = threads

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        """A new stream from the first row. Its types are fixed, whatever schema is requested."""
        refuse_old_polars(sys._getframe().f_back)
        return _native.stream_histories(self._paths, self._threads, True)

    def __repr__(self) -> str:
        return f"<showdown.Histories of {[name for _, name in self._paths]}>"


def histories(paths: _Path | Iterable[_Path], threads: int | None = None) -> Histories:
    """Reads and audits hand histories, as the command `showdown history` does.

    It reads PokerStars and the sites that copy its format, GGPoker, Winamax and PHH. pyarrow,
    polars, pandas and DuckDB take the result as a table, with a row for each player of each hand.

    Args:
        paths: A file, a folder or a zip file, or a list of them.
        threads: The most threads to use. The default is one for each core.

    The columns are those of the command's csv, with amounts as `float64` and `time` as a timestamp.
    An illegal hand has only `path`, `line` and `error`. Cancelled and repeated hands have no rows.

    A missing path raises here. Files without a hand give a `UserWarning` at the end of the rows, or
    an error if no file has one.
    """
    listed = [paths] if isinstance(paths, str | bytes | os.PathLike) else list(paths)
    if not listed:
        raise ValueError("paths is empty")
    names = [os.fsdecode(path) for path in listed]
    for name in names:
        os.stat(name)
    return Histories(names, 0 if threads is None else positive_count("threads", threads))
