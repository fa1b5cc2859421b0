"""The parent's side of a script's output: showing its lines, and keeping those that matter."""

import sys
from collections import deque
from collections.abc import Callable

from aoc.base.terminal import escape_controls
from aoc.runner.call_folder import CallFolder
from aoc.runner.messages import Stream
from aoc.scripts.printed import Printed, without_colours

_HELD_SECONDS = 0.3
_HELD_LINES = 1000
_LONGEST_LINE = 1 << 16


class ScriptOutput:
    """Lines are held back for a moment, so that a first try which fails at once is never seen."""

    def __init__(self, call: CallFolder, echoes: bool, show: Callable[[str], None] | None) -> None:
        """The lines go to `show` or, with none, to standard error."""
        known = call.job.input.expected.values()
        self.streams = {"stdout": Printed(known), "stderr": Printed(known)}
        """What `aoc.debug` prints is left out, since it holds no answer."""
        self._echoes = echoes
        self._as_users = call.as_users
        self._write = show or sys.stderr.write
        self._unfinished: dict[Stream, bytes] = {"stdout": b"", "stderr": b"", "debug": b""}
        self._held: deque[str] = deque()

    def add(self, stream: Stream, output: bytes) -> None:
        """Take what came on one of the streams."""
        lines = (self._unfinished[stream] + output).splitlines(keepends=True)
        is_whole = not lines or lines[-1].endswith((b"\n", b"\r")) or len(lines[-1]) > _LONGEST_LINE
        self._unfinished[stream] = b"" if is_whole else lines.pop()
        for line in lines:
            text = self._as_users(line.decode(errors="replace"))
            if stream in self.streams:
                self.streams[stream].add(text)
            if self._echoes:
                self._held.append(without_colours(text))

    def end(self) -> None:
        """Take a last line that had no line end."""
        for stream, rest in self._unfinished.items():
            if rest:
                self.add(stream, b"\n")

    def show(self, seconds: float = _HELD_SECONDS) -> None:
        """Show the lines so far, if the script has run for long enough."""
        if seconds >= _HELD_SECONDS or len(self._held) > _HELD_LINES:
            while self._held:
                self._write(escape_controls(f"| {self._held.popleft().rstrip()}\n"))
