"""The files that a run's answers depend on: those that its calls have read."""

from collections.abc import Callable
from pathlib import Path

from aoc.base.files import file_version
from aoc.runner.call_folder import CallFolder
from aoc.runner.journal import FileRead, FileWritten, ProgramStarted

_OUTDATED = -1
"""A version that no file has, which stands for one that is known to have been replaced."""


class Dependencies:
    """Gathers the files from the journal of each call, which `opened_files.py` writes.

    A file counts from when it was first read. One that a call may have written itself counts from
    the end of that call, so that only a later change to it is taken for a save.
    """

    def __init__(self) -> None:
        self._call: CallFolder | None = None
        self._notes_taken = 0
        self._read: dict[Path, int | None] = {}
        self._written: set[Path] = set()
        """The files that the running call may have written."""
        self._has_started_program = False
        self._new: set[Path] = set()
        """The files that were new whenever they were read. Compiled code may be writing them."""
        self._is_call_running = False

    def follow(self, call: CallFolder) -> None:
        """Go on to the next call. The one before must have ended, and its folder still be there."""
        self.end_call(lambda: None)
        self._call = call
        self._notes_taken = 0
        self._is_call_running = True

    def end_call(self, await_exit: Callable[[], None]) -> None:
        """Once the worker has exited, record the version of each file that it may have written."""
        if self._maybe_written():
            await_exit()
            self._read |= {path: file_version(path) for path in self._maybe_written()}
        self._written = set()
        self._has_started_program = False
        self._is_call_running = False

    def versions(self) -> dict[Path, int | None]:
        """Each file with the version that was read. None is for one that was sought in vain."""
        own = self._maybe_written()
        if self._is_call_running:
            own |= self._new
        return {path: version for path, version in self._read.items() if path not in own}

    def changed_file(self) -> Path | None:
        """A file that is no longer as it was read, if there is one."""
        changed = [path for path, read in self.versions().items() if file_version(path) != read]
        # A call notes a write before it makes it, so a second look tells that from a save.
        unwritten = self.versions()
        return next((path for path in changed if path in unwritten), None)

    def _maybe_written(self) -> set[Path]:
        """Return the files that were read, and that the call may have written."""
        notes = self._call.journal.notes() if self._call else []
        for note in notes[self._notes_taken :]:
            self._take(note)
        self._notes_taken = len(notes)
        own = self._written & self._read.keys()
        if self._has_started_program:  # We cannot see into it, and it may rewrite any data.
            own |= {path for path in self._read if path.suffix != ".py"}
        return own

    def _take(self, note: object) -> None:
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
