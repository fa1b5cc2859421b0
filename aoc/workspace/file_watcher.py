"""Noticing when the user saves a file that a run depends on.

Those are a handful, so they are polled. That also sees through links and shared folders.
"""

import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from aoc.base.errors import Failure
from aoc.base.files import checksum, read_text
from aoc.workspace.days import Day

_QUIET_SECONDS = 0.003
"""How long the files must rest before a save counts as over."""

_Stamp = tuple[int, ...] | None


class FileWatcher:
    """It watches the day, its examples and its input, and each file that the run has loaded."""

    def __init__(self, day: Day) -> None:
        paths = *day.paths, day.examples_path, day.input_path
        self._stamps = _stamps(paths)

    def add(self, code: Iterable[tuple[str, int]]) -> None:
        """Watch these files too. One that no longer has the checksum given has been saved."""
        for name, loaded in code:
            if (path := Path(name)) not in self._stamps:
                stamp, self._stamps[path] = _stamp(path), ()
                with suppress(Failure, OSError):
                    self._stamps[path] = stamp if checksum(read_text(path)) == loaded else ()

    @property
    def has_changed(self) -> bool:
        """Whether any of the files has been saved since it was first watched."""
        return _stamps(self._stamps) != self._stamps

    def settle(self) -> None:
        """Wait for the end of a save, which an editor makes in several steps."""
        before = None
        while before != (before := _stamps(self._stamps)):
            time.sleep(_QUIET_SECONDS)


def _stamps(paths: Iterable[Path]) -> dict[Path, _Stamp]:
    return {path: _stamp(path) for path in paths}


def _stamp(path: Path) -> _Stamp:
    with suppress(OSError):
        status = path.stat()
        return status.st_mtime_ns, status.st_size, status.st_ino
    return None
