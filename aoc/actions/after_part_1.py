"""Seeing whether part 2 counts on what part 1 leaves behind, though each part starts fresh."""

from aoc.actions.advice import Advice
from aoc.actions.facts import AfterPart1
from aoc.actions.solving import Solver, has_one_call
from aoc.runner.job import Answer
from aoc.workspace.cases import Case
from aoc.workspace.days import Day

_QUICK_SECONDS = 1.0
"""What a call may take that the user did not ask for."""
_WATCH_SECONDS = 30.0
"""The same for the input in `aoc watch`, where the answer is already shown and a key ends it."""
_SECOND_OPINION_SECONDS = 0.3
"""The same for the input once an example has agreed, which may have been by chance."""

SHARE_THE_WORK = Advice(
    "Part 2 gives another answer after part 1 than it does alone, and each part starts fresh. "
    "If it builds on part 1's work, write `solve` in place of both."
)


def could_share_state(day: Day) -> bool:
    """Whether the parts are two functions of one module, which by hand would run in turn."""
    return not day.part_paths and not has_one_call(day)


def try_on_example(solver: Solver, day: Day, examples: list[Case]) -> AfterPart1:
    """Try the shortest example. Part 2 may well fail on it, and then it shows nothing."""
    # What a day has written for the input, such as a picture, must not become the example's.
    if not examples or solver.dependencies.has_written:
        return "unknown"
    case = min(examples, key=lambda example: len(example.data))
    after = solver.try_part_2(day, case, _QUICK_SECONDS, follows_part_1=True)
    if after.text is None or solver.dependencies.has_written:  # Part 2 alone would find the file.
        return "unknown"
    alone = solver.try_part_2(day, case, _QUICK_SECONDS, follows_part_1=False)
    if alone.is_late:
        return "unknown"
    if alone.text == after.text:
        return "same"
    again = solver.try_part_2(day, case, _QUICK_SECONDS, follows_part_1=False)
    return "differs" if again.text == alone.text else "unknown"  # Else it is down to chance.


def seconds_for_input(on_example: AfterPart1, *, is_watched: bool) -> float:
    """How long to try the input for, unasked, after what the example has shown."""
    if on_example == "differs":
        return 0
    if on_example == "same":
        return _SECOND_OPINION_SECONDS
    return _WATCH_SECONDS if is_watched else _QUICK_SECONDS


def try_on_input(
    solver: Solver, day: Day, case: Case, alone: Answer, seconds: float | None
) -> AfterPart1:
    """Compare with what part 2 has given `alone`. No answer after part 1 counts as the same."""
    after = solver.try_part_2(day, case, seconds, follows_part_1=True)
    if after.is_late:
        return "unknown"
    return "same" if after.text in (None, alone.text) else "differs"
