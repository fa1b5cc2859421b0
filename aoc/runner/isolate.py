"""Running a day in a process of its own, so that a crash or a runaway costs that day alone."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection
from time import monotonic

from aoc.base.errors import WrongCall
from aoc.runner.cases import Case
from aoc.runner.days import Day
from aoc.runner.solve import Result, solve

_TIME_TO_EXIT = 1.0


def solve_apart(
    day: Day, case: Case, parts: Sequence[int], *, timeout: float | None, profile: bool = False
) -> Iterator[Result]:
    """Like `solve`. Results come through a pipe, so part 1's survives whatever part 2 does."""
    context = get_context("spawn")
    receiver, sender = context.Pipe(duplex=False)
    process = context.Process(target=_child, args=(sender, day, case, parts, profile))
    process.start()
    sender.close()
    deadline, fault = monotonic() + (timeout or 0), None
    try:
        for part in parts:
            try:
                if not fault and receiver.poll(timeout and max(deadline - monotonic(), 0)):
                    if isinstance(received := receiver.recv(), WrongCall):
                        raise received
                    yield received
                    continue
                fault = fault or f"{day.date} timed out after {timeout:g} s."
            except (EOFError, BrokenPipeError):
                process.join()
                fault = f"{day.date} crashed with status {process.exitcode}."
            yield Result.pending(day, case, part).failed(fault)
        process.join(0 if fault else _TIME_TO_EXIT)
    finally:
        process.kill()
        process.join()
        receiver.close()


def _child(sender: Connection, day: Day, case: Case, parts: Sequence[int], profile: bool) -> None:
    with suppress(KeyboardInterrupt):  # The parent gets it too, and speaks for both.
        try:
            for result in solve(day, case, parts, profile=profile):
                sys.stdout.flush()
                sender.send(result)
        except WrongCall as error:
            sender.send(error)
