"""Judging files on a Dask cluster. It needs the extra: `pip install "poker-showdown[dask]"`.

A large file is cut into blocks of bytes, and a line belongs to the block in which it starts. A
table's row, which may be several lines, belongs to the block in which it ends. Each block has three
tasks. One surveys it, which is little more than counting its lines. One adds that survey to those
of the earlier blocks. The third judges it, given the sum of the earlier surveys.
"""

from __future__ import annotations

import codecs
import contextlib
import dataclasses
import errno
import glob
import io
import itertools
import operator
import os
import re
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from showdown import _native
from showdown._read import Options

try:
    import dask.dataframe as dd
    import fsspec
    import pandas as pd
    import pyarrow as pa
    from dask.base import tokenize
    from dask.utils import parse_bytes
    from fsspec.implementations.local import LocalFileSystem
except ImportError as missing:
    raise ImportError('showdown.dask needs: pip install "poker-showdown[dask]"') from missing

__all__ = ["histories", "read"]

_Path = str | os.PathLike[str]
_LINE_END = re.compile(rb"\r\n?|\n")
_UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
# The sizes of reads: for finding a line's end, and for going through a block.
_SMALL_READ, _LARGE_READ = 1 << 12, 1 << 20
# How much is read to find a table's header and first row: at first, and at most.
_HEAD_READS = (1 << 16, 8 << 20)


def read(
    paths: _Path | Iterable[_Path],
    blocksize: int | str | None = "256MiB",
    storage_options: Mapping[str, Any] | None = None,
    **options: Any,
) -> Any:
    """Judges files in parallel, and returns a Dask DataFrame.

    It has a `path` column, and then the columns and rows that `showdown.read` gives for each file,
    with the same line numbers. Every partition has the same types: a dictionary becomes a
    categorical with known categories, and integers that can be null have pandas' nullable types.

    Each worker reads its own blocks, so the paths must mean the same on all machines. This call
    reads only the files' sizes, and the start of each large file, for its encoding and its header.

    Args:
        paths: A path, a glob, or a list of them. Each is local, or any URL that fsspec opens.
        blocksize: How many bytes of a file make a partition, as a number or as text like "64MB".
            With None each file is one partition, as is any file that is UTF-16 or cannot seek.
        storage_options: Options for fsspec's file system, such as credentials.
        **options: Those of `showdown.read`. Ask for only the `columns` that you need, since all of
            them take several times the memory of the text. If there are several partitions,
            `threads` is 1 by default, because Dask runs a task on each core.

    >>> import pathlib, showdown.dask
    >>> _ = pathlib.Path("hands.txt").write_text("2c7d9hJs3c AsAd KhQs\\n" * 100)
    >>> frame = showdown.dask.read("hands.txt", blocksize="1kB", game="holdem")
    >>> frame.npartitions, float(frame["share_1"].sum().compute())
    (3, 100.0)
    """
    settings = Options(**options)
    no_rows = _no_rows(settings)
    block_len = _parse_blocksize(blocksize)
    files = list(_find_files(paths, storage_options or {}))
    blocks = [block for file in files for block in file.blocks(block_len, settings)]
    if settings.threads is None and len(blocks) > 1:
        settings = dataclasses.replace(settings, threads=1)
    path_type = pd.CategoricalDtype(list(dict.fromkeys(file.name for file in files)))

    # The graph is written out because each block depends on all before it. Made of `delayed`
    # objects, it would take time in proportion to the square of their number.
    token = tokenize([file.token for file in files], block_len, dataclasses.astuple(settings))
    judge, survey, total, types = (
        f"showdown-{task}-{token}" for task in ("judge", "survey", "total", "paths")
    )
    graph: dict[object, object] = {types: path_type}
    for at, block in enumerate(blocks):
        earlier = (total, at - 1) if block.start > 0 else _Survey()
        graph[judge, at] = (_judge, block, settings, earlier, types)
        if not block.is_last:
            graph[survey, at] = (_survey, block, settings)
            graph[total, at] = (_Survey.followed_by, earlier, (survey, at))
    meta = _to_pandas(no_rows, files[0].name, path_type)
    keys = [(judge, at) for at in range(len(blocks))]
    return dd.from_graph(graph, meta, (None,) * (len(blocks) + 1), keys, "showdown-read")


def histories(
    paths: _Path | Iterable[_Path],
    partition_size: int | str = "64MiB",
    storage_options: Mapping[str, Any] | None = None,
) -> Any:
    """Audits hand histories in parallel, and returns the rows of `showdown.histories` for Dask.

    Repeated hands are dropped only within a partition. If exports overlap, drop the rest with
    ``frame.drop_duplicates(["hand", "time", "player"])``.

    Args:
        paths: A file or zip file, a glob such as "hands/**", or a list of them. Each is local, or
            any URL that fsspec opens, and must mean the same on all machines.
        partition_size: About how many bytes of files make a partition. A file is never cut.
        storage_options: Options for fsspec's file system, such as credentials.
    """
    most = _parse_blocksize(partition_size) or 0
    groups: list[list[_File]] = []
    size = most
    for file in _find_files(paths, storage_options or {}):
        if size >= most:
            groups.append([])
            size = 0
        groups[-1].append(file)
        size += file.size or 0
    return dd.from_map(_audit, groups, meta=_audit([]), label="showdown-histories")


def _audit(files: list[_File]) -> Any:
    """The rows of some histories. Remote ones are copied first, since a zip file needs seeking."""
    with tempfile.TemporaryDirectory() as folder:
        paths = []
        for at, file in enumerate(files):
            path = file.path
            if not isinstance(file.file_system, LocalFileSystem):
                path = os.path.join(folder, f"{at}{os.path.splitext(path)[1]}")
                file.file_system.get_file(file.path, path)
            paths.append((path, file.name))
        table = pa.table(_Stream(_native.stream_histories(paths, 1, False)))
    types = {pa.bool_(): pd.BooleanDtype(), pa.string(): pd.StringDtype("pyarrow")}
    return table.to_pandas(types_mapper=types.get)


def _parse_blocksize(blocksize: int | str | None) -> int | None:
    if blocksize is None:
        return None
    size = operator.index(parse_bytes(blocksize) if isinstance(blocksize, str) else blocksize)
    if size < 1:
        raise ValueError(f"blocksize must be positive, not {blocksize!r}")
    return size


@dataclass(frozen=True)
class _File:
    file_system: Any
    path: str
    # What the `path` column calls it.
    name: str
    size: int | None
    # It changes when the file does, so that a cluster does not reuse old results.
    token: str

    @contextlib.contextmanager
    def open(self, **options: Any) -> Iterator[Any]:
        """Opens it. An error in reading it names the file, which may be one of many."""
        with self.file_system.open(self.path, "rb", **options) as file:
            try:
                # fsspec's memory file system gives all readers one object, with one position.
                yield io.BytesIO(file.getvalue()) if isinstance(file, io.BytesIO) else file
            except OSError as error:
                raise OSError(f"{self.name}: {error}") from error

    def blocks(self, block_len: int | None, settings: Options) -> list[_Block]:
        whole = [_Block(self, 0, None)]
        if block_len is None or self.size is None or self.size <= block_len:
            return whole
        # A small block size keeps a remote file system from reading megabytes ahead.
        with self.open(block_size=_SMALL_READ) as file:
            if not file.seekable() or file.read(2) in _UTF16_MARKS:
                return whole
            head = _read_head(file, settings) if settings.seats else b""
        if head is None:
            # Reading it whole gives the error that names the cause.
            return whole
        # The first block has all of a table's head, and later ones get a copy of it.
        starts = [0, *range(max(block_len, len(head)), self.size, block_len)]
        return [_Block(self, *ends, head) for ends in itertools.pairwise([*starts, self.size])]


def _read_head(file: Any, settings: Options) -> bytes | None:
    """A table's text up to the end of its first row, if it has one."""
    for size in _HEAD_READS:
        file.seek(0)
        text: bytes = file.read(size)
        if (head := settings.reader().table_head(text)) and head.first_row_end:
            # With an unclosed quote, the head would be read differently before each block.
            text = text[: head.first_row_end]
            return text if _parse_head(text, settings) else None
    return None


def _parse_head(head: bytes, settings: Options) -> _native.TableHead | None:
    # The blank line shows that the head's last line has ended.
    return settings.reader().table_head(head + b" \n")


def _find_files(
    paths: _Path | Iterable[_Path], storage_options: Mapping[str, Any]
) -> Iterator[_File]:
    patterns = [paths] if isinstance(paths, str | os.PathLike) else list(paths)
    if not patterns:
        raise ValueError("paths is empty")
    for pattern in patterns:
        file_system, path = fsspec.url_to_fs(os.fspath(pattern), **storage_options)
        if glob.has_magic(path) and not file_system.isfile(path):
            matches = sorted(file_system.glob(path, detail=True).items())
            found = [match for match, info in matches if info["type"] != "directory"]
            if not found:
                raise FileNotFoundError(errno.ENOENT, "No file matches", pattern)
        else:
            found = [path]
        for path in found:
            info = file_system.info(path)
            if info["type"] == "directory":
                raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), pattern)
            name = file_system.unstrip_protocol(path).removeprefix("file://")
            yield _File(file_system, path, name, info.get("size"), tokenize(file_system, info))


@dataclass(frozen=True)
class _Block:
    """The lines that belong to the bytes from `start` to `stop`. With no `stop`, the whole file."""

    file: _File
    start: int
    stop: int | None
    # If the file is a table: its text up to the end of its first row.
    head: bytes = b""

    @property
    def is_last(self) -> bool:
        return self.stop in (None, self.file.size)

    def byte_range(self, file: Any, settings: Options) -> range:
        """The positions in the open `file` of this block's lines."""
        assert self.stop is not None and self.file.size is not None
        if self.head:
            start = self.start and self._last_row_end(file, self.start, settings)
            stop = self.stop if self.is_last else self._last_row_end(file, self.stop, settings)
            return range(start, stop)
        start = _next_line_start(file, self.start, self.stop)
        if start >= self.stop:
            return range(0)
        return range(start, _next_line_start(file, self.stop, self.file.size))

    def _last_row_end(self, file: Any, position: int, settings: Options) -> int:
        """The end of the last row of the table that is known to be whole before `position`."""
        head = _parse_head(self.head, settings)
        assert head is not None
        size = _SMALL_READ
        while True:
            start = max(len(self.head), position - size)
            file.seek(start)
            # A CR at the end may be half of a CRLF.
            text = file.read(position - start).removesuffix(b"\r")
            if (length := head.whole_rows(text, start == len(self.head))) is not None:
                return start + length
            size *= 32


def _next_line_start(file: Any, position: int, limit: int) -> int:
    """The first start of a line from `position` on, or at least `limit` if none is before that."""
    if position == 0:
        return 0
    for at in range(position - 1, limit, _SMALL_READ):
        file.seek(at)
        # The extra byte shows whether a final CR is half of a CRLF.
        end = _LINE_END.search(file.read(_SMALL_READ + 1))
        if end and end.start() < _SMALL_READ:
            return at + end.end()
    return limit


def _range_reader(file: Any, positions: range, prefix: bytes = b"") -> Callable[[int], bytes]:
    """A `read` function for `prefix` and then these bytes of `file`."""
    file.seek(positions.start)
    left = len(positions)

    def read(size: int) -> bytes:
        nonlocal prefix, left
        if prefix or not left:
            first, prefix = prefix, b""
            return first
        data: bytes = file.read(min(size, left))
        if not data:
            raise OSError("the file has become shorter since its size was read")
        left -= len(data)
        return data

    return read


@dataclass(frozen=True)
class _Survey:
    """What later blocks need to know of some lines."""

    lines: int = 0
    # The text of the first legal deal among them, if any. Once a deal has been legal, the hints in
    # errors no longer suggest another game. So a later block is read as if it followed this line.
    first_deal: bytes = b""

    def followed_by(self, later: _Survey) -> _Survey:
        return _Survey(self.lines + later.lines, self.first_deal or later.first_deal)


def _survey(block: _Block, settings: Options) -> _Survey:
    with block.file.open() as file:
        positions = block.byte_range(file, settings)
        lines = _count_lines(_range_reader(file, positions))
        # The hints for a table's rows do not depend on earlier deals.
        return _Survey(lines, b"" if block.head else _first_deal(file, positions, settings))


def _count_lines(read: Callable[[int], bytes]) -> int:
    """Counts the line ends: each LF, CRLF or CR."""
    lines, after_cr = 0, False
    while data := read(_LARGE_READ):
        # NumPy counts several times as fast as `bytes.count`, and releases the GIL.
        codes = np.frombuffer(data, np.uint8)
        is_lf = codes == ord("\n")
        lines += int(np.count_nonzero(is_lf)) - (after_cr and data.startswith(b"\n"))
        if b"\r" in data:
            is_cr = codes == ord("\r")
            lines += int(np.count_nonzero(is_cr) - np.count_nonzero(is_cr[:-1] & is_lf[1:]))
        after_cr = data.endswith(b"\r")
    return lines


def _first_deal(file: Any, positions: range, settings: Options) -> bytes:
    """The text of the first legal line at these positions, or nothing. It reads little further."""
    reader = dataclasses.replace(settings, columns=["line", "winner"], threads=1).reader()
    stream = _block_stream(reader, file, positions, 0, _context(positions, b""), warns=False)
    with pa.RecordBatchReader.from_stream(stream) as batches:
        legal = (batch.drop_null() for batch in batches)
        number = next((batch["line"][0].as_py() for batch in legal if batch.num_rows), None)
    if number is None:
        return b""
    file.seek(positions.start)
    # Latin-1 keeps every byte as it is, and text mode ends lines where the library does.
    text = io.TextIOWrapper(file, encoding="latin-1")
    line = next(itertools.islice(text, number - 1, None)).removesuffix("\n").encode("latin-1")
    text.detach()
    return line.removeprefix(codecs.BOM_UTF8)


@dataclass(frozen=True)
class _Stream:
    """A stream's capsule, in the form in which pyarrow takes it."""

    capsule: object

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        return self.capsule


def _block_stream(
    reader: _native.Reader,
    file: Any,
    positions: range,
    lines_before: int,
    context: bytes,
    warns: bool,
) -> _Stream:
    """The rows at these positions, read as if they followed the lines of `context`."""
    read = _range_reader(file, positions, context)
    context_lines = len(_LINE_END.findall(context))
    return _Stream(reader.stream_part(read, lines_before, context_lines, warns))


def _context(positions: range, first_deal: bytes) -> bytes:
    """The lines to put before a block that is not part of a table."""
    # The empty line keeps the block's first bytes from being taken for the start of a file, where
    # they could be a byte-order mark or the signature of a binary format.
    return b"\n" + first_deal + b"\n" if positions.start > 0 else b""


def _judge(block: _Block, settings: Options, earlier: _Survey, path_type: Any) -> Any:
    with block.file.open() as file:
        if block.stop is None:
            table = pa.table(_Stream(settings.reader().stream_calls(file.read)))
        elif positions := block.byte_range(file, settings):
            head = block.head if block.start > 0 else b""
            context = head or _context(positions, earlier.first_deal)
            reader = settings.reader()
            stream = _block_stream(reader, file, positions, earlier.lines, context, warns=True)
            # A table's first row, or the first deal, has a result that is another block's.
            table = pa.table(stream).slice(1 if head or earlier.first_deal else 0)
        else:
            table = None
    # A stream without batches has no dictionaries, from which the categories come.
    if table is None or table.num_rows == 0:
        table = _no_rows(settings)
    return _to_pandas(table, block.file.name, path_type)


def _no_rows(settings: Options) -> Any:
    return pa.table(_Stream(settings.reader().stream_nothing()))


def _to_pandas(table: Any, path: str, path_type: Any) -> Any:
    """Converts `table` to types that do not depend on its rows, and adds the `path` column."""
    types = {
        pa.uint8(): pd.UInt8Dtype(),
        pa.uint16(): pd.UInt16Dtype(),
        pa.string(): pd.StringDtype("pyarrow"),
    }
    frame = table.to_pandas(types_mapper=types.get)
    codes = np.full(len(frame), path_type.categories.get_loc(path), np.int32)
    frame.insert(0, "path", pd.Categorical.from_codes(codes, dtype=path_type))
    return frame
