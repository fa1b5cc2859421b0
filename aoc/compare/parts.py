"""Comparing a day, part by part, with each of the other solutions."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, suppress
from time import monotonic

from aoc.base.errors import Failure
from aoc.compare.finding import Finding
from aoc.compare.search import Search
from aoc.compare.solution import Solution
from aoc.compare.trials import SearchProgress, Trials
from aoc.workspace.cases import Case
from aoc.workspace.days import Day
from aoc.workspace.examples_file import read_examples

_LEAST_SECONDS = 0.5


def compare_parts(
    day: Day,
    others: Sequence[Day],
    case: Case,
    parts: Sequence[int],
    seconds: float,
    python: str | None,
    show: Callable[[SearchProgress], None],
) -> Iterator[list[Finding]]:
    """For each part, a finding for each of the others, up to the first that has a piece.

    With no others there is one finding, of the day alone. The seconds are shared out evenly among
    the searches that are left.
    """
    deadline = monotonic() + seconds
    examples = _examples_of(day)
    with ExitStack() as stack:
        mine, *rivals = (
            stack.enter_context(closing(Solution(one, python, lambda: show(trials.progress))))
            for one in (day, *others)
        )
        for solution in mine, *rivals:
            solution.may_be_for_part_2 = list(parts) == [2] and not solution.day.part_paths
        opponents: Sequence[Solution | None] = rivals or [None]
        for done, part in enumerate(parts):
            findings: list[Finding] = []
            for theirs in opponents:
                left = (len(parts) - done) * len(opponents) - len(findings)
                share = max((deadline - monotonic()) / left, _LEAST_SECONDS)
                trials = Trials(mine, theirs, part, share)
                finding = Search(trials, case, examples).run()
                findings.append(finding)
                if finding.piece or finding.stopped_by == "interrupt":
                    break
            yield findings
            if finding.stopped_by == "interrupt":
                return


def _examples_of(day: Day) -> list[Case]:
    with suppress(Failure):  # A comparison needs none, and `aoc run` reports a faulty file.
        return [case for case in read_examples(day) if not case.skip]
    return []
