"""Timing a day on its input."""

from statistics import median
from typing import NamedTuple

from aoc.base.errors import Failure
from aoc.workbench.solving import Result, Solver
from aoc.workspace.cases import Case
from aoc.workspace.days import Day

_SECONDS_A_DAY = 2


class Timing(NamedTuple):
    """A part's times over several runs, in seconds."""

    year: int
    day: int
    part: int
    runs: int
    minimum: float
    median: float


def time_day(day: Day, case: Case, python: str | None, least: int, most: int) -> list[Timing]:
    """Each run starts fresh, so caches are cold. Past the `least`, runs stop after two seconds."""
    results: list[Result] = []
    with Solver(python, prints_aside=True, echo_scripts=False, is_benchmark=True) as solver:
        for run in range(most):
            if run >= least and sum(result.answer.seconds for result in results) > _SECONDS_A_DAY:
                break
            results += solver.results(day, case, day.puzzle.parts)
            if bad := next((result for result in results if result.is_bad), None):
                raise Failure(bad.answer.error or f"Part {bad.part} gives a wrong answer.")
    return [
        Timing(*day.puzzle, part, len(times), min(times), median(times))
        for part in day.puzzle.parts
        if (times := [r.answer.seconds for r in results if r.part == part and r.is_written])
    ]
