"""The log of all that a day printed, for when the screen shows only some of it."""

from pathlib import Path

from aoc.base.errors import Failure
from aoc.workspace.ignore import hide_folder_from_git

_LIMIT = 100_000_000
"""The characters that are kept. A print in an endless loop must not fill the disk."""
_MOST_PENDING = 1 << 20


class OutputLog:
    """A log file that is written only on request, or once much output is waiting."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.size = 0
        self.lines = 0
        self._pending: list[str] = []
        self._has_file = False
        self._has_failed = False

    @property
    def is_cut_short(self) -> bool:
        """Return whether more was printed than the file keeps."""
        return self.size > _LIMIT

    def add(self, text: str) -> None:
        """Add text that the day printed."""
        if self.size < _LIMIT and not self._has_failed:
            self._pending.append(text[: _LIMIT - self.size])
        self.size += len(text)
        self.lines += text.count("\n")
        if self._has_file or self.size > _MOST_PENDING:
            self.save()

    def save(self) -> bool:
        """Write the pending text to the file, and return whether every write has succeeded."""
        text = "".join(self._pending)
        self._pending = []
        if text:
            try:
                if not self._has_file:
                    hide_folder_from_git(self.path.parent)
                with self.path.open("a" if self._has_file else "w", encoding="utf-8") as file:
                    file.write(text)
                self._has_file = True
            except (Failure, OSError):  # The day's answer matters more than its prints.
                self._has_failed = True
        return not self._has_failed
