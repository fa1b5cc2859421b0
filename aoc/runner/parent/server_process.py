"""The parent's side of the server."""

import os
import sys
import time
from collections import deque
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from queue import Empty, Queue
from threading import Thread

from aoc import system
from aoc.base.errors import Failure
from aoc.base.files import remove_tree
from aoc.runner.child import Child
from aoc.runner.messages import Command, Configure, Quit
from aoc.runner.records import plain_length

_SERVER = "aoc.runner.server.main"
_LONGEST_LINE = 1 << 16
_started_early: list["ServerProcess"] = []


class ServerProcess:
    """A running server, and the pipe on which it and its workers answer."""

    def __init__(self, python: str | None) -> None:
        """Spawn a server in `python`. With None, fork this process, which must still be fresh."""
        self._python = python or sys.executable
        self._cleanup = ExitStack()
        self.is_closed = False
        self._chunks: Queue[bytes] = Queue(2)  # The bound makes a flood of output wait.
        self._lines: deque[bytes] = deque()
        self._unfinished = bytearray()
        read_end, write_end = os.pipe()
        self._child = Child(_SERVER, write_end, python, unneeded=[read_end])
        os.close(write_end)
        self._listener = Thread(target=self._listen, args=[read_end], daemon=True)
        self._listener.start()

    @cached_property
    def folder(self) -> Path:
        """Return a private temporary folder, which lasts as long as the server does."""
        from tempfile import mkdtemp

        folder = Path(mkdtemp(prefix="aoc-"))
        self._cleanup.enter_context(system.before_console_closes(lambda: remove_tree(folder)))
        self._cleanup.callback(remove_tree, folder)
        return folder

    def configure(self, *, prints_aside: bool, spares: int = 0) -> None:
        """Send the server its settings.

        Call this before putting anything in `folder`, so that the server knows to delete it.
        """
        self.send(Configure(str(self.folder), prints_aside, spares))

    def send(self, command: Command) -> None:
        """Send a command to the server."""
        self._child.send(command)

    def read_line(self, seconds: float) -> bytes | None:
        """Return the next line from the server or a worker, or None if none comes in time.

        A very long line of captured output comes in chunks, so that it need not fit in memory.
        """
        if not self._lines:
            try:
                chunk = self._chunks.get(timeout=seconds)
            except Empty:
                if (status := self._child.process.poll()) is None:
                    return None
                self.close()
                how = system.describe_status(status)
                message = f"The day could not run in {self._python}, which ended with {how}."
                raise Failure(message) from None
            self._unfinished += chunk
            if b"\n" in chunk:
                *lines, self._unfinished = self._unfinished.split(b"\n")
                self._lines.extend(bytes(line) + b"\n" for line in lines)
            elif len(self._unfinished) > _LONGEST_LINE and (end := plain_length(self._unfinished)):
                self._lines.append(bytes(self._unfinished[:end]))
                del self._unfinished[:end]
        return self._lines.popleft() if self._lines else None

    def close(self, *, is_busy: bool = False) -> None:
        """Tell the server to quit. If it `is_busy` preloading for a call, it may be killed."""
        if self.is_closed:
            return
        self.is_closed = True
        self.send(Quit())
        self._child.close()
        if is_busy:
            self._listener.join(0.1)  # The server must end any worker that it has just started.
            if self._listener.is_alive():
                system.kill(self._child.process.pid)
        self._cleanup.close()

    def _listen(self, pipe: int) -> None:
        """Queue the pipe's output for `read_line` until it closes, and then reap the server."""
        while chunk := os.read(pipe, 1 << 16):
            if not self.is_closed:
                self._chunks.put(chunk)
        os.close(pipe)
        while self._child.process.poll() is None:
            time.sleep(0.01)


def start_server_early() -> None:
    """Start a server before the command's own modules are imported, so both load at once."""
    if system.CAN_FORK and not sys.flags.safe_path:
        del sys.path[0]  # A day does not import from the folder of the `aoc` script.
    _started_early.append(ServerProcess(None if system.CAN_FORK else sys.executable))


def start_server(python: str | None) -> ServerProcess:
    """Return a server for the interpreter. An unused early server ends with this process."""
    if _started_early and not python:
        return _started_early.pop()
    return ServerProcess(python or sys.executable)
