"""Single keys from the terminal, and the line at the foot of the log that lists them."""

import shutil
import signal
import sys
from contextlib import ExitStack
from typing import Self

from blessed import Terminal

from aoc.cli.output import styled
from aoc.runner.process.signals import handling

ENTER = "\n"


class Keyboard:
    """While it is held, keys come one by one and are not echoed. Leaving it releases it."""

    def __init__(self) -> None:
        self._terminal = Terminal()
        self._held: ExitStack | None = None
        self._signals = ExitStack()
        self._foot, self._was_suspended = "", False

    def __enter__(self) -> Self:
        self._signals.enter_context(handling(signal.SIGTERM, lambda: sys.exit(143)))
        if resumed := getattr(signal, "SIGCONT", None):
            self._signals.enter_context(handling(resumed, self._note_suspension))
        return self

    def __exit__(self, *_: object) -> None:
        with self._signals:
            self.release()

    def key(self, seconds: float = 0) -> str:
        """Hold the keyboard, and give the next key, or "" if none comes in that time."""
        if self._was_suspended:  # The shell has put its own modes back.
            self._was_suspended = False
            self.release()
        if self._held is None:
            self._held = ExitStack()
            self._held.enter_context(self._terminal.cbreak())
        key = self._terminal.inkey(seconds)
        return ENTER if key in ("\r", "\n") else str(key).lower()

    def release(self) -> None:
        """Give the terminal its usual modes, for a prompt of ours or of the day's."""
        self.show_foot("")
        held, self._held = self._held, None
        if held:
            held.close()

    def show_foot(self, text: str) -> None:
        """Put the text on the last line. Clear it with "" before anything else is printed."""
        if text != self._foot:
            fitted = text[: shutil.get_terminal_size().columns - 1]
            print(f"\r\x1b[K{fitted and styled(fitted, 'dim')}", end="", flush=True)
            self._foot = text

    def _note_suspension(self) -> None:
        self._was_suspended = True
