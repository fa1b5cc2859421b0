"""A file through which a day's prints reach the parent, where `aoc watch` can fold them.

Only Python's own streams lead there, and they still pass for the terminal. The descriptors stay as
they are, so curses, readline and the terminal's size work as usual. Unlike a pipe, a file can also
be found by each Python process that the day spawns.
"""

import io
import os
import sys
import time
from codecs import getincrementaldecoder
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from aoc import system
from aoc.system.cpython import redirect_stream

_MAX_SIZE = 16 << 20
"""At this size the writers wait, until the parent has read all and emptied the file."""


def print_into_spool(path: Path, has_terminal: Callable[[int], bool] = lambda _: False) -> None:
    """Lead the streams that go to the terminal into the file, except while the day has that."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper) and stream.isatty():
            stream.flush()
            writer = io.BufferedWriter(_SpoolWriter(path, stream.fileno(), has_terminal))
            # The stream keeps its identity, since a logger that was imported ahead may hold it.
            redirect_stream(stream, writer)


class _SpoolWriter(io.RawIOBase):
    def __init__(self, path: Path, terminal: int, has_terminal: Callable[[int], bool]) -> None:
        self._file = system.open_to_append(path)
        # Unlike `os.write`, this does not leave UTF-8 to the code page of a Windows console.
        self._terminal = os.fdopen(terminal, "wb", buffering=0, closefd=False)
        self._has_terminal = has_terminal
        self.name = f"<{'stdout' if terminal == 1 else 'stderr'}>"

    def writable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._terminal.fileno()

    def write(self, data: Any) -> int:
        # A debugger or an editor of lines writes past the streams too, so the order must be exact.
        if self._has_terminal(self.fileno()):
            return self._terminal.write(data)
        count = self._file.write(data[:_MAX_SIZE])
        if self._file.tell() >= _MAX_SIZE:
            while os.fstat(self._file.fileno()).st_size >= _MAX_SIZE:
                time.sleep(0.005)
        return count


class SpoolReader:
    """The parent's side."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._offset = 0
        self._decoder = getincrementaldecoder("utf-8")("replace")

    def read(self) -> str:
        """What has been printed since the last read."""
        with suppress(FileNotFoundError), self._path.open("r+b") as spool:
            spool.seek(self._offset)
            if data := spool.read():
                self._offset += len(data)
                return self._decoder.decode(data)
            if (
                self._offset >= _MAX_SIZE
            ):  # Nothing came since the last read, so no write is under way.
                self._offset = spool.truncate(0)
        return ""
