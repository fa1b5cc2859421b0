"""Cheapest paths on a grid of costs."""

from collections.abc import Callable, Collection, Container, Iterable, Mapping
from math import inf
from typing import Any

from aoc.base.numbers import as_python_number
from aoc.grid.algorithms.flat_search import HeadingSearch, StepSearch
from aoc.grid.algorithms.search_area import SearchArea
from aoc.grid.container import Container as GridContainer
from aoc.grid.field import Field
from aoc.grid.grid import Grid
from aoc.grid.mask import Mask, as_mask, finite_floor
from aoc.grid.plane.box import Box
from aoc.grid.plane.direction import ORTHOGONAL, Direction
from aoc.grid.plane.position import Pair, Steps, as_int_pair, as_steps, one_or_many, reach_of
from aoc.search import Paths

_Place = tuple[tuple[int, int], Direction | None]
"""A position, and a heading if one was given."""


def cheapest_paths(
    costs: Grid[Any] | Field | Iterable[Pair],
    starts: Any,
    goal: Any = None,
    directions: Steps = ORTHOGONAL,
    *,
    heading: Direction | None = None,
    turn_cost: int = 0,
    straight: tuple[int, int] | None = None,
) -> Paths[Any]:
    r"""Find the cheapest paths on a grid, where a step costs the value of the cell that it enters.

    A Grid's None or `math.inf` is a wall, as is a cell outside a Field or a Mask. The cells of a
    Mask or of a plain set cost 1. `starts` is a state or several. The `goal` is a state, any
    container of states, or a function that tests a state.

    A state is a Position or, with any of the last three options, a (Position, Direction): where a
    move ended, and facing which way. A position in `starts` or `goal` then stands for any heading.
    `heading` is the way at the start. `turn_cost` is for each quarter turn. With
    `straight=(least, most)`, a move is that many steps in a straight line, and the next one goes
    left or right.

    >>> cheapest_paths(Grid.parse("19\n11", int), (0, 0), (1, 1)).distance()
    2
    """
    if isinstance(costs, Mapping):
        raise TypeError("the costs are a Grid or a Field: for a dict, write Field.of(it)")
    costs = costs if isinstance(costs, Grid | Field) else as_mask(costs)
    steps = as_steps(directions)
    start_places = [(at, way or heading) for at, way in _places(starts)]
    is_facing = any(way for _, way in start_places)
    has_headings = bool(heading or is_facing or turn_cost or straight)
    turn_cost = as_python_number(turn_cost)
    if has_headings and set(steps) != set(ORTHOGONAL):
        raise ValueError("a search with headings takes only ORTHOGONAL: for others, see dijkstra")
    if has_headings and (turn_cost < 0 or (straight and not 1 <= straight[0] <= straight[1])):
        raise ValueError("turn_cost is 0 or more, and straight is (least, most), from 1 up")
    if not (goal is None or callable(goal) or isinstance(goal, GridContainer | Box)):
        goal = _places(goal) if isinstance(goal, Iterable) else goal.__contains__
    area = _area(costs, [at for at, _ in start_places], goal, reach_of(steps))
    prices = _prices(costs, area)
    if has_headings:
        search: StepSearch = HeadingSearch(area.frame, prices, is_facing, turn_cost, straight)
    else:
        search = StepSearch(area.frame, prices, steps)
    paths = search.search(_states(search, start_places), _goal_states(search, goal, has_headings))
    if has_headings and callable(goal):
        paths._goal_name = "a goal (in this search, the goal function gets (position, heading))"
    return paths


def _places(places: Any) -> list[_Place]:
    """Convert one or several positions or states to a list of (position, heading or None)."""
    states: Any = [places] if _has_heading(places) else one_or_many(places)
    pairs = (state if _has_heading(state) else (state, None) for state in states)
    return [(as_int_pair(position), heading) for position, heading in pairs]


def _has_heading(state: Any) -> bool:
    return isinstance(state, tuple) and len(state) == 2 and isinstance(state[1], Direction)


def _area(costs: Any, starts: Collection[tuple[int, int]], goal: Any, reach: int) -> SearchArea:
    """Return the area to search. Raise IndexError if a start or a listed goal is off the grid."""
    if isinstance(costs, Grid):
        floor = Mask.of(costs.width, costs.height, costs.box)
    else:
        floor = finite_floor(costs.cells if isinstance(costs, Field) else costs)
    if floor._grid and isinstance(goal, list):
        floor._grid.indexes(cell for cell, _ in goal)  # Raises for a goal that is off the grid.
    return SearchArea.of(floor, starts, reach)


def _states(search: StepSearch, places: list[_Place]) -> list[int]:
    found = ((search.frame.find(at), heading) for at, heading in places)
    states = (s for cell, way in found if cell is not None for s in search.states_at(cell, way))
    return list(dict.fromkeys(states))


def _goal_states(search: StepSearch, goal: Any, has_headings: bool) -> Container[int]:
    if goal is None or isinstance(goal, list):
        if not has_headings and any(heading for _, heading in goal or ()):
            raise ValueError("the goal has a heading, so give the start one too")
        return set(_states(search, goal or []))
    if callable(goal):
        return _GoalTest(goal, search.decode)
    if has_headings:
        return _GoalTest(lambda state: state[0] in goal, search.decode)
    return _GoalTest(goal.__contains__, search.decode)


class _GoalTest:
    """The encoded states that pass a test. A state is tested only when the search reaches it."""

    def __init__(self, test: Callable[[Any], object], decode: Callable[[int], Any]) -> None:
        self._test = test
        self._decode = decode

    def __contains__(self, state: Any) -> bool:
        return bool(self._test(self._decode(state)))


def _prices(costs: Grid[Any] | Field | Mask, area: SearchArea) -> list[Any]:
    """Return the cost of entering each index of the area, with None for a wall."""
    if isinstance(costs, Mask):
        return list(map({1: 1}.get, area.open_cells(costs)))  # A flag of 0 becomes None.
    prices = area.flat(costs._values_in(area.box))
    distinct: set[Any] = set(prices) - {None}
    for price in distinct:
        if isinstance(price, str | bool):
            raise TypeError(
                f'{price!r} is not a cost: use Grid.parse(text, int) or ~grid.mask("#")'
            )
        if not price >= 0:
            raise ValueError(f"{price} is not a cost: none may be negative, and a wall is None")
    if any(hasattr(price, "item") for price in distinct):  # NumPy's small integers would overflow.
        prices = list(map(as_python_number, prices))
    return [None if price == inf else price for price in prices] if inf in distinct else prices
