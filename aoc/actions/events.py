"""The events that a run yields for the user interface to show."""

from typing import NamedTuple

from aoc.actions.solving import Result
from aoc.workspace.days import Day


class RunStarted(NamedTuple):
    """The run has begun."""

    day: Day
    is_examples_only: bool = False


class Solved(NamedTuple):
    """A part has given its result, on an example if `is_check`."""

    result: Result
    is_check: bool = False


class Checked(NamedTuple):
    """The examples of some parts have run."""

    scores: dict[int, tuple[int, int]]
    """By part, how many were correct, of how many that were judged."""
    unchecked_parts: list[int]
    """The unlocked parts that no example confirms or fails."""


class Unanswered(NamedTuple):
    """An example got no answer from a part that turns out to be written."""

    example: int | None
    part: int
    expected: str


class HeldBack(NamedTuple):
    """A part is not run on the input, since its examples fail."""

    part: int


class Outcome(NamedTuple):
    """The site's verdict on an answer. An Outcome is truthy if the answer is right."""

    part: int
    is_right: bool
    message: str
    is_new_star: bool = False

    def __bool__(self) -> bool:
        return self.is_right


class Settled(NamedTuple):
    """A part's final result, with a message on its submit if there was one."""

    result: Result
    submission: str | None = None


Event = RunStarted | Solved | Checked | Unanswered | HeldBack | Outcome | Settled
