"""Judging a file, with the results as an Arrow stream."""

from __future__ import annotations

import io
import operator
import os
import stat
import sys
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from types import FrameType
from typing import Any, Literal, NoReturn, Protocol

from showdown import _native


class BinaryFile(Protocol):
    """Anything with the `read` method of a file that was opened with "rb"."""

    def read(self, size: int, /) -> bytes: ...


@dataclass(frozen=True)
class Options:
    """The options of `read`. Unlike the native reader that is made of them, they can be pickled."""

    game: str = "stud"
    players: int | Literal["any"] = 2
    hi_lo: bool = False
    board_last: bool = False
    ignore_text: bool = False
    separate_decks: bool = False
    columns: Sequence[str] | None = None
    threads: int | None = None
    seats: Sequence[str] | None = None
    board: str | None = None
    keep: Sequence[str] | None = None

    def __post_init__(self) -> None:
        for option in ("columns", "seats", "keep"):
            names = getattr(self, option)
            if isinstance(names, str):
                raise TypeError(f"{option} must be a list of names, such as {names.split(',')}")
            if names is not None:
                object.__setattr__(self, option, list(names))
        if self.seats is None:
            if self.board is not None or self.keep:
                raise ValueError("board and keep need seats")
        elif self.players not in (2, len(self.seats)) or self.board_last or self.ignore_text:
            raise ValueError("seats does not go with players, board_last or ignore_text")

    def reader(self) -> _native.Reader:
        """Makes the native reader, which checks that the options go together."""
        if isinstance(self.players, str) and self.players != "any":
            raise ValueError(f'players must be a number or "any", not {self.players!r}')
        return _native.Reader(
            game=self.game,
            players=None if self.players == "any" else positive_count("players", self.players),
            hi_lo=self.hi_lo,
            board_last=self.board_last,
            ignore_text=self.ignore_text,
            separate_decks=self.separate_decks,
            seats=self.seats,
            board=self.board,
            keep=self.keep or [],
            columns=self.columns,
            threads=0 if self.threads is None else positive_count("threads", self.threads),
        )


def positive_count(name: str, number: int) -> int:
    if operator.index(number) < 1:
        raise ValueError(f"{name} must be positive, not {number}")
    return number


def raise_in_caller(error: BaseException) -> None:
    """Raises `error` in the Python code that is pulling a stream, as soon as that code goes on.

    The native module calls this, since an Arrow stream can report an error only as text. A trace
    function is the one hook that runs when the consumer's own exception reaches the caller, and can
    replace it. Python turns tracing off again when a trace function raises.
    """

    def trace(*_: object) -> NoReturn:
        raise error

    sys._getframe(1).f_trace = trace
    # A frame's trace function is called only while the thread has one too.
    sys.settrace(lambda *_: None)


class _SingleUse:
    """Refuses a second pass over a source that cannot be rewound, which would find no rows."""

    def __init__(self) -> None:
        self._used = threading.Lock()

    def claim(self) -> None:
        if not self._used.acquire(blocking=False):
            raise OSError("the source cannot be rewound, so its rows can be read only once")

    def __reduce__(self) -> Any:
        raise TypeError("cannot pickle the results of a source that cannot be rewound")


class _PathSource:
    def __init__(self, path: str) -> None:
        self._name = path
        mode = os.stat(path).st_mode
        is_device_or_pipe = not (stat.S_ISREG(mode) or stat.S_ISDIR(mode))
        self._single_use = _SingleUse() if is_device_or_pipe else None
        if not is_device_or_pipe:
            # This raises for a directory or an unreadable file. Opening a pipe could block.
            open(path, "rb").close()
        # The working directory may change before the rows are pulled.
        self._path = str(Path(path).absolute())

    def stream(self, reader: _native.Reader) -> object:
        return reader.stream_path(self._path, self._single_use.claim if self._single_use else None)

    def __repr__(self) -> str:
        return repr(self._name)


class _BytesSource:
    def __init__(self, data: bytes) -> None:
        self._data = data

    def stream(self, reader: _native.Reader) -> object:
        return reader.stream_bytes(self._data)

    def __repr__(self) -> str:
        return f"{len(self._data):,} bytes"


class _FileSource:
    def __init__(self, file: Any, start: int | None) -> None:
        """`start` is the position at which each stream starts, or None if `file` cannot seek."""
        self._file, self._start = file, start
        self._single_use = _SingleUse() if start is None else None
        self._lock = threading.Lock()

    def stream(self, reader: _native.Reader) -> object:
        return reader.stream_calls(self._new_pass())

    def _new_pass(self) -> Callable[[int], bytes]:
        """A `read` function with a position of its own, so that streams can share the file."""
        position, single_use = self._start, self._single_use

        def read(size: int) -> bytes:
            nonlocal position, single_use
            if single_use:
                single_use.claim()
                single_use = None
            with self._lock:
                if position is not None and self._file.tell() != position:
                    self._file.seek(position)
                data = self._file.read(size)
                if position is not None:
                    position = self._file.tell()
            if not isinstance(data, bytes | bytearray | memoryview):
                raise TypeError(f"the file's read() returned {type(data).__name__}, not bytes")
            return bytes(data)

        return read

    def __reduce__(self) -> Any:
        if self._single_use:
            return self._single_use.__reduce__()
        return _FileSource, (self._file, self._start)

    def __repr__(self) -> str:
        return repr(self._file)


_Source = _PathSource | _BytesSource | _FileSource


def _source_of(source: object) -> _Source:
    if isinstance(source, str | os.PathLike):
        return _PathSource(os.fsdecode(source))
    if isinstance(source, bytes | bytearray | memoryview):
        return _BytesSource(bytes(source))
    if isinstance(source, io.TextIOBase):
        raise TypeError('the file is open as text; open it with "rb"')
    if not hasattr(source, "read"):
        raise TypeError(f"expected a path, bytes or a binary file, not {type(source).__name__}")
    file: Any = source
    can_seek = hasattr(file, "seekable") and file.seekable()
    return _FileSource(file, file.tell() if can_seek else None)


def refuse_old_polars(caller: FrameType | None) -> None:
    """Before version 1.10, polars takes a stream's first batch and silently drops the others."""
    if caller and caller.f_globals.get("__name__", "").startswith("polars."):
        version = sys.modules["polars"].__version__
        if [int(part) for part in version.split(".")[:2]] < [1, 10]:
            raise ImportError(f"polars {version} would lose rows; install polars 1.10 or later")


class Results:
    """The rows that `read` gives, for any library that takes an Arrow stream.

    It holds no rows. Each time that a library asks for them, the source is read and judged again.

    >>> import showdown
    >>> showdown.read(b"", game="holdem", columns=["line", "winner"])
    <showdown.Results of 0 bytes, game='holdem', with the columns line, winner>
    """

    __module__ = "showdown"

    def __init__(self, source: _Source, options: Options) -> None:
        self._source, self._options, self._reader = source, options, options.reader()

    @property
    def columns(self) -> list[str]:
        """The names of the columns, in order."""
        return self._reader.columns

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        """A new stream from the first row. Its types are fixed, whatever schema is requested."""
        refuse_old_polars(sys._getframe().f_back)
        return self._source.stream(self._reader)

    def __reduce__(self) -> tuple[type[Results], tuple[_Source, Options]]:
        return Results, (self._source, self._options)

    def __repr__(self) -> str:
        options = "".join(
            f", {field.name}={getattr(self._options, field.name)!r}"
            for field in fields(Options)
            if field.name != "columns" and getattr(self._options, field.name) != field.default
        )
        columns = ", ".join(self.columns)
        return f"<showdown.Results of {self._source!r}{options}, with the columns {columns}>"


def read(
    source: str | os.PathLike[str] | bytes | bytearray | memoryview | BinaryFile,
    game: str = "stud",
    players: int | Literal["any"] = 2,
    hi_lo: bool = False,
    board_last: bool = False,
    ignore_text: bool = False,
    separate_decks: bool = False,
    columns: Sequence[str] | None = None,
    threads: int | None = None,
    *,
    seats: Sequence[str] | None = None,
    board: str | None = None,
    keep: Sequence[str] | None = None,
) -> Results:
    """Judges a file with one deal on each line, as the command does.

    pyarrow, polars, pandas and DuckDB take the result as a table. Its rows are made as they are
    pulled, so a file of any size can be read in a fixed amount of memory.

    Args:
        source: A path, the text itself as bytes, or a binary file object. A file object is read
            from its position at this call, and must stay open until the rows have been pulled.
            The rows of a source that cannot seek, such as a pipe, can be pulled only once.
        game: One of the command's names for a game.
        players: How many hands a line has, or "any" to let each line's cards decide.
        hi_lo: Whether each pot is split with the best low of eight or better.
        board_last: Whether the hands come before the board.
        ignore_text: Whether words that are not cards are skipped.
        separate_decks: Whether a card may be in several hands.
        columns: The columns to make, in order. The others cost nothing.
        threads: The most threads to use. The default is one for each core.
        seats: For a table with a header, the names of the seats' columns, in order. "a+b" joins
            two columns.
        board: The name of the table's column for the board, or several as in "flop+turn+river".
        keep: Columns of the table to copy. They follow `line`, as strings. A name that the results
            use gets the prefix "input_".

    The columns are `line`, `winner` (a seat from 1, or 0 in a tie), `reason`, `board` in a game
    that has one, then `cards_N`, `category_N`, `value_N`, `best_N` and `share_N` for each seat N,
    and `error`. `hi_lo` adds `low_winner`, `low_reason`, `low_value_N` and `low_best_N`. An illegal
    line has only `line` and `error`, and an empty seat's columns are null.

    Bad options and a missing file raise here. If reading fails later, the library that is pulling
    the rows raises an error. Input that is legal but doubtful gives a `UserWarning` at its end.

    >>> import pyarrow, showdown
    >>> text = b"2c7d9hJs3c AsAd KhQs\\n2c7d9hJs3c AsAd AsQs\\n"
    >>> results = showdown.read(text, game="holdem", columns=["line", "winner", "value_2"])
    >>> pyarrow.table(results).to_pydict()["winner"]
    [1, None]
    """
    how = game, players, hi_lo, board_last, ignore_text, separate_decks, columns, threads
    options = Options(*how, seats=seats, board=board, keep=keep)
    return Results(_source_of(source), options)
