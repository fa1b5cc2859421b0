"""Timing a day on its input."""

from statistics import median
from typing import NamedTuple

from aoc.actions.quiet_solver import QuietSolver
from aoc.actions.solving import Result
from aoc.base.errors import Failure
from aoc.workspace.cases import Case
from aoc.workspace.days import Day
from aoc.workspace.times import known_time, remember_time

_SECONDS_PER_DAY = 2
_MINIMUM_TIMEOUT = 10
_SLOWDOWN_ALLOWED = 20


class Timing(NamedTuple):
    """A part's times over several runs, in seconds."""

    year: int
    day: int
    part: int
    runs: int
    minimum: float
    median: float
    version: str | None = None
    """The name of its file, if it is another version of the day."""


def time_day(solver: QuietSolver, day: Day, case: Case, least: int, most: int) -> list[Timing]:
    """Time each part `least` to `most` times, with cold caches. Extra runs stop at two seconds."""
    solver.start_day(day)
    results: list[Result] = []
    for run in range(most):
        if run >= least and sum(result.answer.seconds for result in results) > _SECONDS_PER_DAY:
            break
        results += solver.results(day, case, day.puzzle.parts)
        if bad := next((result for result in results if result.is_bad), None):
            raise Failure(bad.answer.error or f"Part {bad.part} gives a wrong answer.")
    version = day.main and day.path.name
    return [
        Timing(*day.puzzle, part, len(times), min(times), median(times), version)
        for part in day.puzzle.parts
        if (times := [r.answer.seconds for r in results if r.part == part and r.is_written])
    ]


def limit_for_versions(timings: list[Timing]) -> float:
    """Return the timeout for another version of the timed day, which may be a brute force."""
    return round(
        max(_MINIMUM_TIMEOUT, _SLOWDOWN_ALLOWED * sum(timing.minimum for timing in timings))
    )


def best_time(solver: QuietSolver, day: Day, case: Case, *, again: bool) -> float | None:
    """Return both parts' seconds. With `again`, ignore the cache and take the best of three."""
    python = day.home.find_python()
    if not again and (seconds := known_time(day, python)) is not None:
        return seconds
    timings = time_day(solver, day, case, least=1, most=3 if again else 1)
    if not timings:
        return None
    seconds = sum(timing.minimum for timing in timings)
    remember_time(day, python, seconds, solver.dependencies.versions())
    return seconds
