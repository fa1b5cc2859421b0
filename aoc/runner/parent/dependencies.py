"""The files that a run's answers depend on: those that its calls have read."""

from collections.abc import Callable
from pathlib import Path

from aoc.base.files import file_version
from aoc.runner.call_folder import CallFolder
from aoc.runner.journal import FileRead, FileWritten, ProgramStarted

_OUTDATED = -1
"""A version that no file has, which stands for one that is known to have been replaced."""


class Dependencies:
    """Collects the files that calls read, from the notes that `opened_files.py` writes.

    A file is tracked from when it was first read. One that a call may have written is tracked from
    the end of that call, so that only a later change counts as a save.
    """

    def __init__(self) -> None:
        self._call: CallFolder | None = None
        self._notes_taken = 0
        self._read: dict[Path, int | None] = {}
        self._written: set[Path] = set()
        self._has_started_program = False
        self._new: set[Path] = set()
        """The files that were new whenever they were read. Compiled code may be writing them."""
        self._is_call_running = False

    def follow(self, call: CallFolder) -> None:
        """Start tracking a call. The previous call must have ended, and its folder must exist."""
        self.end_call(await_exit=lambda: None)
        self._call = call
        self._notes_taken = 0
        self._is_call_running = True

    def end_call(self, await_exit: Callable[[], None]) -> None:
        """Record the version of each file that the call may have written, after `await_exit`."""
        if self._maybe_written():
            await_exit()
            self._read |= {path: file_version(path) for path in self._maybe_written()}
        self._written = set()
        self._has_started_program = False
        self._is_call_running = False

    def versions(self) -> dict[Path, int | None]:
        """Return the version of each file as it was read, with None for a missing file."""
        days_writes = self._maybe_written()
        if self._is_call_running:
            days_writes |= self._new
        return {path: version for path, version in self._read.items() if path not in days_writes}

    def changed_file(self) -> Path | None:
        """Return a file that has changed since it was read, or None."""
        changed = [
            path for path, version in self.versions().items() if file_version(path) != version
        ]
        # A call notes a write before it makes it, so checking again separates that from a save.
        unwritten = self.versions()
        return next((path for path in changed if path in unwritten), None)

    def _maybe_written(self) -> set[Path]:
        """Process any new notes, and return the files read that the call may also have written."""
        notes = self._call.journal.notes() if self._call else []
        for note in notes[self._notes_taken :]:
            self._take(note)
        self._notes_taken = len(notes)
        written = self._written & self._read.keys()
        if self._has_started_program:  # Another program may rewrite any data file unseen.
            written |= {path for path in self._read if path.suffix != ".py"}
        return written

    def _take(self, note: object) -> None:
        """Track a journal note. A file read at two versions is outdated, unless it is new."""
        if isinstance(note, FileRead):
            path = Path(note.path)
            if note.is_new and (path in self._new or path not in self._read):
                self._new.add(path)
                self._read[path] = note.version
            elif self._read.setdefault(path, note.version) != note.version:
                self._read[path] = _OUTDATED
        elif isinstance(note, FileWritten):
            self._written.add(Path(note.path))
        elif isinstance(note, ProgramStarted):
            self._has_started_program = True
