"""Noticing when the user saves a file that a day depends on."""

from pathlib import Path
from threading import Event, Thread
from typing import Self

from aoc.base.errors import Failure
from aoc.workspace.days import Day

_QUIET_MS = 5
"""How long the files must rest before a save counts as over."""


class FileWatcher:
    """Any Python file of the workspace counts, as do the day's examples and its input."""

    def __init__(self, day: Day) -> None:
        self._day = day
        self._saved, self._ready, self._stop = Event(), Event(), Event()
        self._thread = Thread(target=self._watch, daemon=True)
        self._fault: OSError | None = None

    def __enter__(self) -> Self:
        self._thread.start()
        self._ready.wait()  # So that no save during the first run is missed.
        return self

    def __exit__(self, *_: object) -> None:
        self._stop.set()
        self._thread.join()

    @property
    def is_pending(self) -> bool:
        return self._saved.is_set()

    def wait(self) -> None:
        while not self._saved.wait(0.5):  # On Windows, Ctrl-C cannot break into a wait.
            if not self._thread.is_alive():
                raise Failure(f"The files cannot be watched: {self._fault}")
        self._saved.clear()

    def _watch(self) -> None:
        from watchfiles._rust_notify import WatchfilesRustInternalError

        try:
            while not self._stop.is_set():
                try:
                    self._watch_until_stopped()
                except WatchfilesRustInternalError:
                    # It gives up at a name that is not UTF-8, and a save may be lost with that.
                    self._saved.set()
                    self._stop.wait(0.05)
        except OSError as error:
            self._fault = error
        finally:
            self._ready.set()

    def _watch_until_stopped(self) -> None:
        from watchfiles import DefaultFilter, watch

        day, home = self._day, self._day.home
        named = [day.path, day.examples_path, home.input_path(day.puzzle)]
        helpers = [*day.path.parent.glob("*.py"), *home.root.glob("*.py")]
        # A linked file changes where it really is.
        files = {*named, *(path.resolve() for path in named + helpers)}
        folders = {path.parent for path in files if not path.is_relative_to(home.root)}
        is_users = DefaultFilter(ignore_dirs=[*DefaultFilter.ignore_dirs, "site-packages"])
        for changes in watch(
            *filter(Path.exists, {home.root, home.days_folder.resolve(), *folders}),
            watch_filter=lambda change, path: (
                Path(path) in files or (path.endswith(".py") and is_users(change, path))
            ),
            step=_QUIET_MS,
            stop_event=self._stop,
            rust_timeout=50,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        ):
            self._ready.set()
            if changes:
                self._saved.set()
