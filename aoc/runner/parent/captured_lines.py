"""Cutting a call's captured output into lines."""

from collections.abc import Callable

from aoc.runner.messages import Stream

Listener = Callable[[Stream, str], None]
"""Takes each line that a call prints, with the stream that it came on."""

_LONGEST_LINE = 1 << 16


class CapturedLines:
    """Passes each line on as soon as it is whole. A very long one goes in pieces."""

    def __init__(self, listener: Listener) -> None:
        self._listener = listener
        self._unfinished: dict[Stream, bytes] = {"stdout": b"", "stderr": b"", "debug": b""}

    def add(self, stream: Stream, output: bytes) -> None:
        """Take what came on one of the streams."""
        lines = (self._unfinished[stream] + output).splitlines(keepends=True)
        is_whole = not lines or lines[-1].endswith((b"\n", b"\r")) or len(lines[-1]) > _LONGEST_LINE
        self._unfinished[stream] = b"" if is_whole else lines.pop()
        for line in lines:
            self._listener(stream, line.decode(errors="replace"))

    def end(self) -> None:
        """Pass on a last line that had no line end."""
        for stream, rest in self._unfinished.items():
            if rest:
                self.add(stream, b"\n")
