"""Reads typed lines from the terminal, and draws the footer that shows the unfinished line."""

import os
import re
import signal
import sys
import time
from collections import deque
from contextlib import ExitStack
from typing import NamedTuple, Self

from prompt_toolkit.input import create_input

from aoc.system.signals import handling

_CTRL_C = "\x03"
_CTRL_Z = "\x1a"
_CTRL_W = "\x17"
_BACKSPACES = "\x08\x7f"
_CLEAR_THE_LINE = "\x15\x1b"
"""Ctrl-U and Escape."""
_ESCAPE_SEQUENCE = re.compile(r"\x1b[\[O].+")


class Line(NamedTuple):
    """A line that the user has typed and ended with Enter."""

    text: str
    began: float
    """When its first key came, by `time.monotonic`."""


class Keyboard:
    """A line editor whose half-typed line survives whatever a run prints.

    Reading puts the terminal in raw mode, where keys arrive one by one and are not echoed.
    Calling `release`, or leaving the `with` block, restores the usual mode.
    """

    def __init__(self) -> None:
        self._input = create_input()
        self.typed = ""
        """The unfinished line."""
        self._began = self._polled_at = time.monotonic()
        self._lines: deque[Line] = deque()
        self._raw_mode: ExitStack | None = None
        self._signals = ExitStack()
        self._footer = ""

    def __enter__(self) -> Self:
        self._signals.enter_context(handling(signal.SIGTERM, lambda: sys.exit(143)))
        return self

    def __exit__(self, *_: object) -> None:
        with self._signals:
            self.release()

    def read(self) -> Line | None:
        """Enter raw mode, and return the next finished line, or None if there is none yet."""
        keys = "".join(iter(self._new_keys, ""))
        for key in keys.replace("\r\n", "\n"):
            self._apply_key(key)
        self._polled_at = time.monotonic()
        return self._lines.popleft() if self._lines else None

    def discard(self) -> None:
        """Enter raw mode, and drop everything that has been typed so far."""
        self.read()
        self._lines.clear()
        self.typed = ""

    def release(self) -> None:
        """Clear the footer and leave raw mode, so that a prompt or the day can read normally."""
        self.show_footer("")
        raw_mode = self._raw_mode
        self._raw_mode = None
        if raw_mode:
            raw_mode.close()

    def show_footer(self, line: str) -> None:
        """Draw the screen's last line. Clear it with "" before printing anything else."""
        if line != self._footer:
            print(f"\r\x1b[K{line}", end="", flush=True)
            self._footer = line

    def _apply_key(self, key: str) -> None:
        if not self.typed:
            # A key may have come at any time since the last poll, and the earliest is the safest.
            self._began = self._polled_at
        if key in "\r\n":
            self._lines.append(Line(self.typed, self._began))
            self.typed = ""
        elif key in _BACKSPACES:
            self.typed = self.typed[:-1]
        elif key == _CTRL_W:
            self.typed = re.sub(r"\S*\s*$", "", self.typed)
        elif key in _CLEAR_THE_LINE:
            self.typed = ""
        elif key.isprintable() or key == "\t":
            self.typed += key

    def _new_keys(self) -> str:
        """Enter raw mode, and return the waiting keys. Turn Ctrl-C and Ctrl-Z into signals."""
        if self._raw_mode is None:
            self._raw_mode = ExitStack()
            self._raw_mode.enter_context(self._input.raw_mode())
        presses = [*self._input.read_keys(), *self._input.flush_keys()]
        keys = "".join(press.data for press in presses if not _ESCAPE_SEQUENCE.match(press.data))
        is_interrupt = _CTRL_C in keys or self._input.closed
        if not (is_interrupt or _CTRL_Z in keys):
            return keys
        self._lines.clear()
        self.typed = ""
        self.release()  # In raw mode, the terminal does not turn these keys into signals.
        if is_interrupt:
            signal.raise_signal(signal.SIGINT)
        elif stop := getattr(signal, "SIGTSTP", None):
            os.kill(0, stop)
        return ""
