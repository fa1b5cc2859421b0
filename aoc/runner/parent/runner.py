"""From a job to its answers: as many calls as that takes, each in a process of its own."""

import sys
from collections import deque
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from itertools import count
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from aoc.base.errors import Failure, Interrupted, WrongCall
from aoc.base.terminal import escape_controls
from aoc.runner.call_folder import CallFolder
from aoc.runner.job import Answer, Fault, Job
from aoc.runner.messages import Reply
from aoc.runner.parent.dependencies import Dependencies
from aoc.runner.parent.server_process import ServerProcess, start_server
from aoc.runner.parent.worker_process import Ending, WorkerProcess
from aoc.runner.stack import with_stack
from aoc.scripts.recognition import is_script

if TYPE_CHECKING:
    from aoc.picture import Picture
    from aoc.scripts.attempts import Attempt, Scripts

_RUNS_REMEMBERED = 5
"""The last run alone may have been cut short, by a save or by a SyntaxError."""


class CallProgress(NamedTuple):
    """How far a call has come."""

    part: int
    seconds: float
    has_keyboard: bool
    """The day has asked for it, so nobody else may read a key or paint on the screen."""
    is_silent: bool
    """Nothing that the day prints is shown."""


Tick = Callable[[CallProgress], None]
"""Called before a call, often while it runs, and just before the day gets the keyboard.

A tick may raise. The terminal's modes after the first tick are those that are put back at the end.
"""
Show = Callable[[str], None]
"""Takes what a day prints, as it comes."""
Keep = Callable[[Job, dict[Path, Path]], str | None]
"""Takes the files that a script wrote, each under the user's path. It may return a line to show."""


class Runner:
    """Makes one call at a time, in the interpreter `python` or else in ours."""

    def __init__(
        self,
        python: str | None = None,
        *,
        prints_aside: bool = False,
        echo_scripts: bool = True,
        keep: Keep = lambda *_: None,
    ) -> None:
        """With `prints_aside`, days print to stderr. With `echo_scripts`, a script's lines show."""
        self._python = python
        self._prints_aside = prints_aside
        self._echo_scripts = echo_scripts
        self._keep = keep
        self._numbers = count()
        self._running_server: ServerProcess | None = None
        self._worker: WorkerProcess | None = None
        self.dependencies = Dependencies()
        """The files that the calls have depended on, since `start_run`."""
        self.has_lent_keyboard = False
        """Whether any of those calls has read the keyboard."""
        self._calls_by_run = deque([0], maxlen=_RUNS_REMEMBERED)
        self._spares_asked = 0
        """How many the server was asked for since a call began or replied. Each tick asks anew."""

    def close(self) -> None:
        """End every process, and delete the temporary files."""
        try:
            if self._worker:
                self._worker.close()
        finally:
            if self._running_server:
                self._running_server.close()

    def start_run(self) -> None:
        """Begin anew, so that the next answers do not depend on what earlier calls read."""
        self.dependencies = Dependencies()
        self.has_lent_keyboard = False
        self._calls_by_run.append(0)

    def prepare_next_run(self, most: int | None = None) -> None:
        """Have a worker ready for each call of a recent run, or for the `most` of them."""
        spares = max(self._calls_by_run)
        if most is not None:
            spares = min(spares, most)
        server = self._running_server
        if spares > self._spares_asked and server and not server.is_closed:
            self._spares_asked = spares
            server.configure(prints_aside=self._prints_aside, spares=spares)

    def answers(
        self, job: Job, timeout: float | None, tick: Tick, show: Show | None = None
    ) -> Iterator[Answer]:
        """An answer for each part, as soon as it is known. One part's failure spares the next.

        A worker runs only while it is waited for, so time at a prompt of ours does not count.
        With no `show`, the day prints straight to the terminal.
        """
        if job.program.shape or job.program.is_isolated or is_script(job.program):
            yield from self._scripts.answers(job, partial(self._attempt, timeout, tick, show))
            return
        if show and not job.is_unseen:
            job = job._replace(prints="spool")
        pending = list(job.parts)
        seconds_left = timeout or inf
        worker = None
        while pending:
            if not (worker and worker.has_more):
                tick(_at_start(job, pending[0]))
                worker = self._start(job._replace(parts=tuple(pending)), show)
            part = pending.pop(0)
            outcome = self._next_reply(worker, seconds_left, partial(_report, tick, worker, part))
            answer = _answer(outcome, worker, part, timeout)
            seconds_left = max(seconds_left - worker.seconds, 1e-3)
            yield answer
            if answer.is_late:
                break
        for part in pending:
            message = f"Part {part} was not run, since the part before timed out."
            yield Answer(part, fault=Fault(message))

    def pictures(self, job: Job) -> Iterator["Picture"]:
        """What the day's `show` draws for the job's first part."""
        worker = self._start(job._replace(task="draw"))
        while True:
            outcome = worker.next_reply()
            if isinstance(outcome, Ending) or isinstance(outcome.value, Answer):
                failed = _answer(outcome, worker, job.parts[0], None)
                if failed.fault_kind == "wrong call":
                    raise WrongCall(failed.error)
                raise Failure(failed.error)
            if outcome.value is None:
                return
            yield outcome.value

    def new_call(self, job: Job) -> CallFolder:
        """End the last call, and make a folder for the next, which the server will delete."""
        if self._worker:
            self._worker.close()
        call = CallFolder(self._server().folder / str(next(self._numbers)))
        call.create(job)
        self.dependencies.follow(call)
        self._calls_by_run[-1] += 1
        self._spares_asked = 0
        return call

    def _server(self) -> ServerProcess:
        if self._running_server is None or self._running_server.is_closed:
            self._running_server = start_server(self._python)
            self._running_server.configure(prints_aside=self._prints_aside)
        return self._running_server

    @cached_property
    def _scripts(self) -> "Scripts":
        from aoc.scripts.attempts import Scripts

        return Scripts()

    def _attempt(self, timeout: float | None, tick: Tick, show: Show | None, job: Job) -> "Attempt":
        from aoc.scripts.attempts import Attempt
        from aoc.scripts.output import ScriptOutput

        part = job.parts[0]
        tick(_at_start(job, part))
        call = self.new_call(job)
        output = ScriptOutput(call, self._echo_scripts and job.prints != "nowhere", show)
        worker = self._worker = WorkerProcess(self._server(), call, output)
        try:
            outcome = self._next_reply(worker, timeout or inf, partial(_report, tick, worker, part))
            run = _answer(outcome, worker, part, timeout)
        except BaseException:
            output.show()
            if line := self._keep(job, call.written_files()):
                (show or sys.stderr.write)(f"{escape_controls(line)}\n")
            raise
        worker.close()
        output.end()
        if run.fault:
            run = run._replace(fault=_with_users_paths(run.fault, call))
        return Attempt(call, run._replace(kept=self._keep(job, call.written_files())), output)

    def _next_reply(
        self, worker: WorkerProcess, limit: float, tick: Callable[[], None]
    ) -> Reply | Ending:
        try:
            return worker.next_reply(limit, tick)
        finally:
            self._spares_asked = 0
            if worker.has_keyboard:
                self.has_lent_keyboard = True
            if not worker.has_more:
                self.dependencies.end_call(worker.close)

    def _start(self, job: Job, show: Show | None = None) -> WorkerProcess:
        call = self.new_call(job)
        self._worker = WorkerProcess(self._server(), call, show=show)
        return self._worker


def _with_users_paths(fault: Fault, call: CallFolder) -> Fault:
    return fault._replace(
        message=call.as_users(fault.message),
        cause=call.as_users(fault.cause),
        stack=[entry._replace(file=call.as_users(entry.file)) for entry in fault.stack],
    )


def _at_start(job: Job, part: int) -> CallProgress:
    return CallProgress(part, 0, has_keyboard=False, is_silent=job.is_unseen)


def _report(tick: Tick, worker: WorkerProcess, part: int) -> None:
    progress = _at_start(worker.call.job, part)
    tick(progress._replace(seconds=worker.seconds, has_keyboard=worker.has_keyboard))


def _answer(
    outcome: Reply | Ending, worker: WorkerProcess, part: int, timeout: float | None
) -> Answer:
    """The worker's own answer or, where it gave none, one that says how it ended."""
    if isinstance(outcome, Reply):
        assert isinstance(outcome.value, Answer)
        return outcome.value
    job = worker.call.job
    stack = outcome.stack
    where = "" if job.script or job.task == "draw" else f" in part {part}"
    if outcome.cause == "interrupt":
        raise Interrupted(with_stack(f"Interrupted{where}", stack), outcome.profile)
    if outcome.cause == "timeout":
        sentence = f"{job.program.name} timed out after {timeout:g} s{where}"
        fault = Fault(with_stack(sentence, stack), "timeout", stack=stack)
    else:
        place = f"{stack[-1].file}, line {stack[-1].line}," if stack else job.program.name
        message = f"{place} crashed{where} with {outcome.status}."
        fault = Fault(message, "exhausted", outcome.status, stack)
    return Answer(part, fault=fault, seconds=worker.seconds, profile=outcome.profile)
