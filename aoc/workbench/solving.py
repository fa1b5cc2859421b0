"""Solving a case, and judging the answers by what is known."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple, Self

from aoc.base.calendar import Puzzle
from aoc.base.errors import WrongCall
from aoc.runner.job import Answer, Job, Program
from aoc.runner.process.parent import Apart
from aoc.workspace.cases import Case, Source
from aoc.workspace.days import Day
from aoc.workspace.settings import expand_pattern

Verdict = Literal["correct", "wrong", "unchecked", "error"]


class Result(NamedTuple):
    puzzle: Puzzle
    source: Source
    answer: Answer
    example: int | None = None
    expected: str | None = None
    is_rejected: bool = False
    """The site has just called it wrong."""

    @property
    def verdict(self) -> Verdict:
        text = self.answer.text
        if self.answer.error is not None:
            return "error"
        if text is None or self.expected is None:
            return "wrong" if self.is_rejected else "unchecked"
        # The site never sees the spaces around an answer, so they cannot make it wrong.
        return "correct" if text.strip() == self.expected.strip() else "wrong"

    @property
    def part(self) -> int:
        return self.answer.part

    @property
    def is_written(self) -> bool:
        return self.answer.text is not None or self.answer.error is not None

    @property
    def is_bad(self) -> bool:
        return self.verdict in ("wrong", "error")


Watcher = Callable[[Case, int, float], None]
"""Called often while a part runs, with the case, the part and its seconds so far."""


class Solver:
    """Runs days in a child process or, for a debugger's sake, `here`. Leaving it ends the child."""

    def __init__(
        self,
        *,
        here: bool = False,
        timeout: float | None = None,
        profile: bool = False,
        prints_aside: bool = False,
        echo_scripts: bool = True,
        watcher: Watcher = lambda *_: None,
    ) -> None:
        self._here, self._timeout, self._watcher = here, timeout, watcher
        self._profile, self._prints_aside, self._echo = profile, prints_aside, echo_scripts
        self._apart = Apart()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._apart.close()

    def results(
        self, day: Day, case: Case, parts: Sequence[int], *, is_check: bool = False
    ) -> Iterator[Result]:
        """A result for each part, as soon as it is known. A mere check is not profiled."""
        job = job_for(day, case, parts)._replace(
            profile=self._profile and not is_check,
            prints_aside=self._prints_aside,
            echo_scripts=self._echo,
        )
        for answer in self._answers(job, case) if parts else ():
            if answer.is_wrong_call:
                raise WrongCall(answer.error)
            yield Result(
                day.puzzle, case.source, answer, case.number, case.expected.get(answer.part)
            )

    def _answers(self, job: Job, case: Case) -> Iterator[Answer]:
        if self._here:
            from aoc.runner.call import answers

            return answers(job)
        return self._apart.answers(job, self._timeout, lambda *now: self._watcher(case, *now))


def job_for(day: Day, case: Case, parts: Sequence[int]) -> Job:
    home, puzzle = day.home, day.puzzle
    script_input = expand_pattern(home.script_input, puzzle)
    program = Program(day.path, home.root, home.has_pattern, script_input, len(puzzle.parts))
    return Job(program, parts, case.data, case.source, case.name, case.params)
