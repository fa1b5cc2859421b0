"""Running a day's parts on one case."""

from bdb import BdbQuit
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from time import perf_counter
from types import ModuleType
from typing import Literal, NamedTuple

from aoc.base.calendar import Date
from aoc.base.errors import WrongCall
from aoc.runner.answers import answer_text, why_no_answer
from aoc.runner.cases import Case, Source
from aoc.runner.days import Day
from aoc.runner.faults import describe_fault
from aoc.runner.params import arguments_for, check_declared

Verdict = Literal["correct", "wrong", "unchecked", "error"]


class Result(NamedTuple):
    date: Date
    part: int
    source: Source
    example: int | None = None
    expected: str | None = None
    answer: str | None = None
    seconds: float = 0.0
    verdict: Verdict = "unchecked"
    error: str | None = None
    unfit: str | None = None
    """Why the answer must not be submitted."""
    profile: str | None = None

    @staticmethod
    def pending(day: Day, case: Case, part: int) -> "Result":
        return Result(day.date, part, case.source, case.number, case.expected.get(part))

    def failed(self, error: str) -> "Result":
        return self._replace(verdict="error", error=error)

    @property
    def is_written(self) -> bool:
        return self.answer is not None or self.error is not None

    @property
    def is_bad(self) -> bool:
        return self.verdict in ("wrong", "error")


Solver = Callable[[Day, Case, Sequence[int]], Iterator[Result]]


def solve(day: Day, case: Case, parts: Sequence[int], *, profile: bool = False) -> Iterator[Result]:
    """A result for each part, as soon as it is known. One part's failure does not stop the next."""
    module: ModuleType | None = None
    for part in parts:
        result = Result.pending(day, case, part)
        started = None
        try:
            module = module or day.load()
            check_declared(module, case.params, case.name)
            if function := getattr(module, f"part{part}", None):
                call = partial(function, case.data, **arguments_for(function, case.params))
                started = perf_counter()
                result = _profiled(call, result) if profile else _answered(call, result)
        except (WrongCall, BdbQuit):
            raise
        except (Exception, SystemExit) as error:
            spent = perf_counter() - started if started else 0.0
            result = result._replace(seconds=spent).failed(describe_fault(error, case.name))
        yield result


def _answered(call: Callable[[], object], result: Result) -> Result:
    started = perf_counter()
    value = call()
    result = result._replace(seconds=perf_counter() - started)
    if value is None:
        return result
    answer = answer_text(value)
    result = result._replace(answer=answer, unfit=why_no_answer(value))
    if result.expected is None:
        return result
    # The site never sees the spaces around an answer, so they cannot make it wrong.
    agrees = answer.strip() == result.expected.strip()
    return result._replace(verdict="correct" if agrees else "wrong")


def _profiled(call: Callable[[], object], result: Result) -> Result:
    from aoc.runner.profile import Profile

    profile = Profile()
    return _answered(partial(profile.runcall, call), result)._replace(profile=profile.table())
