"""A part's time, which counts the user's code, but not ours, and not the import of a package."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import get_ident
from time import perf_counter
from typing import Any, TypeVar

from aoc.system.cpython import around_imports

T = TypeVar("T")

_reserve = [bytes(4 << 20)]
"""Memory that is given back when the day has used up the rest, so that we can still say so."""


class Stopwatch:
    """Only the thread that has reset a stopwatch can start or stop it."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        """Stop it at zero."""
        self.seconds = 0.0
        self.is_running = False
        self._since = 0.0
        self._thread = get_ident()

    def running(self, is_running: bool = True) -> "_Interval":
        """Let it run, or stand, for the length of a `with` block."""
        return _Interval(self, is_running)

    def time(self, function: Callable[..., T], /, *arguments: object, **options: object) -> T:
        """Let it run for one call of the user's code.

        This must stay short. To enter a handler far into a function, CPython makes an integer, and
        it tries that for ever if the day has used up the memory.
        """
        with self.running():
            return function(*arguments, **options)

    def switch(self, is_running: bool) -> None:
        """Start or stop it."""
        if get_ident() == self._thread:
            now = perf_counter()
            if self.is_running:
                self.seconds += now - self._since
            self._since = now
            self.is_running = is_running


class _Interval:
    """The user's code always runs in such a block, so `__exit__` sees a MemoryError first."""

    def __init__(self, watch: Stopwatch, is_running: bool) -> None:
        self._watch = watch
        self._during = is_running
        self._before = watch.is_running

    def __enter__(self) -> None:
        self._watch.switch(self._during)

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        if kind is MemoryError:
            _reserve.clear()
        self._watch.switch(self._before)


stopwatch = Stopwatch()


@contextmanager
def imports_untimed(on_import: Callable[[str], None]) -> Iterator[None]:
    """Stop the stopwatch for each import. The loader of the user's modules starts it again.

    `on_import` gets each module that the user's code imports and that could be imported ahead,
    which it cannot once the day has set a variable that the module may read.
    """
    variables = dict(os.environ)

    def untimed(name: str, load: Callable[[], Any]) -> Any:
        is_users = stopwatch.is_running
        with stopwatch.running(False):
            is_repeatable = is_users and os.environ == variables
            module = load()
            if is_repeatable:
                variables.update(os.environ)  # A package may set some for itself.
                on_import(name)
            return module

    with around_imports(untimed):
        yield
