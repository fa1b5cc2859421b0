"""The starts and the goal, as every search takes them."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar, Union

State = TypeVar("State", bound=Hashable)
Goal = Union[Callable[[State], bool], State, set[State], list[State], None]  # noqa: UP007
"""A test, one state, or a list or set of states."""


def listed_starts(starts: Iterable[State]) -> list[State]:
    if isinstance(starts, tuple | str) or not isinstance(starts, Iterable):  # Likely one state.
        raise TypeError(f"starts is a list of states: did you mean [{starts!r}]?")
    return list(dict.fromkeys(starts))


def goal_test(goal: Goal[State]) -> Callable[[State], bool] | None:
    if goal is None or callable(goal):
        return goal
    return set(goal if isinstance(goal, set | list) else [goal]).__contains__
