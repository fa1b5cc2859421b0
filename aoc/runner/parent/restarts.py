"""Starting a job again in a temporary copy, once the guard has stopped one of its calls."""

from collections.abc import Callable
from pathlib import Path

from aoc.base.errors import Failure
from aoc.runner.call_folder import CallFolder
from aoc.runner.job import Job, Program, TemporaryCopy
from aoc.runner.journal import Tripped


class Restarts:
    """Remembers the days that have tripped the guard, whose later jobs start in the copy."""

    def __init__(self, make_copy: Callable[[Program], TemporaryCopy]) -> None:
        self._make_copy = make_copy
        self._tripped: set[Path] = set()
        self._note: str | None = None

    def first_try(self, job: Job) -> Job:
        """Return the job for the first call, with a temporary copy if the day needed one before."""
        if job.guard != "off" and job.program.path in self._tripped:
            try:
                return job._replace(copy=self._make_copy(job.program))
            except Failure:  # The day may no longer need a copy.
                self._tripped.remove(job.program.path)
        return job

    def next_try(self, job: Job, call: CallFolder) -> Job | None:
        """Return the job to start again with, or None if the guard has not stopped the call."""
        trips = [] if job.guard == "off" else call.journal.notes_of(Tripped)
        if not trips:
            return None
        action, is_slowed = trips[0]
        try:
            copy = self._make_copy(job.program)
        except Failure as error:
            if is_slowed:
                return job._replace(guard="full")
            raise Failure(
                f"{job.program.name} {action}, so it can solve this text only in a temporary "
                f"copy. But {error}"
            ) from None
        self._note = (
            f"{job.program.path.name} {action}, so it ran again in a temporary copy, "
            "with an empty home folder."
        )
        if is_slowed:
            return job._replace(copy=copy, guard="light")
        self._tripped.add(job.program.path)
        return job._replace(copy=copy)

    def take_note(self) -> str | None:
        """Return and clear the message about the last restart, which explains repeated output."""
        note = self._note
        self._note = None
        return note
