"""The temporary files that the measured programs read."""

import os
import shlex
from pathlib import Path

from .programs import shell

# Past this many bytes, older inputs are deleted, to bound the disk and the page cache in use.
MAX_KEPT_BYTES = 5_000_000_000


class Workspace:
    def __init__(self, showdown: Path, folder: Path, scale: float) -> None:
        self.showdown = str(showdown)
        self.folder = folder
        self.scale = scale
        self._files: dict[str, Path] = {}

    def scaled(self, amount: int) -> int:
        return max(1, round(amount * self.scale))

    def _make_room(self, bytes_wanted: int) -> None:
        kept = sum(path.stat().st_size for path in self._files.values())
        if kept + bytes_wanted > MAX_KEPT_BYTES:
            for path in self._files.values():
                path.unlink()
            self._files.clear()

    def file(self, script: str, size: int = 0) -> str:
        """The path of a file with what `script` prints. The script may call `showdown`.

        Given the file's expected `size`, it may delete earlier files to make room.
        """
        if script not in self._files:
            if size:
                self._make_room(size)
            path = self.folder / f"{len(self._files)}.txt"
            define = f'showdown() {{ {shlex.quote(self.showdown)} "$@"; }}'
            shell(f"{define}; {script} > {shlex.quote(str(path))}")
            # Otherwise the system would write the file out in the middle of a measurement.
            with path.open("rb") as file:
                os.fsync(file.fileno())
            self._files[script] = path
        return str(self._files[script])

    def deals(self, lines: int, generate: str = "", size: int = 0) -> str:
        """The path of generated deals. `generate` has more options, and may end in a pipeline."""
        return self.file(f"showdown generate --lines {lines} {generate}", size)
