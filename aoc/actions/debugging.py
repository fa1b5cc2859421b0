"""Choosing the call that pdb opens on, after a run."""

from aoc.actions.context import Context
from aoc.actions.inputs import stored_input
from aoc.actions.solving import Solver
from aoc.base.errors import Failure
from aoc.base.files import short
from aoc.workspace.cases import Case
from aoc.workspace.days import Day
from aoc.workspace.examples_file import read_examples


def case_to_debug(context: Context, day: Day, part: int, *, wants_example: bool) -> Case:
    """Return the user's input, or the part's first example if that is wanted or there is none."""
    if not wants_example and (case := stored_input(context, day.puzzle)):
        return case
    for case in read_examples(day):
        if not case.skip and case.parts_among([part]):
            return case
    raise Failure(f"Part {part} has no example to debug in {short(day.examples_path)}.")


def numbered_example(day: Day, number: int) -> Case:
    """Return the day's example with that number."""
    for case in read_examples(day):
        if case.number == number:
            return case
    raise Failure(f"There is no example {number} in {short(day.examples_path)}.")


def debug(context: Context, solver: Solver, day: Day, case: Case, part: int) -> None:
    """Call the part again, and open pdb where it raises or, if it does not, where it ends."""
    case_name = "your input" if case.source == "input" else case.name
    if case.number:
        case_name = f"example {case.number}"
    context.user_io.tell(
        f"Debugging part {part} on {case_name}. Ctrl-C opens pdb at once, and q leaves it."
    )
    if error := solver.debug(day, case, part).error:
        raise Failure(error)
