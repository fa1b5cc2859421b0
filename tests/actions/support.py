"""Examples and their results, made without running a day."""

from aoc.actions.checks import Checks
from aoc.actions.solving import Result
from aoc.base.calendar import Puzzle
from aoc.runner.job import Answer, Fault
from aoc.workspace.cases import Case

PUZZLE = Puzzle(2024, 1)
CRASH = Fault("a traceback")


def example(number=1, **changes):
    """An example of the user's own, whose text is x and whose answers are both 3."""
    case = Case("example", f"Example {number}", "x", {1: "3", 2: "3"}, {}, number)
    return case._replace(**changes)


def result_of(case, given, part=1):
    """What is given is the answer's text, or None for no answer, or `CRASH`."""
    answer = Answer(part, fault=given) if given is CRASH else Answer(part, given)
    return Result(PUZZLE, case.source, answer, case.number, case.expected.get(part))


def checks_after(*runs):
    """Each run is an example, what was given for it, and the part if that is not 1."""
    checks = Checks(wanted=True)
    for case, *outcome in runs:
        checks.add(case, result_of(case, *outcome))
    return checks
