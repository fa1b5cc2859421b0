"""Timing a part. The user's code counts, but not aoc's own, nor the import of a package."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import get_ident
from time import perf_counter
from typing import Any, TypeVar

from aoc.system.cpython import around_imports

T = TypeVar("T")

_reserve = [bytes(4 << 20)]
"""Memory that is freed after a MemoryError, so that the worker can still report the error."""


class Stopwatch:
    """Adds up elapsed time. Only the thread that last reset it can start or stop it."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        """Stop the stopwatch and set it to zero."""
        self.seconds = 0.0
        self.is_running = False
        self._since = 0.0
        self._thread = get_ident()

    def running(self, is_running: bool = True) -> "_Interval":
        """Return a context manager that runs the stopwatch, or pauses it, for a block."""
        return _Interval(self, is_running)

    def time(self, function: Callable[..., T], /, *arguments: object, **options: object) -> T:
        """Call a function of the user's with the stopwatch running, and return its result.

        This must stay short. To enter a handler far into a function, CPython allocates an integer,
        and it retries for ever if the day has used up the memory.
        """
        with self.running():
            return function(*arguments, **options)

    def switch(self, is_running: bool) -> None:
        """Start or stop the stopwatch."""
        if get_ident() == self._thread:
            now = perf_counter()
            if self.is_running:
                self.seconds += now - self._since
            self._since = now
            self.is_running = is_running


class _Interval:
    """A timed or paused block. All user code is in one, so `__exit__` sees a MemoryError first."""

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
    """Pause the stopwatch during each import. The loader of the user's modules resumes it.

    `on_import` gets each module that the user's code imports and that could be preloaded. None can
    be once the day has set an environment variable, which the module may read.
    """
    variables = dict(os.environ)

    def untimed(name: str, load: Callable[[], Any]) -> Any:
        is_from_users_code = stopwatch.is_running
        with stopwatch.running(False):
            can_preload = is_from_users_code and os.environ == variables
            module = load()
            if can_preload:
                variables.update(os.environ)  # A package may set some for itself.
                on_import(name)
            return module

    with around_imports(untimed):
        yield
