"""Best paths over any hashable state."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial

from aoc.search.arguments import Goal, State, goal_test, listed_starts
from aoc.search.bucket_queue import BucketQueue
from aoc.search.paths import Paths


def bfs(
    starts: Iterable[State], moves: Callable[[State], Iterable[State]], goal: Goal[State] = None
) -> Paths[State]:
    """Search where every move costs 1, up to the nearest goal or, with none, everywhere.

    The `goal` is a state, a list or set of states, or a function that tests a state.

    >>> bfs([1], lambda n: [n + 1, n * 2], goal=10).path()
    [1, 2, 4, 5, 10]
    """
    frontier = first = listed_starts(starts)
    is_goal, distances = goal_test(goal), dict.fromkeys(first, 0)
    # Most states have one parent, and a list for each would keep the garbage collector busy.
    parent: dict[State, State] = {}
    ties: defaultdict[State, list[State]] = defaultdict(list)
    goals: list[State] = []
    steps = 0
    while frontier and not (goals := list(filter(is_goal, frontier)) if is_goal else []):
        previous, frontier, steps = frontier, [], steps + 1
        for state in previous:
            for after in moves(state):
                known = distances.get(after)
                if known is None:
                    distances[after] = steps
                    parent[after] = state
                    frontier.append(after)
                elif known == steps:
                    ties[after].append(state)
    return Paths(distances, goals, first, partial(_parents_in, parent, ties))


def _parents_in(
    parent: dict[State, State], ties: dict[State, list[State]], state: State
) -> list[State]:
    """Not a closure, so that a Pool's worker can return the Paths."""
    return [parent[state], *ties.get(state, ())] if state in parent else []


def dijkstra(
    starts: Iterable[State],
    moves: Callable[[State], Iterable[tuple[State, int]]],
    goal: Goal[State] = None,
    heuristic: Callable[[State], int] | None = None,
) -> Paths[State]:
    """Search where `moves` gives (next state, cost) pairs. No cost may be negative.

    A `heuristic` makes this A*. It estimates the cost left, must be 0 at a goal, and may not drop
    by more than a move costs. Manhattan distance on a grid is such an estimate.

    >>> dijkstra([1], lambda n: [(n + 1, 1), (n * 2, 3)], goal=lambda n: n == 10).distance()
    7
    """
    first, is_goal = listed_starts(starts), goal_test(goal)
    best = dict.fromkeys(first, 0)
    settled: dict[State, int] = {}
    parents: dict[State, list[State]] = {start: [] for start in first}
    goals: list[State] = []
    queue: BucketQueue[State] = BucketQueue()
    for start in first:
        queue[heuristic(start) if heuristic else 0].append(start)
    for current, states in queue.in_order():
        for state in states:
            if state in settled:
                continue
            spent = settled[state] = best[state]
            if is_goal and is_goal(state):
                goals.append(state)
                continue
            for after, cost in moves(state):
                total = spent + cost
                priority = total + heuristic(after) if heuristic else total
                if cost < 0 or priority < current:
                    fault = (
                        "has a negative cost" if cost < 0 else "costs less than the heuristic drops"
                    )
                    raise ValueError(f"the move from {state!r} to {after!r} {fault}")
                known = best.get(after)
                if known is None or total < known:
                    best[after] = total
                    parents[after] = [state]
                    queue[priority].append(after)
                elif total == known:
                    parents[after].append(state)
        if goals:
            break
    return Paths(settled, goals, first, parents.__getitem__)
