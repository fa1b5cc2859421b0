"""One call of a day: a part, or `solve`. Every command, and pytest, gets its answers from here."""

import os
import sys
from collections.abc import AsyncIterator, Callable, Coroutine, Generator, Iterator
from contextlib import closing, nullcontext
from importlib import import_module
from types import ModuleType
from typing import Any

from aoc.base.errors import Failure, WrongCall
from aoc.runner.analysis.ownership import is_installed
from aoc.runner.analysis.source import SOLVERS, reads_aocd_extra
from aoc.runner.call_folder import CallFolder
from aoc.runner.job import Answer, Job
from aoc.runner.journal import Imported
from aoc.runner.messages import Reply
from aoc.runner.worker.arguments import arguments_for, check_declared
from aoc.runner.worker.clock import imports_untimed, stopwatch
from aoc.runner.worker.faults import fault_for, is_debugger_quit, unwrap_stop_iteration
from aoc.runner.worker.load import load_day
from aoc.runner.worker.profile import profile_table, profiling

Replies = Generator[Reply, None, None]
OnError = Callable[[BaseException], None]
"""A function that gets each exception of the day's before it becomes a Fault. It may raise."""

_NO_PICTURES = """\
has no pictures. To give it some, add a function like this:

def show(data: str, part: int):
    grid = Grid.parse(data)
    yield grid.draw(grid.mask("#"))  # yield several for an animation"""


def day_replies(call: CallFolder, on_error: OnError = lambda _: None) -> Replies:
    """Make the call, and yield each picture or timed answer. An exception ends it with a Fault."""

    def note_import(name: str) -> None:
        if is_installed(name, getattr(sys.modules.get(name), "__spec__", None)):
            call.journal.add(Imported(name))

    parts = list(call.job.parts)
    is_profiled = call.job.task == "profile"
    has_more = True
    with imports_untimed(note_import), closing(_replies(call)) as replies:
        while has_more:
            stopwatch.reset()
            with profiling() if is_profiled else nullcontext():
                value, has_more = _next_reply(call, replies, parts[0], on_error)
            if isinstance(value, Answer):
                del parts[0]
                table = profile_table(call.job.program.path)
                value = value._replace(seconds=stopwatch.seconds, profile=table)
            yield Reply(value, has_more)


def _replies(call: CallFolder) -> Replies:
    if call.job.task == "draw":
        yield from _pictures(call)
    elif call.job.entry:
        yield from import_module(call.job.entry.module).replies(call)
    else:
        yield from answers_from(solvers_of(load_day(call)), call.job)


def _next_reply(call: CallFolder, replies: Replies, part: int, on_error: OnError) -> Reply:
    """Return the next reply, or one with a Fault for the part if the day raises."""
    worker_pid = os.getpid()
    try:
        return next(replies)
    except BaseException as raised:
        error = unwrap_stop_iteration(raised)
        is_exit_of_fork = isinstance(error, SystemExit) and os.getpid() != worker_pid
        if isinstance(error, KeyboardInterrupt) or is_exit_of_fork:
            raise
        if is_debugger_quit(error) and not call.job.is_unseen:
            raise KeyboardInterrupt from None  # Quitting the debugger ends the whole run.
        on_error(error)
        return Reply(Answer(part, fault=fault_for(error, call)))


def _pictures(call: CallFolder) -> Replies:
    """Yield a reply for each picture from the day's `show`, and then one with no value."""
    from aoc.picture import Picture  # The Python interface imports this file, and rarely draws.

    has_drawn = False
    job = call.job
    path = job.program.path
    show = getattr(load_day(call), "show", None)
    if show is None:
        raise WrongCall(f"{path} {_NO_PICTURES}")
    drawn = show(job.input.text, **arguments_for(show, {**job.input.params, "part": job.parts[0]}))
    if isinstance(drawn, Picture):
        drawn = [drawn]
    for picture in drawn or ():
        if not isinstance(picture, Picture):
            raise Failure(f"show yielded a {type(picture).__name__}: yield its .draw().")
        has_drawn = True
        yield Reply(picture, has_more=True)
    if not has_drawn:
        raise Failure(f"show in {path} yielded no picture.")
    yield Reply(None)


def solvers_of(day: ModuleType) -> dict[str, Any]:
    """Return the day's `part1`, `part2` and `solve` by name, omitting any that it lacks."""
    # Only `getattr` resolves a function that is imported with `lazy`.
    return {name: getattr(day, name) for name in SOLVERS if name in vars(day)}


def answers_from(functions: dict[str, Any], job: Job) -> Replies:
    """Call the day's functions, given by name, and yield their answers. Exceptions propagate."""
    has_parts = "part1" in functions or "part2" in functions
    names = ("part1", "part2") if has_parts else ("solve",)
    solvers = [functions[name] for name in names if name in functions]
    if job.input.params and not reads_aocd_extra(job.program.path):
        check_declared(solvers, job.input.params)
    if job.task == "solve after part 1":
        _call(functions.get("part1"), job)
    if has_parts:
        part = job.parts[0]
        yield Reply(Answer.of(part, _call(functions.get(f"part{part}"), job)))
    else:
        yield from _answers_from_solve(_call(functions.get("solve"), job), job)


def _answers_from_solve(returned: object, job: Job) -> Replies:
    first, last = job.parts[0], job.parts[-1]
    if job.program.part and not isinstance(returned, tuple | list | Iterator):
        # The file is for one part, so its lone answer is that part's.
        yield Reply(Answer.of(first, returned if first == job.program.part else None))
        return
    values = _each_answer(returned)
    for part in range(1, last + 1):
        value = stopwatch.time(next, values, None)
        if part in job.parts:
            yield Reply(Answer.of(part, value), has_more=part != last)


def _call(function: Callable[..., object] | None, job: Job) -> object:
    if not function:
        return None
    value = stopwatch.time(function, job.input.text, **arguments_for(function, job.input.params))
    if isinstance(value, Coroutine):  # The function is an `async def`.
        [value] = _awaited(_as_iterator(value))
    return value


def _each_answer(value: object) -> Iterator[object]:
    if isinstance(value, tuple | list) and len(value) > 2:
        raise Failure(f"solve returned {len(value)} values, not an answer for each part.")
    if isinstance(value, AsyncIterator):
        return _awaited(value)
    return iter(value if isinstance(value, tuple | list | Iterator) else [value])


async def _as_iterator(coroutine: Coroutine[Any, Any, object]) -> AsyncIterator[object]:
    yield await coroutine


def _awaited(values: AsyncIterator[object]) -> Iterator[object]:
    """Yield the values of an async iterator, timing each but not the event loop's start."""
    import asyncio  # This is slow to import, and few days need it.

    end = object()

    async def step() -> object:
        with stopwatch.running():
            return await anext(values, end)

    with asyncio.Runner() as runner:
        while (value := runner.run(step())) is not end:
            yield value
