"""A call's temporary folder, through which every process of the day learns of the call."""

import io
import json
import os
import pickle
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from aoc.base.errors import Failure
from aoc.base.solving import SOURCE_VARIABLE
from aoc.runner.job import Job

if TYPE_CHECKING:
    from aoc.runner.scripts.scratch_copy import ScratchCopy

CALL_VARIABLE = "AOC_CALL"

Event = Literal[
    "opened",
    "wrote",
    "may write",
    "ran program",
    "imported",
    "read",
    "submitted",
    "placed",
    "tried",
    "folder",
]
"""The first three say what the day did with a file of the user's.

Then it started a program, imported a package, read its text, or gave an answer. The last three are
a script's: we put its text in a file, it looked for some other file, or it named a file as if from
another folder.
"""


class CallFolder:
    """It holds the job, and a journal of what the day did, which outlives a crash."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.stack = path / "stack"
        """Where faulthandler writes the frames of a day that crashes or is stuck."""
        self.spool = path / "spool"
        """Where the day prints, if its job says so."""
        self._journal: tuple[list[list[Any]], int] = [], 0
        """The events that have been read, and how many bytes they took."""

    @staticmethod
    def current() -> "CallFolder | None":
        """The call that this process belongs to, or None outside a day."""
        if SOURCE_VARIABLE not in os.environ:
            return None
        if CALL_VARIABLE not in os.environ:
            # This stops the preloading of a package that wants the text, so each call imports it.
            raise Failure("No call has started yet, so there is no text to solve.")
        return _folder_at(os.environ[CALL_VARIABLE])

    def create(self, job: Job) -> None:
        """Make the folder, with the job in it."""
        self.job = job
        self.path.mkdir()
        (self.path / "job").write_bytes(pickle.dumps(job))

    @cached_property
    def job(self) -> Job:
        """What the call is to do."""
        job: Job = pickle.loads((self.path / "job").read_bytes())
        return job

    @cached_property
    def started_at(self) -> int:
        """In nanoseconds, by the clock that dates files, which lags behind the system's own."""
        return (self.path / "job").stat().st_mtime_ns

    @property
    def script_input(self) -> Path:
        """The text as a file. It is there only if the day is a script."""
        return self.path / "text" / Path(self.job.program.script_input).name

    @cached_property
    def copy(self) -> "ScratchCopy":
        """The scratch copy in which a script runs."""
        from aoc.runner.scripts.scratch_copy import ScratchCopy

        inputs = self.job.script.inputs if self.job.script else ()
        folders = [self.job.program.root, *(path.parent for path in inputs)]
        folders += self.home_folder, self.temporary_folder, Path("/tmp")
        return ScratchCopy(self.path / "copy", folders)

    @property
    def home_folder(self) -> Path:
        """The one that this process sees, which in a running script is the copy's."""
        return Path(os.path.expanduser("~"))  # noqa: PTH111  It never raises.

    @property
    def temporary_folder(self) -> Path:
        """The system's own, which holds the folder of each server, and so of each call."""
        return self.path.parents[1]

    @property
    def program_path(self) -> Path:
        """The file that is run, which for a script is in its copy."""
        path = self.job.program.path
        return self.copy.path_of(path) if self.job.script else path

    def as_users(self, text: str) -> str:
        """The text with the user's own paths, in place of those of a script's copy."""
        return self.copy.as_users(text) if self.job.script else text

    def read_text(self) -> str:
        """The call's text, for a day that asks for it."""
        self.note("read")
        return self.job.text

    def note(self, event: Event, *details: object) -> None:
        """Add a line to the journal."""
        # A process that outlives its call finds the folder gone.
        with suppress(FileNotFoundError), io.FileIO(self.path / "journal", "a") as journal:
            journal.write(f"{json.dumps([event, *details])}\n".encode())

    def notes(self, event: Event) -> list[Any]:
        """The details of each such event, as a tuple."""
        return [tuple(details) for kind, *details in self.journal() if kind == event]

    def journal(self) -> list[list[Any]]:
        """Every event so far, each followed by its details."""
        known, offset = self._journal
        with suppress(FileNotFoundError), (self.path / "journal").open("rb") as journal:
            journal.seek(offset)
            lines, line_end, _ = journal.read().rpartition(b"\n")  # The rest is being written.
            if line_end:
                known = [*known, *_parsed(lines)]
                self._journal = known, offset + len(lines) + 1
        return known


def _parsed(lines: bytes) -> Iterator[list[Any]]:
    for line in lines.splitlines():
        with suppress(ValueError):  # Its writer was killed.
            yield json.loads(line)


@lru_cache(maxsize=1)
def _folder_at(path: str) -> CallFolder:
    return CallFolder(Path(path))
