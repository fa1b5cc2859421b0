"""Single keys from the terminal, and the line at the foot of the log that lists them."""

import os
import shutil
import signal
import sys
import time
from collections import deque
from contextlib import ExitStack
from typing import Self

from prompt_toolkit.input import create_input

from aoc.cli.output import styled
from aoc.runner.process.signals import handling

ENTER = "\n"
_CTRL_C, _CTRL_Z = "\x03", "\x1a"
_MOST_AT_ONCE = 3
"""More keys than that in one read were not typed."""


class Keyboard:
    """While it is held, keys come one by one and are not echoed. Leaving it releases it."""

    def __init__(self) -> None:
        self._input = create_input()
        self._keys: deque[str] = deque()
        self._held: ExitStack | None = None
        self._signals = ExitStack()
        self._foot = ""

    def __enter__(self) -> Self:
        self._signals.enter_context(handling(signal.SIGTERM, lambda: sys.exit(143)))
        return self

    def __exit__(self, *_: object) -> None:
        with self._signals:
            self.release()

    def key(self, seconds: float = 0) -> str:
        """Hold the keyboard, and give the next key, or "" if none comes in that time."""
        if self._held is None:
            self._held = ExitStack()
            self._held.enter_context(self._input.raw_mode())
        if not self._keys:
            time.sleep(seconds)
            keys = [press.data.lower() for press in self._input.read_keys()]
            # Code that is pasted into the wrong window must not submit.
            self._keys.extend(keys if len(keys) <= _MOST_AT_ONCE else {_CTRL_C}.intersection(keys))
        key = _CTRL_C if self._input.closed else self._keys.popleft() if self._keys else ""
        if key not in (_CTRL_C, _CTRL_Z):
            return key.replace("\r", ENTER)
        self.release()  # While it is held, the terminal does not turn these into signals.
        if key == _CTRL_C:
            signal.raise_signal(signal.SIGINT)
        elif stop := getattr(signal, "SIGTSTP", None):
            os.kill(0, stop)
        return ""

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
