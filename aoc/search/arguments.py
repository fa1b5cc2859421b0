"""Checks and conversions for the starts, moves and goal that every search takes."""

from collections.abc import Callable, Container, Hashable, Iterable
from numbers import Number
from typing import Any, TypeGuard, TypeVar, Union

State = TypeVar("State", bound=Hashable)
Named = Union[State, tuple[int, int]]  # noqa: UP007
"""A state as an argument. A plain (x, y) equals a Position, so it may stand for one."""
Starts = Union[Named[State], Iterable[State], list[tuple[int, int]]]  # noqa: UP007
"""One state, or several."""
Goal = Union[Callable[[State], object], Named[State], Container[State], None]  # noqa: UP007
"""One state, any container of states, or a function that tests a state."""


class OneState:
    """The base of an iterable class whose instances a search takes as a single start."""

    __slots__ = ()


_ONE_STATE = tuple, frozenset, str, bytes, OneState
"""Iterables that count as a single start, since states usually have these types."""


def starts_and_goal(
    starts: Any, moves: object, goal: Any
) -> tuple[list[Any], Callable[[Any], object] | None]:
    """Check a search's arguments, and return its distinct starts and a test for its goal."""
    check_moves(moves)
    is_one_state = isinstance(starts, _ONE_STATE) or not isinstance(starts, Iterable)
    start_states = [starts] if is_one_state else list(dict.fromkeys(starts))
    return start_states, _goal_test(goal, start_states)


def _goal_test(goal: Any, starts: list[Any]) -> Callable[[Any], object] | None:
    """Convert a goal to a function that tests a state, or to None if there is no goal.

    A goal such as a tuple may be one state or hold several. The starts' types decide which.
    """
    if goal is None or callable(goal):
        return goal  # type: ignore[no-any-return]
    if hasattr(goal, "ndim"):  # A NumPy array's own `in` is true if any one coordinate matches.
        goal = goal.tolist()
    if isinstance(goal, list):
        rows = [goal] if _is_row_of_state(goal, starts) else goal
        return {tuple(row) if isinstance(row, list) else row for row in rows}.__contains__
    if isinstance(goal, frozenset):
        return {goal, *goal}.__contains__
    if isinstance(goal, tuple):
        holds_states = type(goal) is tuple and set(map(kind_of, goal)) <= set(map(kind_of, starts))
        return {goal, *(goal if holds_states else ())}.__contains__
    is_state = isinstance(goal, str | bytes) or kind_of(goal) in map(kind_of, starts)
    if is_state or not isinstance(goal, Container | Iterable):
        return {goal}.__contains__
    if not isinstance(goal, Container):
        return set(goal).__contains__
    return goal.__contains__


def checked_moves(moves: object, state: object, returned: Any) -> Any:
    """Check what `moves(state)` returned, and return it as an iterable of states.

    None is a dead end if `moves` is a dict's `get`, and otherwise an error.
    """
    if isinstance(returned, str) and len(str(state)) > 1:  # Its letters would pass for states.
        raise TypeError(f"expected a list of states like {state!r}: write [{returned!r}]")
    if returned is None and getattr(moves, "__name__", "") != "get":
        raise TypeError(f"moves gave None for {state!r}: return [] where there is no move")
    return () if returned is None else returned


def priced_moves(moves: Callable[[Any], Any], state: object) -> Any:
    """Call `moves`, and return its result as (next state, cost) pairs, even if it is a dict."""
    if (returned := moves(state)) is None:
        return checked_moves(moves, state, returned)
    return returned.items() if isinstance(returned, dict) else returned


def has_cost(move: object) -> TypeGuard[tuple[Any, float]]:
    """Return whether a move looks like a (state, cost) pair, as `dijkstra` takes."""
    return isinstance(move, tuple) and len(move) == 2 and isinstance(move[1], (int, float))


def check_moves(moves: object) -> None:
    """Raise TypeError if `moves` is not a function, as when the graph itself was passed."""
    if not callable(moves):
        raise TypeError(f"moves is a function, not a {type(moves).__name__}: for a dict, pass .get")


def _is_row_of_state(goal: list[Any], starts: list[Any]) -> bool:
    """Return whether the goal is one state written as a list of numbers, in a search of tuples."""
    has_tuples = all(isinstance(start, tuple) for start in starts)
    return has_tuples and len(goal) > 0 and all(isinstance(item, Number) for item in goal)


def kind_of(value: object) -> object:
    """Return a key that is equal for related types that share an `in`, like tuple and Position."""
    return getattr(type(value), "__contains__", type(value))
