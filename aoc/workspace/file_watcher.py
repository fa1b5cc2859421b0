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
    """Watches the `paths`, and each file that the run has `read` so far, by its version then."""

    def __init__(
        self, paths: Iterable[Path], read: Callable[[], Mapping[Path, int | None]] = dict
    ) -> None:
        self._stamps, self._read = _stamps(paths), read
        self._always = set(self._stamps)

    @property
    def has_changed(self) -> bool:
        """Whether any of the files has been saved since it was first watched or read."""
        for path, version in self._read().items():
            if path not in self._stamps:
                stamp = _stamp(path)
                self._stamps[path] = stamp if file_version(path) == version else ()
        changed = {path for path, stamp in self._stamps.items() if _stamp(path) != stamp}
        # By now the run may have written one of them itself, which is no save.
        return bool(changed) and not changed.isdisjoint([*self._always, *self._read()])

    def overlook(self, path: Path) -> None:
        """Take the file as it is now for unchanged, since we have written it ourselves."""
        self._stamps[path] = _stamp(path)

    def settle(self) -> None:
        """Wait for the end of a save, which an editor makes in several steps."""
        paths, before = [*self._always, *self._read()], None
        while before != (before := _stamps(paths)):
            time.sleep(_QUIET_SECONDS)


def _stamps(paths: Iterable[Path]) -> dict[Path, _Stamp]:
    return {path: _stamp(path) for path in paths}


def _stamp(path: Path) -> _Stamp:
    with suppress(OSError):
        status = path.stat()
        return status.st_mtime_ns, status.st_size, status.st_ino
    return None
