"""Runs one part of both solutions on text after text, until a deadline."""

from collections.abc import Callable
from time import monotonic
from typing import NamedTuple

from aoc.compare.finding import Trial, is_same_outcome
from aoc.compare.solution import Solution
from aoc.runner.job import Answer
from aoc.workspace.cases import Case
from aoc.workspace.days import Day

_INTERPRETERS = 4
_CALLS = 3
"""The calls in each interpreter. They expose a random answer, and cost far less than a start."""
_QUICK_SECONDS = 0.3
_SECONDS_FOR_REPEATS = 5


class SearchProgress(NamedTuple):
    """How far the comparison of a part has come."""

    part: int
    trials: int = 0
    size: int | None = None
    """The characters of the smallest piece that shows a fault, if there is one yet."""


class OutOfTime(Exception):
    """Raised when the part's deadline has passed."""


class Trials:
    """Runs the user's day on a text, and then the other solution if its answer is needed."""

    def __init__(self, mine: Solution, theirs: Solution | None, part: int, seconds: float) -> None:
        self.mine = mine
        self.theirs = theirs
        self.progress = SearchProgress(part)
        self.start_up = 0.0
        """The seconds that the solutions take on a small text, or 0 until that is measured."""
        self._unstable: dict[str, Day | None] = {}
        self._deadline = monotonic() + seconds

    @property
    def seconds_left(self) -> float:
        """Return the seconds until `run` raises OutOfTime."""
        return self._deadline - monotonic()

    def run(
        self,
        case: Case,
        limit: float,
        runs_other_if: Callable[[Answer], object],
        their_limit: float | None = None,
    ) -> Trial:
        """Run the day, and then the other solution if `runs_other_if(the day's answer)` is true.

        Each has a timeout of `limit` seconds, unless `their_limit` is given.
        """
        self.progress = self.progress._replace(trials=self.progress.trials + 1)
        mine, seconds = self._timed_answer(self.mine, case, limit)
        if self.theirs is None or not runs_other_if(mine):
            return Trial(case, mine, None, seconds)
        theirs, their_seconds = self._timed_answer(self.theirs, case, their_limit or limit)
        return Trial(case, mine, theirs, seconds, their_seconds)

    def measure_start_up(self, case: Case, limit: float) -> Trial:
        """Run both solutions on a small text, and keep the shortest time so far as `start_up`."""
        trial = self.run(case, limit, runs_other_if=lambda answer: not answer.timed_out)
        if not trial.timed_out:
            self.start_up = min(self.start_up or trial.seconds, trial.seconds)
        return trial

    def unstable(self, trial: Trial) -> Day | None:
        """Repeat the trial, even after the deadline, and return a solution whose outcome varies."""
        text = trial.case.data
        if text not in self._unstable:
            self._unstable[text] = self._first_unstable(trial)
        return self._unstable[text]

    def _first_unstable(self, trial: Trial) -> Day | None:
        pairs = (self.mine, trial.mine), (self.theirs, trial.theirs)
        started = monotonic()
        for _ in range(_INTERPRETERS):
            for solution, first_answer in pairs:
                if solution and first_answer and not first_answer.timed_out:
                    solution.close()  # All forks of one interpreter order a set of strings alike.
                    if not _is_repeatable(solution, trial, first_answer):
                        return solution.day
            if monotonic() - started > _SECONDS_FOR_REPEATS:
                break
        return None

    def _timed_answer(self, solution: Solution, case: Case, limit: float) -> tuple[Answer, float]:
        left_at_start = self.seconds_left
        if left_at_start <= 0:
            raise OutOfTime
        answer = solution.answer(case, self.progress.part, min(limit, left_at_start))
        if answer.timed_out and left_at_start < limit:
            raise OutOfTime  # The deadline cut the call short, which says nothing about the text.
        return answer, left_at_start - self.seconds_left


def _is_repeatable(solution: Solution, trial: Trial, before: Answer) -> bool:
    """Return whether the solution gives the same outcome again. A timeout is ignored."""
    for _ in range(_CALLS if trial.seconds < _QUICK_SECONDS else 1):
        again = solution.answer(trial.case, before.part, 2 * trial.seconds + 1)
        if not (again.timed_out or is_same_outcome(before, again)):
            return False
    return True
