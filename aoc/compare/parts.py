"""Compares a day, part by part, with each of the other solutions."""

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
_KEPT_FOR_PART_2 = 1 / 6
"""A share of the time. A part 1 that needs all the rest is the one that the user is working on."""


def compare_parts(
    day: Day,
    others: Sequence[Day],
    case: Case,
    parts: Sequence[int],
    seconds: float,
    python: str | None,
    show: Callable[[SearchProgress], None],
) -> Iterator[list[Finding]]:
    """Yield each part's findings: one for each other solution, up to the first with a piece.

    With no others there is one finding, for the day alone. The others share a part's time evenly.
    """
    deadline = monotonic() + seconds
    examples = []
    with suppress(Failure):  # A comparison needs no examples, and `aoc run` reports a faulty file.
        examples = [case for case in read_examples(day) if not case.skip]
    with ExitStack() as stack:

        def started(one: Day) -> Solution:
            solution = Solution(one, python, lambda: show(trials.progress), is_users=one is day)
            return stack.enter_context(closing(solution))

        mine = started(day)
        rivals = list(map(started, others))
        for solution in mine, *rivals:
            solution.may_be_for_part_2 = list(parts) == [2] and not solution.day.part_paths
        opponents: Sequence[Solution | None] = rivals or [None]
        for part in parts:
            reserved = 0.0 if part == parts[-1] else seconds * _KEPT_FOR_PART_2
            findings: list[Finding] = []
            for opponent in opponents:
                seconds_left = deadline - reserved - monotonic()
                share = max(seconds_left / (len(opponents) - len(findings)), _LEAST_SECONDS)
                trials = Trials(mine, opponent, part, share)
                finding = Search(trials, case, examples).run()
                findings.append(finding)
                if finding.piece or finding.stopped_by == "interrupt":
                    break
            yield findings
            if finding.stopped_by == "interrupt":
                return
