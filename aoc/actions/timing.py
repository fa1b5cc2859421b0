"""Timing a day on its input."""

from statistics import median
from typing import NamedTuple

from aoc.actions.solving import Result, Solver
from aoc.base.errors import Failure
from aoc.workspace.cases import Case
from aoc.workspace.days import Day
from aoc.workspace.times import known_time, remember_time

_SECONDS_A_DAY = 2
_LEAST_LIMIT = 10
_MOST_TIMES_SLOWER = 20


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


def time_day(
    day: Day, case: Case, python: str | None, least: int, most: int, timeout: float | None = None
) -> list[Timing]:
    """Each run starts fresh, so caches are cold. Past the `least`, runs stop after two seconds."""
    with _solver(python, timeout) as solver:
        return _timings(day, _results(solver, day, case, least, most))


def limit_for_versions(timings: list[Timing]) -> float:
    """The seconds for another version of the day with those timings. It may be a brute force."""
    return round(max(_LEAST_LIMIT, _MOST_TIMES_SLOWER * sum(timing.minimum for timing in timings)))


def best_time(day: Day, case: Case, python: str | None, *, again: bool) -> float | None:
    """Both parts' seconds. A day that has not changed is measured only `again`."""
    if not again and (seconds := known_time(day, python)) is not None:
        return seconds
    with _solver(python, None) as solver:
        timings = _timings(day, _results(solver, day, case, least=1, most=3))
        versions = solver.dependencies.versions()
    if not timings:
        return None
    seconds = sum(timing.minimum for timing in timings)
    remember_time(day, python, seconds, versions)
    return seconds


def _solver(python: str | None, timeout: float | None) -> Solver:
    return Solver(python, timeout=timeout, prints_aside=True, echo_scripts=False, task="benchmark")


def _results(solver: Solver, day: Day, case: Case, least: int, most: int) -> list[Result]:
    results: list[Result] = []
    for run in range(most):
        if run >= least and sum(result.answer.seconds for result in results) > _SECONDS_A_DAY:
            break
        results += solver.results(day, case, day.puzzle.parts)
        if bad := next((result for result in results if result.is_bad), None):
            raise Failure(bad.answer.error or f"Part {bad.part} gives a wrong answer.")
    return results


def _timings(day: Day, results: list[Result]) -> list[Timing]:
    return [
        Timing(*day.puzzle, part, len(times), min(times), median(times), day.main and day.path.name)
        for part in day.puzzle.parts
        if (times := [r.answer.seconds for r in results if r.part == part and r.is_written])
    ]
