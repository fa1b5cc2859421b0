"""Noticing that a day is about to read the keyboard, so that `aoc watch` can let go of it first.

With job control the kernel would tell us. Windows has none, and there a debugger's `s` for "step"
would be taken for our `s`, which submits.
"""

import builtins
import os
import sys
from bdb import Bdb
from collections.abc import Callable

from aoc import system
from aoc.runner.worker.hooks import call_before

keyboard_listeners: list[Callable[[], None]] = []
"""Each is called just before the day or a debugger reads the keyboard."""


def wrap_keyboard_functions() -> None:
    """Do this before any package is imported, since some keep their own reference to one."""
    if not os.isatty(0):
        return
    functions = [
        (builtins, "input"),
        (sys.stdin.buffer, "read"),
        (sys.stdin.buffer, "read1"),
        (sys.stdin.buffer, "readline"),
        *system.KEYBOARD_FUNCTIONS,
    ]
    keyboard = sys.stdin

    def before_read(*_: object, **__: object) -> None:
        if sys.stdin is keyboard:  # Otherwise the day reads a text of ours, or of its own.
            _notify_listeners()

    for owner, name in functions:
        call_before(owner, name, before_read)
    # Every debugger asks for the stack as it stops, however it then reads.
    call_before(Bdb, "get_stack", _notify_listeners)


def _notify_listeners(*_: object, **__: object) -> None:
    for listener in keyboard_listeners:
        listener()
