"""The files that a run's answers depend on: those that its calls read, less those they wrote."""

from collections.abc import Callable
from pathlib import Path

from aoc.base.files import file_version
from aoc.runner.call_folder import CallFolder
from aoc.runner.journal import OUTDATED, FileRead, FileWritten, Note, ProgramStarted


class Dependencies:
    """Gathers the files from the journal of each call, which `opened_files.py` writes.

    Some files the day may have written in a way that we cannot see. A change to one of those is
    the day's while a call runs, and a save at any other time.
    """

    def __init__(self) -> None:
        self._call: CallFolder | None = None
        self._notes_taken = 0
        self._is_call_running = False
        self._read: dict[Path, int | None] = {}
        self._written: set[Path] = set()
        self._maybe_written: set[Path] = set()
        self._new: set[Path] = set()
        """The files that were new whenever they were read. Compiled code may be writing them."""

    def follow(self, call: CallFolder) -> None:
        """Go on to the next call. The one before must have ended, and its folder still be there."""
        self._catch_up()
        self._call = call
        self._notes_taken = 0
        self._is_call_running = True

    def end_call(self, await_exit: Callable[[], None]) -> None:
        """Once the worker has exited, record the version of each file that it may have written."""
        self._catch_up()
        if self._maybe_written:
            await_exit()
            self._catch_up()
            self._read |= {path: file_version(path) for path in self._maybe_written}
        self._is_call_running = False

    def versions(self) -> dict[Path, int | None]:
        """Each file with the version that was read. None is for one that was sought in vain."""
        self._catch_up()
        own = self._written
        if self._is_call_running:
            own = own | self._maybe_written | self._new
        return {path: version for path, version in self._read.items() if path not in own}

    @property
    def has_written(self) -> bool:
        """Whether any of the calls has written a file."""
        self._catch_up()
        return bool(self._written)

    def changed_file(self) -> Path | None:
        """A file that is no longer as it was read, if there is one."""
        changed = [path for path, read in self.versions().items() if file_version(path) != read]
        # A call notes a write before it makes it, so a second look tells that from a save.
        unwritten = self.versions()
        return next((path for path in changed if path in unwritten), None)

    def _catch_up(self) -> None:
        notes = self._call.journal.notes() if self._call else []
        for note in notes[self._notes_taken :]:
            self._take(note)
        self._notes_taken = len(notes)

    def _take(self, note: Note) -> None:
        if isinstance(note, FileRead):
            self._take_read(Path(note.path), note.version, is_new=note.is_new)
        elif isinstance(note, FileWritten) and note.is_certain:
            self._written.add(Path(note.path))
        elif isinstance(note, FileWritten):
            self._maybe_written.add(Path(note.path))
        elif isinstance(note, ProgramStarted):  # We cannot see into it, and it may rewrite data.
            self._maybe_written.update(path for path in self._read if path.suffix != ".py")

    def _take_read(self, path: Path, version: int | None, *, is_new: bool) -> None:
        if is_new and (path in self._new or path not in self._read):
            self._new.add(path)
            self._read[path] = version
            return
        self._new.discard(path)
        if self._read.setdefault(path, version) != version:
            self._read[path] = OUTDATED
