"""Noticing when the user saves a file that a run depends on.

Those are a handful, so they are polled. That also sees through links and shared folders.
"""

import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from aoc.base.files import file_version

_QUIET_SECONDS = 0.003
"""How long the files must rest before a save counts as over."""

_Stamp = tuple[int, ...] | None


class FileWatcher:
    """Watches the `paths` for any save, and the files that the run has `read` for a new version."""

    def __init__(
        self, paths: Iterable[Path], read: Callable[[], Mapping[Path, int | None]] = dict
    ) -> None:
        self._stamps = _stamps(paths)
        self._read = read
        self._as_read: dict[Path, tuple[_Stamp, int | None]] = {}
        """The stamp with which a file was last found to have that version."""
        self._had_new_version = False
        """A save that rewrites the same text has cancelled the run all the same."""

    @property
    def has_changed(self) -> bool:
        """Whether any of the files has been saved since it was first watched or read."""
        self._had_new_version = self._had_new_version or self._has_new_version()
        return self._had_new_version or _stamps(self._stamps) != self._stamps

    def _has_new_version(self) -> bool:
        for path, version in self._read().items():
            seen = _stamp(path), version
            if self._as_read.get(path) != seen:
                if file_version(path) == version:
                    self._as_read[path] = seen
                elif path in self._read():  # By now the run may have written it itself.
                    return True
        return False

    def overlook(self, path: Path) -> None:
        """Take the file as it is now for unchanged, since we have written it ourselves."""
        self._stamps[path] = _stamp(path)

    def settle(self) -> None:
        """Wait for the end of a save, which an editor makes in several steps."""
        paths = [*self._stamps, *self._read()]
        while True:
            before = _stamps(paths)
            time.sleep(_QUIET_SECONDS)
            if _stamps(paths) == before:
                return


def _stamps(paths: Iterable[Path]) -> dict[Path, _Stamp]:
    return {path: _stamp(path) for path in paths}


def _stamp(path: Path) -> _Stamp:
    with suppress(OSError):
        status = path.stat()
        return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
    return None
