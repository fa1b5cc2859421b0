"""A call's temporary folder, through which every process of the day learns of the call."""

import os
import pickle
from collections.abc import Callable
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from aoc.base.errors import Failure
from aoc.base.solving import folder_of_call
from aoc.runner.job import Job
from aoc.runner.journal import Journal, TextPlaced, TextRead

if TYPE_CHECKING:
    from aoc.runner.scripts.scratch_copy import ScratchCopy


class CallFolder:
    """The folder holds the job, and a journal of what the day did."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.journal = Journal(path / "journal")
        self.stack = path / "stack"
        """Where faulthandler writes the frames of a day that crashes or is stuck."""
        self.spool = path / "spool"
        """Where the day prints, if its job says so."""

    @staticmethod
    def current() -> "CallFolder | None":
        """The call that this process belongs to, or None outside a day."""
        path = folder_of_call()
        if path is None:
            return None
        if not path:
            # This stops the preloading of a package that wants the text, so each call imports it.
            raise Failure("No call has started yet, so there is no text to solve.")
        return _folder_at(path)

    def create(self, job: Job) -> None:
        """Make the folder, with the job in it."""
        self.job = job
        self.path.mkdir()
        with (self.path / "job").open("wb") as file:
            pickler = pickle.Pickler(file)
            pickler.dispatch_table = {type(self.path): _reduce_path}
            pickler.dump(job)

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
        """The text as a file, which is there only if the day is a script."""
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
        return Path(os.path.expanduser("~"))  # noqa: PTH111  Path.home() can raise.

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

    def written_files(self) -> dict[Path, Path]:
        """The files that a script has written in its copy, each under the user's path for it."""
        ours = {os.path.realpath(note.path) for note in self.journal.notes_of(TextPlaced)}
        written = self.copy.written_files(self.started_at)
        return {self.copy.real_path(path): path for path in written if str(path) not in ours}

    def read_text(self) -> str:
        """The call's text, for a day that asks for it."""
        self.journal.add(TextRead("aocd"))
        return self.job.input.text


def _reduce_path(path: Path) -> tuple[Callable[[str], Path], tuple[str]]:
    """Python 3.13 pickles a path by a private module, which a `--python` of 3.11 or 3.12 lacks."""
    return _restore_path, (str(path),)


def _restore_path(text: str) -> Path:
    return Path(text)


@lru_cache(maxsize=1)
def _folder_at(path: str) -> CallFolder:
    return CallFolder(Path(path))
