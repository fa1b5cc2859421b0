"""One call of a day: a part, or `solve`. Every command, and pytest, gets its answers from here."""

import os
import sys
from collections.abc import AsyncIterator, Callable, Coroutine, Generator, Iterator
from contextlib import AbstractContextManager, closing, nullcontext
from typing import Any

from aoc.base.errors import Failure, WrongCall
from aoc.runner.clock import imports_untimed, stopwatch
from aoc.runner.faults import describe_fault, is_debugger_quit
from aoc.runner.folder import CallFolder
from aoc.runner.job import Answer, Job, Reply
from aoc.runner.load import is_installed, load_day
from aoc.runner.params import arguments_for, check_declared
from aoc.runner.profile import profile_table, profiling

Replies = Generator[Reply, None, None]
OnError = Callable[[BaseException], None]
"""It gets each exception of the day's before that becomes an Answer, and may raise instead."""


def day_replies(call: CallFolder, on_error: OnError = lambda _: None) -> Replies:
    """The answer to the job's first part or, from `solve`, to each of its parts."""
    return guarded(call, _answers(call.job), on_error)


def guarded(call: CallFolder, replies: Replies, on_error: OnError = lambda _: None) -> Replies:
    """The same replies, with each answer timed, and an exception as the last answer."""

    def note_import(name: str) -> None:
        if is_installed(name, getattr(sys.modules.get(name), "__spec__", None)):
            call.note("imported", name)

    job, parts, has_more = call.job, list(call.job.parts), True
    with imports_untimed(note_import), closing(replies):
        while has_more:
            stopwatch.reset()
            profile: AbstractContextManager[None] = profiling() if job.profile else nullcontext()
            with profile:
                value, has_more = _next_reply(job, replies, parts[0], on_error)
            if isinstance(value, Answer):
                del parts[0]
                table = profile_table(job.program.path)
                value = value._replace(seconds=stopwatch.seconds, profile=table)
            yield Reply(value, has_more)


def _next_reply(job: Job, replies: Replies, part: int, on_error: OnError) -> Reply:
    process = os.getpid()
    try:
        return next(replies)
    except BaseException as error:
        is_exit_of_fork = isinstance(error, SystemExit) and os.getpid() != process
        if isinstance(error, KeyboardInterrupt) or is_exit_of_fork:
            raise
        if is_debugger_quit(error):
            raise KeyboardInterrupt from None  # Quitting the debugger ends the whole run.
        on_error(error)
        fault = describe_fault(error, job.name)
        return Reply(Answer(part, error=fault, is_wrong_call=isinstance(error, WrongCall)))


def _answers(job: Job) -> Replies:
    module, first, last = vars(load_day(job.program)), job.parts[0], job.parts[-1]
    has_parts = "part1" in module or "part2" in module
    names = ("part1", "part2") if has_parts else ("solve",)
    check_declared([module[name] for name in names if name in module], job.params, job.name)
    value = None
    if function := module.get(f"part{first}" if has_parts else "solve"):
        arguments = arguments_for(function, job.params)
        with stopwatch.running():
            value = function(job.text, **arguments)
    if isinstance(value, Coroutine):
        [value] = _awaited(_alone(value))
    if has_parts:
        yield Reply(Answer.of(first, value))
        return
    both = _each_answer(value)
    for part in range(1, last + 1):
        with stopwatch.running():
            value = next(both, None)
        if part in job.parts:
            yield Reply(Answer.of(part, value), has_more=part != last)


def _each_answer(value: object) -> Iterator[object]:
    if isinstance(value, tuple | list) and len(value) > 2:
        raise Failure(f"solve returned {len(value)} values, not an answer for each part.")
    if isinstance(value, AsyncIterator):
        return _awaited(value)
    return iter(value if isinstance(value, tuple | list | Iterator) else [value])


async def _alone(coroutine: Coroutine[Any, Any, object]) -> AsyncIterator[object]:
    yield await coroutine


def _awaited(values: AsyncIterator[object]) -> Iterator[object]:
    import asyncio  # It is slow to import, and few days need it.

    end = object()

    async def step() -> object:
        with stopwatch.running():
            return await anext(values, end)

    with asyncio.Runner() as runner:
        while (value := runner.run(step())) is not end:
            yield value
