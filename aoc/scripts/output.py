"""Shows a script's output, and keeps the lines that may hold its answers."""

import re
from collections import deque
from collections.abc import Callable

from aoc.base.terminal import escape_controls
from aoc.runner.messages import Stream
from aoc.scripts.printed import Printed

_MOST_HELD_LINES = 1000
_COLOUR = re.compile(r"\x1b\[[\d;]*m")


class ScriptOutput:
    """A script's output, held back until `show` so that a quickly failed attempt is never seen."""

    def __init__(self, write: Callable[[str], object] | None) -> None:
        """Collect output to be shown with `write`, or never shown if that is None."""
        self.streams = {"stdout": Printed(), "stderr": Printed()}
        """What `aoc.debug` prints is left out, since it holds no answer."""
        self._write = write
        self._held: deque[str] = deque()

    def add(self, stream: Stream, line: str) -> None:
        """Record one line of output."""
        line = _COLOUR.sub("", line).rstrip("\r\n")  # A picture's rows may end in spaces.
        if stream in self.streams:
            self.streams[stream].add(line.rstrip())
        if self._write:
            self._held.append(line)
        if len(self._held) > _MOST_HELD_LINES:
            self.show()

    def show(self) -> None:
        """Write the lines that were held back."""
        while self._write and self._held:
            self._write(escape_controls(f"| {self._held.popleft()}\n"))
