"""Calling a day in the current process, where a debugger, pytest or a notebook can see it.

This is the only place where the parent runs a worker's code. Only the usual changes that a day
makes to a process are undone, so an answer from here is never submitted.
"""

import builtins
import multiprocessing.util
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import TypeVar

from aoc.base.errors import Failure
from aoc.runner.call_folder import CallFolder
from aoc.runner.job import Answer, Job
from aoc.runner.journal import Tripped
from aoc.runner.parent.runner import Runner
from aoc.runner.worker import root_package
from aoc.runner.worker.call import day_replies
from aoc.runner.worker.call_setup import enter_call
from aoc.runner.worker.faults import users_traceback
from aoc.runner.worker.guard import stop_guard
from aoc.runner.worker.load import users_modules

T = TypeVar("T")


class _Uncaught(BaseException):
    """Carries a day's exception past aoc's handlers, to be raised again for a debugger."""

    def __init__(self, error: BaseException) -> None:
        self.error = error


def raising_the_days_error(work: Callable[[], T]) -> T:
    """Call `work`, and let an exception from the user's code propagate to a debugger."""
    __tracebackhide__ = True  # pytest leaves this frame out.
    try:
        return work()
    except _Uncaught as uncaught:
        error = uncaught.error
    raise error  # Outside the handler, or aoc's frames would be shown as its context.


def answers_in_place(runner: Runner, job: Job, *, raises: bool) -> Iterator[Answer]:
    """Yield an answer for each part. Set `raises` only within `raising_the_days_error`."""
    pending = list(job.parts)
    job = runner.restarts.first_try(job)
    while pending:
        call = runner.new_call(job._replace(parts=tuple(pending)))
        answers = _call_in_place(call, raises=raises)
        if retry_job := runner.restarts.next_try(job, call):
            job = retry_job
            continue
        for answer in answers:
            del pending[0]
            yield answer._replace(origin="in place", note=runner.restarts.take_note())


def _call_in_place(call: CallFolder, *, raises: bool) -> list[Answer]:
    def on_error(error: BaseException) -> None:
        is_bug = not isinstance(error, Failure | SystemExit)
        is_stopped = bool(call.journal.notes_of(Tripped))
        if raises and is_bug and not is_stopped and (traceback := users_traceback(error)):
            raise _Uncaught(error.with_traceback(traceback))

    with _process_restored(), _child_processes_ended(), _users_modules_set_aside():
        enter_call(call)
        return [value for value, _ in day_replies(call, on_error) if isinstance(value, Answer)]


@contextmanager
def _users_modules_set_aside() -> Iterator[None]:
    def pop_modules() -> dict[str, ModuleType]:
        names = {*users_modules(sys.modules), root_package.__name__}
        names |= {name for name in sys.modules if name.partition(".")[0] == "aocd"}
        return {name: sys.modules.pop(name) for name in names if name in sys.modules}

    before = pop_modules() | {"__main__": sys.modules["__main__"]}
    try:
        yield
    finally:
        pop_modules()
        sys.modules.update(before)


@contextmanager
def _process_restored() -> Iterator[None]:
    """Undo what a day changes in this process, such as its directory, streams and sys.path."""
    folder = Path.cwd()
    depth = sys.getrecursionlimit()
    variables = dict(os.environ)
    search_path = sys.path[:]
    finders = sys.meta_path[:]
    multiprocessing.util.get_temp_dir()  # Its sockets must outlive the call's own folder.
    temporary_folder = tempfile.tempdir
    streams = sys.stdin, sys.stdout, sys.stderr
    exits: dict[str, object] = {
        name: vars(builtins)[name] for name in ("exit", "quit") if name in vars(builtins)
    }
    vars(builtins).update(dict.fromkeys(exits, sys.exit))  # The usual ones close stdin.
    try:
        yield
    finally:
        stop_guard()
        tempfile.tempdir = temporary_folder
        vars(builtins).update(exits)
        os.chdir(folder)
        sys.setrecursionlimit(depth)
        sys.path[:] = search_path
        sys.meta_path[:] = finders
        sys.stdin, sys.stdout, sys.stderr = streams
        for name in os.environ.keys() - variables.keys():
            del os.environ[name]
        os.environ.update(variables.items() - os.environ.items())


@contextmanager
def _child_processes_ended() -> Iterator[None]:
    """Kill the processes that the block leaves, and restore multiprocessing's start method."""
    method = multiprocessing.get_start_method(allow_none=True)
    earlier_children = multiprocessing.active_children()
    try:
        yield
    finally:
        multiprocessing.set_start_method(method, force=True)
        for child in multiprocessing.active_children():
            # A Pool ends its daemons itself, and would deadlock if one were killed first.
            if not child.daemon and child not in earlier_children:
                child.kill()
