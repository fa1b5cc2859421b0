"""Showing a script's lines, and keeping those that may hold its answers."""

import re
from collections import deque
from collections.abc import Callable

from aoc.base.terminal import escape_controls
from aoc.runner.messages import Stream
from aoc.scripts.printed import Printed

_MOST_HELD_LINES = 1000
_COLOUR = re.compile(r"\x1b\[[\d;]*m")


class ScriptOutput:
    """Lines are held back until `show`, so that a first try which fails at once is never seen."""

    def __init__(self, write: Callable[[str], object] | None) -> None:
        """With no `write`, nothing is ever shown."""
        self.streams = {"stdout": Printed(), "stderr": Printed()}
        """What `aoc.debug` prints is left out, since it holds no answer."""
        self._write = write
        self._held: deque[str] = deque()

    def add(self, stream: Stream, line: str) -> None:
        """Take the next line."""
        line = _COLOUR.sub("", line).rstrip("\r\n")  # A picture's rows may end in spaces.
        if stream in self.streams:
            self.streams[stream].add(line.rstrip())
        if self._write:
            self._held.append(line)
        if len(self._held) > _MOST_HELD_LINES:
            self.show()

    def show(self) -> None:
        """Show the lines that are held."""
        while self._write and self._held:
            self._write(escape_controls(f"| {self._held.popleft()}\n"))
