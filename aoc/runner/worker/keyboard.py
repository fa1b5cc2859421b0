"""Noticing that a day is about to read the keyboard, so that `aoc watch` can release it first.

With job control the kernel reports such a read. Windows has none, and there a debugger's `s` for
"step" would be taken for the `s` of `aoc watch`, which submits.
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
    """Wrap the functions that read keys. Call this before any package can keep a reference."""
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
        if sys.stdin is keyboard:  # Otherwise the day reads from a replacement stream.
            _notify_listeners()

    for owner, name in functions:
        call_before(owner, name, before_read)
    # Every debugger asks for the stack as it stops, however it then reads.
    call_before(Bdb, "get_stack", _notify_listeners)


def _notify_listeners(*_: object, **__: object) -> None:
    for listener in keyboard_listeners:
        listener()
