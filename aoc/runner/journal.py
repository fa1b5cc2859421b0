"""A file in which every process of a day notes what the day did. The file outlives a crash."""

import io
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar, get_args

from aoc.runner.records import Decoder, encode

OUTDATED = -1
"""A version that no file has, which stands for one that is known to have been replaced."""


class FileRead(NamedTuple):
    """The day opened one of the user's files. A file that it sought in vain has no version."""

    path: str
    version: int | None
    is_new: bool = False
    """This data file was written during the call: by a save, or by the day's compiled code."""


class FileWritten(NamedTuple):
    """The day is about to write one of the user's files or, if that is not certain, it may."""

    path: str
    is_certain: bool


class ProgramStarted(NamedTuple):
    """The day started another program."""


class Imported(NamedTuple):
    """The day imported an installed module, which later calls can have imported ahead."""

    module: str


class TextRead(NamedTuple):
    """The day read the call's text."""

    way: str
    """The path of a file, or "aocd", "stdin" or "command"."""


class Submitted(NamedTuple):
    """A script gave its answer to a function that would have submitted it."""

    part: int
    text: str | None
    unfit: str | None


class TextPlaced(NamedTuple):
    """We put the call's text in this file of a script's copy."""

    path: str
    had_newline: bool | None
    """Whether the file had ended in a newline, or None if there was no such file."""
    held_input: bool
    """Whether the file was the user's own copy of their input."""


class FileSought(NamedTuple):
    """A script looked for a file that does not have the call's text."""

    path: str
    found: Literal["input", "other", "missing"]


class FolderWanted(NamedTuple):
    """A script named a file as if this were its working directory."""

    path: str


Note = (
    FileRead
    | FileWritten
    | ProgramStarted
    | Imported
    | TextRead
    | Submitted
    | TextPlaced
    | FileSought
    | FolderWanted
)
N = TypeVar("N", bound=Note)

_NOTES = Decoder[Note](get_args(Note))


class Journal:
    """The notes of one call, in the order in which they were made."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._read_so_far: tuple[list[Note], int] = [], 0
        """The notes and their size in bytes. One value keeps the two in step among threads."""

    def add(self, note: Note) -> None:
        """Append the note."""
        # A process that outlives its call finds the folder gone.
        with suppress(FileNotFoundError), io.FileIO(self._path, "a") as file:
            file.write(encode(note))

    def notes(self) -> list[Note]:
        """Every note so far."""
        notes, size = self._read_so_far
        with suppress(FileNotFoundError), self._path.open("rb") as file:
            file.seek(size)
            lines, line_end, _ = file.read().rpartition(b"\n")  # The rest is being written.
            if line_end:
                notes = [*notes, *_NOTES.records(lines.splitlines())]
                self._read_so_far = notes, size + len(lines) + 1
        return notes

    def notes_of(self, kind: type[N]) -> list[N]:
        """The notes of that class."""
        return [note for note in self.notes() if isinstance(note, kind)]
