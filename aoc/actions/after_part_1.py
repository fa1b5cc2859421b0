"""Seeing whether part 2 counts on what part 1 leaves behind, though each part starts fresh."""

from aoc.actions.advice import Advice
from aoc.actions.facts import SecondRun
from aoc.actions.solving import Solver, has_one_call
from aoc.runner.job import Answer
from aoc.workspace.cases import Case
from aoc.workspace.days import Day

GLANCE_SECONDS = 1.0
"""What a trial may take while the user waits for it, and has not asked to submit."""

SHARE_THE_WORK = Advice(
    "Part 2 gives another answer after part 1 than it does alone, and each part starts fresh. "
    "If it builds on part 1's work, write `solve` in place of both."
)


def could_share_state(day: Day) -> bool:
    """Whether the parts are two functions of one module, which by hand would run in turn."""
    return not day.part_paths and not has_one_call(day)


def try_after_part_1(
    solver: Solver, day: Day, case: Case, alone: Answer, seconds: float | None
) -> SecondRun:
    """Compare with what part 2 has given `alone`. No answer after part 1 counts as the same."""
    after = solver.try_after_part_1(day, case, seconds)
    if after.is_late:
        return "unknown"
    return "same" if after.text in (None, alone.text) else "differs"
