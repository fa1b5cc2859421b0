"""Turning a job into answers, with a worker process for each call that it needs."""

import sys
from collections import deque
from collections.abc import Callable, Iterator
from itertools import count, islice
from math import inf
from typing import TYPE_CHECKING, NamedTuple

from aoc.base.errors import Failure, Interrupted, WrongCall
from aoc.runner.call_folder import CallFolder
from aoc.runner.job import Answer, Fault, Job, Program, TemporaryCopy
from aoc.runner.journal import Imported, Preloaded
from aoc.runner.messages import Reply
from aoc.runner.parent.dependencies import Dependencies
from aoc.runner.parent.restarts import Restarts
from aoc.runner.parent.server_process import ServerProcess, start_server
from aoc.runner.parent.worker_process import Ending, Listener, WorkerProcess
from aoc.runner.stack import with_stack

if TYPE_CHECKING:
    from aoc.picture import Picture

_RUNS_REMEMBERED = 5
"""Several runs count, since the last may have been cut short, by a save or by a SyntaxError."""


class CallProgress(NamedTuple):
    """How far a call has come."""

    part: int
    seconds: float
    has_keyboard: bool
    """Whether the day has the keyboard. If so, nothing else may read a key or draw."""
    is_silent: bool
    """Whether the day's output is hidden."""


Tick = Callable[[CallProgress], None]
"""Called before a call, often while it runs, and just before the day gets the keyboard.

A tick may raise. The terminal's modes after the first tick are those that are put back at the end.
"""
Show = Callable[[str], None]
"""A callback for a day's output, as it is printed."""


class Runner:
    """Makes one call at a time, in the interpreter `python` or else in the current one."""

    def __init__(self, python: str | None = None, *, prints_aside: bool = False) -> None:
        """Create a runner. With `prints_aside`, a day's stdout is redirected to stderr."""
        self._python = python
        self._prints_aside = prints_aside
        self.restarts = Restarts(self._make_copy)
        self._numbers = count()
        self._running_server: ServerProcess | None = None
        self._worker: WorkerProcess | None = None
        self.dependencies = Dependencies()
        """The files that the calls have depended on, since `start_run`."""
        self.has_lent_keyboard = False
        """Whether any of those calls has read the keyboard."""
        self._calls_by_run = deque([0], maxlen=_RUNS_REMEMBERED)
        self._spares_requested = 0
        """The number of spare workers already requested, since a call last began or replied."""

    def close(self) -> None:
        """End every process, and delete the temporary files."""
        try:
            if self._worker:
                self._worker.close()
        finally:
            if self._running_server:
                self._running_server.close()

    def start_run(self) -> None:
        """Start a run (a group of jobs), forgetting earlier calls' files and keyboard use."""
        self.dependencies = Dependencies()
        self.has_lent_keyboard = False
        self._calls_by_run.append(0)

    def forget_packages(self) -> None:
        """Replace the server if it has imported a package, which could affect another day."""
        if self._worker is None:
            return
        journal = self._worker.call.journal
        modules = [note.module for note in journal.notes_of(Imported)]
        modules += [module for note in journal.notes_of(Preloaded) for module in note.modules]
        packages = {module.partition(".")[0] for module in modules}
        if packages - sys.stdlib_module_names - {"aoc"}:
            self.close()
            self._worker = None

    def prepare_next_run(self, most: int | None = None) -> None:
        """Request a spare worker per call of the longest recent run of jobs, up to `most`."""
        spares = max(self._calls_by_run)
        if most is not None:
            spares = min(spares, most)
        server = self._running_server
        if spares > self._spares_requested and server and not server.is_closed:
            self._spares_requested = spares
            server.configure(prints_aside=self._prints_aside, spares=spares)

    @property
    def last_call(self) -> CallFolder:
        """Return the call that gave the latest answer. Its folder lasts until the next call."""
        assert self._worker
        return self._worker.call

    def answers(
        self,
        job: Job,
        timeout: float | None,
        tick: Tick,
        show: Show | None = None,
        new_listener: Callable[[], Listener] | None = None,
    ) -> Iterator[Answer]:
        """Yield each part's answer as soon as it is known. Only a timeout skips later parts.

        A worker runs only while it is waited for, so time at aoc's own prompts does not count. With
        no `show`, the day prints straight to the terminal. Each captured call gets a
        `new_listener`, so that a restarted call leaves no lines behind.
        """
        if show and not job.is_unseen:
            job = job._replace(prints="spool")
        job = self.restarts.first_try(job)
        pending = list(job.parts)
        seconds_left = timeout or inf
        worker = None
        while pending:
            part = pending[0]
            if not (worker and worker.has_more):
                tick(CallProgress(part, seconds=0, has_keyboard=False, is_silent=job.is_unseen))
                listener = new_listener() if new_listener else None
                worker = self._start(job._replace(parts=tuple(pending)), show, listener)
            outcome = self._next_reply(worker, seconds_left, tick, part)
            answer = _answer(outcome, worker, part, timeout)
            try:
                if retry_job := self.restarts.next_try(job, worker.call):
                    job = retry_job
                    worker.close()
                    continue
            except Failure as error:
                answer = Answer(part, fault=Fault(str(error)))
            del pending[0]
            seconds_left = max(seconds_left - worker.seconds, 1e-3)
            yield answer._replace(note=self.restarts.take_note())
            if answer.timed_out:
                break
        for part in pending:
            message = f"Part {part} was not run, since the part before timed out."
            yield Answer(part, fault=Fault(message))

    def pictures(self, job: Job) -> Iterator["Picture"]:
        """Yield the pictures that the day's `show` draws for the job's first part."""
        worker = self._start(job._replace(task="draw"))
        shown = 0
        while True:
            outcome = worker.next_reply()
            if isinstance(outcome, Ending) or isinstance(outcome.value, Answer):
                failed = _answer(outcome, worker, job.parts[0], timeout=None)
                if retry_job := self.restarts.next_try(job, worker.call):
                    yield from islice(self.pictures(retry_job), shown, None)
                    return
                if failed.fault_kind == "wrong call":
                    raise WrongCall(failed.error)
                raise Failure(failed.error)
            if outcome.value is None:
                return
            shown += 1
            yield outcome.value

    def new_call(self, job: Job) -> CallFolder:
        """End the last call, and create a folder for the next, which the server will delete."""
        if self._worker:
            self._worker.close()
        call = CallFolder(self._server().folder / str(next(self._numbers)))
        call.create(job)
        self.dependencies.follow(call)
        self._calls_by_run[-1] += 1
        self._spares_requested = 0
        return call

    def _server(self) -> ServerProcess:
        if self._running_server is None or self._running_server.is_closed:
            self._running_server = start_server(self._python)
            self._running_server.configure(prints_aside=self._prints_aside)
        return self._running_server

    def _make_copy(self, program: Program) -> TemporaryCopy:
        from aoc.runner.parent.copying import make_copy  # A day that writes nothing needs none.

        if self._worker:
            self._worker.close()
        return make_copy(program, self._server().folder)

    def _next_reply(
        self, worker: WorkerProcess, limit: float, tick: Tick, part: int
    ) -> Reply | Ending:
        def report_progress() -> None:
            tick(CallProgress(part, worker.seconds, worker.has_keyboard, worker.call.job.is_unseen))

        try:
            return worker.next_reply(limit, report_progress)
        finally:
            self._spares_requested = 0
            if worker.has_keyboard:
                self.has_lent_keyboard = True
            if not worker.has_more:
                if worker.call.job.is_captured:  # It may print more as it exits.
                    worker.close()
                self.dependencies.end_call(worker.close)

    def _start(
        self, job: Job, show: Show | None = None, listener: Listener | None = None
    ) -> WorkerProcess:
        call = self.new_call(job)
        self._worker = WorkerProcess(self._server(), call, show, listener)
        return self._worker


def _answer(
    outcome: Reply | Ending, worker: WorkerProcess, part: int, timeout: float | None
) -> Answer:
    """Return the worker's answer, or build a failed one if it timed out or crashed."""
    if isinstance(outcome, Reply):
        assert isinstance(outcome.value, Answer)
        return outcome.value
    job = worker.call.job
    stack = outcome.stack
    where = "" if job.is_program or job.task == "draw" else f" in part {part}"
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
