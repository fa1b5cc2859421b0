"""Notices when the user changes a file that a run depends on.

There are few such files, so they are polled. Polling also works through links and shared folders.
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
    """Watches the content of the `paths`, and of the files that the run has `read`."""

    def __init__(
        self, paths: Iterable[Path], read: Callable[[], Mapping[Path, int | None]] = dict
    ) -> None:
        self._versions = {path: file_version(path) for path in paths}
        self._read = read
        self._stamps: dict[tuple[Path, int | None], _Stamp] = {}
        """For a file and a version, the stamp at which they last matched. This saves a read."""
        self._has_changed = False

    @property
    def has_changed(self) -> bool:
        """Return whether any file's content has changed since it was first watched or read."""
        if not self._has_changed and self._any_content_differs():
            # An editor or a sync tool may empty a file, and then write the same text again.
            stamps = None
            while stamps != self._current_stamps():
                stamps = self._current_stamps()
                time.sleep(_QUIET_SECONDS)
            self._has_changed = self._any_content_differs()
        return self._has_changed

    def overlook(self, path: Path) -> None:
        """Accept the file's present content as unchanged, after aoc itself has written it."""
        self._versions[path] = file_version(path)

    def _any_content_differs(self) -> bool:
        for path, version in [*self._versions.items(), *self._read().items()]:
            stamp = _stamp(path)
            if self._stamps.get((path, version), ()) != stamp:
                if file_version(path) != version:
                    return True
                self._stamps[path, version] = stamp
        return False

    def _current_stamps(self) -> list[_Stamp]:
        return [_stamp(path) for path in [*self._versions, *self._read()]]


def _stamp(path: Path) -> _Stamp:
    with suppress(OSError):
        status = path.stat()
        return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
    return None
