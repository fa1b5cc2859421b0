"""A file in which every process of a day notes what the day did. The file outlives a crash."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar, get_args

from aoc import system
from aoc.runner.records import Decoder, encode


class FileRead(NamedTuple):
    """The day opened one of the user's files. The version is None if the file was missing."""

    path: str
    version: int | None
    is_new: bool = False
    """This data file was written during the call: by a save, or by the day's compiled code."""


class FileWritten(NamedTuple):
    """The day may be about to write one of the user's files."""

    path: str


class ProgramStarted(NamedTuple):
    """The day started another program."""

    command: str


class Tripped(NamedTuple):
    """The guard has stopped the call."""

    action: str
    """What the day does, such as "writes graph.dot"."""
    is_slowed: bool = False


class Imported(NamedTuple):
    """The day imported an installed module, which can be preloaded for later calls."""

    module: str


class Preloaded(NamedTuple):
    """The server preloaded these modules for the call."""

    modules: list[str]


class TextRead(NamedTuple):
    """The day read the call's text."""

    way: str
    """The path of a file, or "function", "stdin", "argument" or "program"."""


class Submitted(NamedTuple):
    """A program gave an answer to a function that would have submitted it."""

    part: int | None
    text: str | None
    unfit: str | None


Note = (
    FileRead | FileWritten | ProgramStarted | Tripped | Imported | Preloaded | TextRead | Submitted
)
_Record = tuple[object, ...]
N = TypeVar("N", bound=_Record)


class Journal:
    """The notes of one call, in the order in which they were made."""

    def __init__(self, path: Path, kinds: Iterable[type[_Record]] = get_args(Note)) -> None:
        self._path = path
        self._decoder = Decoder(kinds)
        self._read_so_far: tuple[list[_Record], int] = [], 0
        """The notes and their size in bytes. One value keeps the two in step among threads."""

    def add(self, note: _Record) -> None:
        """Append a note to the file."""
        # A process that outlives its call finds the folder gone.
        with suppress(FileNotFoundError), system.open_to_append(self._path) as file:
            file.write(encode(note))

    def notes(self) -> list[_Record]:
        """Return every note so far. Only the new end of the file is read."""
        notes, size = self._read_so_far
        with suppress(FileNotFoundError), self._path.open("rb") as file:
            file.seek(size)
            lines, line_end, _ = file.read().rpartition(b"\n")  # The rest is being written.
            if line_end:
                notes = [*notes, *self._decoder.records(lines.splitlines())]
                self._read_so_far = notes, size + len(lines) + 1
        return notes

    def notes_of(self, kind: type[N]) -> list[N]:
        """Return the notes of the given class."""
        return [note for note in self.notes() if isinstance(note, kind)]
