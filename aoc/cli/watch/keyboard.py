"""Typing at the terminal, and the line at the foot of the log."""

import os
import signal
import sys
import time
from contextlib import ExitStack
from typing import Self

from prompt_toolkit.input import create_input

from aoc.actions.decision import TYPING_PAUSE, Typing
from aoc.system.signals import handling

ENTER = "\n"
_CTRL_C = "\x03"
_CTRL_Z = "\x1a"


class Keyboard:
    """While it is held, keys come one by one and are not echoed. Leaving it releases it."""

    def __init__(self) -> None:
        self._input = create_input()
        self._typing: Typing | None = None
        self._looked_at = time.monotonic()
        self._held: ExitStack | None = None
        self._signals = ExitStack()
        self._foot = ""

    def __enter__(self) -> Self:
        self._signals.enter_context(handling(signal.SIGTERM, lambda: sys.exit(143)))
        return self

    def __exit__(self, *_: object) -> None:
        with self._signals:
            self.release()

    def read(self) -> Typing | None:
        """Hold the keyboard, and give what was typed, once a pause has followed it."""
        keys = self._new_keys()
        before = self._looked_at
        self._looked_at = time.monotonic()
        if keys:
            # A key may have come at any time since the last look, and the earliest is the safest.
            so_far = self._typing or Typing("", before, before)
            self._typing = so_far._replace(keys=so_far.keys + keys, ended=self._looked_at)
        elif (done := self._typing) and self._looked_at - done.ended >= TYPING_PAUSE:
            self._typing = None
            return done
        return None

    def discard(self) -> None:
        """Hold the keyboard, and drop what has been typed so far."""
        self.read()
        self._typing = None

    def _hold(self) -> None:
        """Have keys come one by one, with no echo."""
        if self._held is None:
            self._held = ExitStack()
            self._held.enter_context(self._input.raw_mode())

    def release(self) -> None:
        """Give the terminal its usual modes, for a prompt of ours or of the day's."""
        self.show_foot("")
        held = self._held
        self._held = None
        if held:
            held.close()

    def show_foot(self, line: str) -> None:
        """Put that on the last line. Clear it with "" before anything else is printed."""
        if line != self._foot:
            print(f"\r\x1b[K{line}", end="", flush=True)
            self._foot = line

    def _new_keys(self) -> str:
        self._hold()
        presses = [*self._input.read_keys(), *self._input.flush_keys()]
        # On Windows, Alt comes as a press of its own that has no text.
        keys = "".join(press.data or "\x1b" for press in presses)
        is_interrupt = _CTRL_C in keys or self._input.closed
        if not (is_interrupt or _CTRL_Z in keys):
            return keys.lower().replace("\r", ENTER)
        self._typing = None
        self.release()  # While it is held, the terminal does not turn these into signals.
        if is_interrupt:
            signal.raise_signal(signal.SIGINT)
        elif stop := getattr(signal, "SIGTSTP", None):
            os.kill(0, stop)
        return ""
