"""A call's temporary folder, from which every process of the day reads the job."""

import pickle
from functools import cached_property, lru_cache
from pathlib import Path

from aoc.base.errors import Failure
from aoc.base.solving import folder_of_call
from aoc.runner.job import Answer, Job
from aoc.runner.journal import Journal, Submitted, TextRead


class CallFolder:
    """The folder of one call. It holds the job, and a journal of what the day did."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.journal = Journal(path / "journal")
        self.stack = path / "stack"
        """Where faulthandler writes the frames of a day that crashes or is stuck."""
        self.spool = path / "spool"
        """The file that the day prints to, if the job's `prints` is "spool"."""

    @staticmethod
    def current() -> "CallFolder | None":
        """Return the call that this process belongs to, or None outside a day."""
        path = folder_of_call()
        if path is None:
            return None
        if not path:
            # This stops the preloading of a package that wants the text, so each call imports it.
            raise Failure("No call has started yet, so there is no text to solve.")
        return folder_at(path)

    def create(self, job: Job) -> None:
        """Create the folder and write the job into it."""
        self.job = job
        self.path.mkdir()
        with (self.path / "job").open("wb") as file:
            pickler = pickle.Pickler(file)
            # Python 3.13 pickles a path by a private module, which an older `--python` lacks.
            pickler.dispatch_table = {type(self.path): lambda path: (_restore_path, (str(path),))}
            pickler.dump(job)

    @cached_property
    def job(self) -> Job:
        """Read the job from the folder."""
        job: Job = pickle.loads((self.path / "job").read_bytes())
        return job

    @property
    def started_at(self) -> int:
        """Return the call's start in nanoseconds, by the file clock, which lags the system's."""
        return (self.path / "job").stat().st_mtime_ns

    def local_path(self, real: Path) -> Path:
        """Return the path at which the call finds a user's file: in the temporary copy, if any."""
        return self.job.copy.path_of(real) if self.job.copy else real

    def real_path(self, local: Path) -> Path:
        """Convert a path in the call's temporary copy, if it has one, to the user's real path."""
        return self.job.copy.real_path(local) if self.job.copy else local

    def read_text(self) -> str:
        """Return the call's text, and note that the day has asked for it."""
        self.journal.add(TextRead("function"))
        return self.job.input.text

    def take_answer(self, value: object, part: int | None) -> bool:
        """Record an answer that a program submits. Return False if the day is not a program."""
        if self.job.is_program:
            answer = Answer.of(part or 1, value)
            self.journal.add(Submitted(part, answer.text, answer.unfit))
        return self.job.is_program


@lru_cache(maxsize=1)
def folder_at(path: str) -> CallFolder:
    """Return the CallFolder at a path. It is cached, so that a process reads its job only once."""
    return CallFolder(Path(path))


def _restore_path(text: str) -> Path:
    return Path(text)
