"""What happens in a run, for whoever shows it."""

from typing import NamedTuple

from aoc.workbench.checks import Checks
from aoc.workbench.solving import Result
from aoc.workbench.submission import Outcome
from aoc.workspace.days import Day


class Started(NamedTuple):
    """The run has begun."""

    day: Day
    is_examples_only: bool = False


class Solved(NamedTuple):
    """A part has given its result, on an example if `is_check`."""

    result: Result
    is_check: bool = False


class Settled(NamedTuple):
    """A result as it finally stands, with what came of submitting it."""

    result: Result
    submission: str | None = None


Event = Started | Solved | Checks | Outcome | Settled
