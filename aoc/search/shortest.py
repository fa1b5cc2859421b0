"""Best paths over any hashable state."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from math import inf
from typing import Any

from aoc.base.numbers import as_python_number
from aoc.search.arguments import Goal, Starts, State, checked_moves, priced_moves, starts_and_goal
from aoc.search.bucket_queue import BucketQueue
from aoc.search.paths import Paths, is_tie


def bfs(
    starts: Starts[State],
    moves: Callable[[State], Iterable[State] | None],
    goal: Goal[State] = None,
) -> Paths[State]:
    """Find the paths with the fewest moves, to the nearest goal or, with none, to every state.

    `starts` is a state, such as a tuple or a frozenset, or several in a list, a set, a Mask or an
    iterator. The `goal` is a state, any container of states, or a function that tests a state.

    >>> bfs(1, lambda n: [n + 1, n * 2], goal=10).path()
    [1, 2, 4, 5, 10]
    """
    origins, is_goal = starts_and_goal(starts, moves, goal)
    frontier = origins
    distances = dict.fromkeys(origins, 0)
    # Most states have one parent, and a list for each would keep the garbage collector busy.
    parent: dict[State, State] = {}
    other_parents: defaultdict[State, list[State]] = defaultdict(list)
    goals: list[State] = []
    steps = 0
    while frontier and not (goals := list(filter(is_goal, frontier)) if is_goal else []):
        previous = frontier
        frontier = []
        steps = steps + 1
        for state in previous:
            next_states: Any = moves(state)
            if type(next_states) is not list:
                next_states = checked_moves(moves, state, next_states)
            for after in next_states:
                known = distances.get(after)
                if known is None:
                    distances[after] = steps
                    parent[after] = state
                    frontier.append(after)
                elif known == steps:
                    other_parents[after].append(state)
    return Paths(distances, goals, origins, partial(_parents_in, parent, other_parents))


def _parents_in(
    parent: dict[State, State], other_parents: dict[State, list[State]], state: State
) -> list[State]:
    """Return a state's parents on best paths. A closure could not be pickled with Paths."""
    first = [parent[state]] if state in parent else []
    return first + other_parents.get(state, [])


def dijkstra(
    starts: Starts[State],
    moves: Callable[[State], Iterable[tuple[State, float]] | dict[State, Any] | None],
    goal: Goal[State] = None,
    heuristic: Callable[[State], float] | None = None,
) -> Paths[State]:
    """Find the cheapest paths. Call it like `bfs`, but `moves` gives (state, cost) pairs or a dict.

    No cost may be negative, and a move that costs `math.inf` is never made.

    A `heuristic` makes this A*. It estimates the cost left, must be 0 at a goal, and may not drop
    by more than a move costs. Manhattan distance on a grid is such an estimate.

    >>> dijkstra(1, lambda n: [(n + 1, 1), (n * 2, 3)], goal=lambda n: n == 10).distance()
    7
    """
    origins, is_goal = starts_and_goal(starts, moves, goal)
    best: dict[State, Any] = dict.fromkeys(origins, 0)
    settled: dict[State, int] = {}
    parent: dict[State, State] = {}
    other_parents: defaultdict[State, list[State]] = defaultdict(list)
    goals: list[State] = []
    queue: BucketQueue[State] = BucketQueue()
    for start in origins:
        queue[as_python_number(heuristic(start)) if heuristic else 0].append(start)
    last_priority: float = 0
    for current, states in queue.in_order():
        if current == inf or (goals and not is_tie(current, last_priority)):
            break
        last_priority = current
        for state in states:
            if state in settled:
                continue
            spent = settled[state] = best[state]
            if is_goal and is_goal(state):
                goals.append(state)
                continue
            for after, cost in priced_moves(moves, state):
                total = spent + (cost if type(cost) is int else as_python_number(cost))
                priority = total + as_python_number(heuristic(after)) if heuristic else total
                if not (cost >= 0 and priority >= current):  # NaN fails both.
                    _check_move(state, after, cost, is_rounding=is_tie(priority, current))
                    priority = current
                known = best.get(after)
                if total == known or (type(total) is not int and known and is_tie(total, known)):
                    other_parents[after].append(state)
                elif known is None or total < known:
                    best[after] = total
                    parent[after] = state
                    if known is not None:
                        other_parents.pop(after, None)
                    queue[priority].append(after)
    return Paths(settled, goals, origins, partial(_parents_in, parent, other_parents))


def _check_move(state: object, after: object, cost: float, *, is_rounding: bool) -> None:
    move = f"the move from {state!r} to {after!r}"
    if not cost >= 0:
        raise ValueError(f"{cost} is not a cost for {move}: use 0 or more, or inf for a wall")
    if not is_rounding:
        raise ValueError(f"{move} costs less than the heuristic drops")
