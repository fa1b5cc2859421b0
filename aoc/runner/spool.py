"""A file through which a day's output reaches the parent, where `aoc watch` can fold it.

Only Python's own streams are redirected, and they still claim to be a terminal. The descriptors are
unchanged, so curses, readline and the terminal's size work as usual. Unlike a pipe, a file can also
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
"""At this size the writers wait, until the parent has read and emptied the file."""


def print_into_spool(path: Path, has_terminal: Callable[[int], bool] = lambda _: False) -> None:
    """Redirect stdout and stderr from the terminal to the file, except while `has_terminal`."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper) and stream.isatty():
            stream.flush()
            writer = io.BufferedWriter(_SpoolWriter(path, stream.fileno(), has_terminal))
            # The stream keeps its identity, since a logger that was preloaded may hold it.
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
        # A debugger or a line editor also bypasses the streams, so the order must be exact.
        if self._has_terminal(self.fileno()):
            return self._terminal.write(data)
        count = self._file.write(data[:_MAX_SIZE])
        if self._file.tell() >= _MAX_SIZE:
            while os.fstat(self._file.fileno()).st_size >= _MAX_SIZE:
                time.sleep(0.005)
        return count


class SpoolReader:
    """Reads the spool file in the parent, and empties it when it is full."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._offset = 0
        self._decoder = getincrementaldecoder("utf-8")("replace")

    def read(self) -> str:
        """Return the text that was printed since the last read."""
        with suppress(FileNotFoundError), self._path.open("r+b") as spool:
            spool.seek(self._offset)
            if data := spool.read():
                self._offset += len(data)
                return self._decoder.decode(data)
            # Nothing came since the last read, so no write is under way.
            if self._offset >= _MAX_SIZE:
                self._offset = spool.truncate(0)
        return ""
