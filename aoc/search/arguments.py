"""The starts, the moves and the goal, as every search takes them."""

from collections.abc import Callable, Container, Hashable, Iterable
from typing import Any, TypeVar, Union

State = TypeVar("State", bound=Hashable)
Named = Union[State, tuple[int, int]]  # noqa: UP007
"""A state as an argument. A plain (x, y) equals a Position, so it may stand for one."""
Starts = Union[Named[State], Iterable[State], list[tuple[int, int]]]  # noqa: UP007
"""One state, or several."""
Goal = Union[Callable[[State], object], Named[State], Container[State], None]  # noqa: UP007
"""One state, any container of states, or a function that tests a state."""


def listed_starts(starts: Any) -> list[Any]:
    """Each start once. A tuple, a frozenset or a string is one state, as states usually are."""
    if isinstance(starts, tuple | frozenset | str | bytes) or not isinstance(starts, Iterable):
        return [starts]
    return list(dict.fromkeys(starts))


def goal_test(goal: Any, starts: list[Any]) -> Callable[[Any], object] | None:
    """The goal as a test. Where it could be a state or hold states, the starts show which it is."""
    if goal is None or callable(goal):
        return goal  # type: ignore[no-any-return]
    if isinstance(goal, frozenset):
        return {goal, *goal}.__contains__
    if isinstance(goal, tuple):
        holds_states = type(goal) is tuple and set(map(_kind, goal)) <= set(map(_kind, starts))
        return {goal, *(goal if holds_states else ())}.__contains__
    is_state = isinstance(goal, str | bytes) or _kind(goal) in map(_kind, starts)
    if is_state or not isinstance(goal, Container | Iterable):
        return {goal}.__contains__
    if isinstance(goal, list) or not isinstance(goal, Container):
        return set(goal).__contains__
    return goal.__contains__


def no_moves(moves: object, state: object) -> tuple[()]:
    """What None from `moves` means: a dead end if it is a dict's `get`, and otherwise a slip."""
    if getattr(moves, "__name__", "") != "get":
        raise TypeError(f"moves gave None for {state!r}: return [] where there is no move")
    return ()


def _kind(value: object) -> object:
    """Classes that share an `in`, such as tuple and Position, are of one kind."""
    return getattr(type(value), "__contains__", type(value))
