"""Calling a day in this process. Every command, and pytest, gets its answers through here."""

import sys
from collections.abc import Callable, Generator, Iterator, Sequence
from time import perf_counter
from types import ModuleType

from aoc.base.errors import Failure, WrongCall
from aoc.runner.faults import describe_fault
from aoc.runner.job import Answer, Job
from aoc.runner.load import fresh_start
from aoc.runner.params import arguments_for, check_declared
from aoc.runner.source import is_script


def answers(job: Job) -> Generator[Answer, None, None]:
    """An answer for each part, as soon as it is known. One part's failure spares the next."""
    if is_script(job.program):
        from aoc.runner.scripts.answers import script_answers

        yield from script_answers(job)
        return
    pending = list(job.parts)
    while pending:
        with fresh_start(job) as load:
            values = _values(job, load, tuple(pending))
            while pending and (answer := _next_answer(job, values, pending[0])):
                del pending[0]
                yield answer
                if answer.error:
                    break


def _values(job: Job, load: Callable[[], ModuleType], parts: Sequence[int]) -> Iterator[object]:
    """What one load of the day gives: the first of the parts or, from `solve`, all of them."""
    module = vars(load())
    has_parts = "part1" in module or "part2" in module
    names = ("part1", "part2") if has_parts else ("solve",)
    check_declared([module[name] for name in names if name in module], job.params, job.name)
    function = module.get(f"part{parts[0]}" if has_parts else "solve")
    value = function and function(job.text, **arguments_for(function, job.params))
    if has_parts:
        yield value
        return
    if isinstance(value, tuple | list) and len(value) > 2:
        raise Failure(f"solve returned {len(value)} values, not an answer for each part.")
    both = iter(value if isinstance(value, tuple | list | Iterator) else [value])
    for part in range(1, parts[-1] + 1):
        value = next(both, None)
        if part in parts:
            yield value


def _next_answer(job: Job, values: Iterator[object], part: int) -> Answer | None:
    if job.profile:
        from aoc.runner.profile import Profile

        with Profile() as profile:
            answer = _timed_answer(job, values, part)
        is_written = answer and answer.text is not None
        return (
            answer._replace(profile=profile.table(job.program.path))
            if answer and is_written
            else answer
        )
    return _timed_answer(job, values, part)


def _timed_answer(job: Job, values: Iterator[object], part: int) -> Answer | None:
    started = perf_counter()
    try:
        for value in values:
            seconds = perf_counter() - started
            return Answer.of(part, value)._replace(seconds=seconds)
    except (Exception, SystemExit) as error:
        if "bdb" in sys.modules and isinstance(error, sys.modules["bdb"].BdbQuit):
            raise KeyboardInterrupt from None  # Quitting the debugger ends the whole run.
        seconds, fault = perf_counter() - started, describe_fault(error, job.name)
        return Answer(part, None, None, seconds, fault, isinstance(error, WrongCall))
    return None
