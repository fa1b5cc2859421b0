"""From a job to its answers: as many calls as that takes, each in a process of its own."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from itertools import count
from math import inf
from typing import TYPE_CHECKING, NamedTuple

from aoc.base.errors import Failure, Interrupted, WrongCall
from aoc.runner.analysis.recognition import is_script
from aoc.runner.call_folder import CallFolder
from aoc.runner.job import Answer, Job, Reply
from aoc.runner.parent.dependencies import Dependencies
from aoc.runner.parent.server_process import ServerProcess, start_server
from aoc.runner.parent.worker_process import Ending, WorkerProcess
from aoc.runner.stack import with_stack

if TYPE_CHECKING:
    from aoc.picture import Picture
    from aoc.runner.parent.script_attempts import Attempt, Scripts


class CallProgress(NamedTuple):
    """How far a call has come."""

    part: int
    seconds: float
    has_keyboard: bool
    """The day has asked for it, so nobody else may read a key or paint on the screen."""
    is_silent: bool
    """Nothing that the day prints is shown."""


Tick = Callable[[CallProgress], None]
"""Called often while a part runs, and just before the day gets the keyboard. It may raise."""
Show = Callable[[str], None]
"""Takes what a day prints, as it comes."""


class Runner:
    """It makes one call at a time, in the interpreter `python` or else in ours."""

    def __init__(self, python: str | None = None) -> None:
        self._python, self._numbers = python, count()
        self._server: ServerProcess | None = None
        self._worker: WorkerProcess | None = None
        self.dependencies = Dependencies()
        """Those of all its calls, since this was last set."""

    def close(self) -> None:
        """End every process, and delete the temporary files."""
        try:
            if self._worker:
                self._worker.close()
        finally:
            if self._server:
                self._server.close()

    def answers(
        self, job: Job, timeout: float | None, tick: Tick, show: Show | None = None
    ) -> Iterator[Answer]:
        """An answer for each part, as soon as it is known. One part's failure spares the next.

        A worker runs only while it is waited for, so time at a prompt of ours does not count.
        With no `show`, the day prints straight to the terminal.
        """
        if is_script(job.program):
            yield from self._scripts.answers(job, partial(self._attempt, timeout, tick, show))
            return
        pending, left = list(job.parts), timeout or inf
        worker = None
        while pending and left > 0:
            if not (worker and worker.has_more):
                worker = self._start(job._replace(parts=tuple(pending)), show)
            outcome = self._next_reply(worker, left, partial(_report, tick, worker, pending[0]))
            answer = _answer(outcome, worker, pending.pop(0), timeout)
            left = 0 if answer.is_late else max(left - worker.seconds, 1e-3)
            yield answer
        for part in pending:
            yield Answer(part, error=f"Part {part} was not run, since the part before timed out.")

    def answers_in_place(self, job: Job, *, raises: bool) -> Iterator[Answer]:
        """The same from our own process, for a debugger's sake. See `in_place.py`."""
        from aoc.runner.in_place import answers_in_place

        pending = list(job.parts)
        while pending:
            _, call = self._new_call(job._replace(parts=tuple(pending)))
            for answer in answers_in_place(call, raises=raises):
                del pending[0]
                yield answer

    def pictures(self, job: Job) -> Iterator["Picture"]:
        """What the day's `show` draws for the job's first part."""
        worker = self._start(job._replace(wants_pictures=True))
        while isinstance(outcome := worker.next_reply(), Reply) and outcome.has_more:
            yield outcome.value
        if last := _answer(outcome, worker, job.parts[0], None):
            raise (WrongCall if last.is_wrong_call else Failure)(last.error)

    @cached_property
    def _scripts(self) -> "Scripts":
        from aoc.runner.parent.script_attempts import Scripts

        return Scripts()

    def _attempt(self, timeout: float | None, tick: Tick, show: Show | None, job: Job) -> "Attempt":
        from aoc.runner.parent.script_attempts import Attempt
        from aoc.runner.parent.script_output import ScriptOutput

        server, call = self._new_call(job)
        output = ScriptOutput(job.echo_scripts and not job.is_silent, call.as_users, show)
        part = job.parts[0]
        worker = self._worker = WorkerProcess(server, call, output)
        try:
            outcome = self._next_reply(worker, timeout or inf, partial(_report, tick, worker, part))
            run = _answer(outcome, worker, part, timeout)
        except BaseException:
            output.show()
            raise
        worker.close()
        output.end()
        run = run._replace(error=run.error and call.as_users(run.error))
        return Attempt(call, run, output)

    def _next_reply(
        self, worker: WorkerProcess, limit: float, tick: Callable[[], None]
    ) -> Reply | Ending:
        try:
            return worker.next_reply(limit, tick)
        finally:
            if not worker.has_more:
                self.dependencies.end_call(worker.close)

    def _start(self, job: Job, show: Show | None = None) -> WorkerProcess:
        server, call = self._new_call(job._replace(is_spooled=show is not None))
        self._worker = WorkerProcess(server, call, show=show)
        return self._worker

    def _new_call(self, job: Job) -> tuple[ServerProcess, CallFolder]:
        """A call in place needs the server too, which deletes the text if we are killed."""
        if self._worker:
            self._worker.close()
        if not self._server or self._server.is_closed:
            self._server = start_server(self._python)
        call = CallFolder(self._server.folder / str(next(self._numbers)))
        call.create(job)
        self.dependencies.follow(call)
        return self._server, call


def _report(tick: Tick, worker: WorkerProcess, part: int) -> None:
    tick(CallProgress(part, worker.seconds, worker.has_keyboard, worker.call.job.is_silent))


def _answer(
    outcome: Reply | Ending, worker: WorkerProcess, part: int, timeout: float | None
) -> Answer:
    """The worker's own answer or, where it gave none, one that says how it ended."""
    if isinstance(outcome, Reply):
        answer: Answer = outcome.value
        return answer
    path, frames = worker.call.job.program.path, outcome.frames
    where = "" if worker.call.job.script or worker.call.job.wants_pictures else f" in part {part}"
    if outcome.cause == "interrupt":
        raise Interrupted(with_stack(f"Interrupted{where}", frames), outcome.profile)
    if outcome.cause == "timeout":
        fault = with_stack(f"{path} timed out after {timeout:g} s{where}", frames)
    else:
        place = f"{frames[-1][0]}, line {frames[-1][1]}," if frames else path
        fault = f"{place} crashed{where} with {outcome.status}."
    return Answer(
        part,
        seconds=worker.seconds,
        error=fault,
        is_late=outcome.cause == "timeout",
        profile=outcome.profile,
    )
