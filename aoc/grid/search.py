"""Best paths over any hashable state."""

from collections.abc import Callable, Iterable
from heapq import heappop, heappush

from aoc.grid.paths import Paths, State


def bfs(
    starts: Iterable[State],
    moves: Callable[[State], Iterable[State]],
    goal: Callable[[State], bool] | None = None,
) -> Paths[State]:
    """Search where every move costs 1, up to the nearest goal or, with none, everywhere.

    >>> bfs([1], lambda n: [n + 1, n * 2], goal=lambda n: n == 10).path()
    [1, 2, 4, 5, 10]
    """
    distances = _at_zero(starts)
    frontier = list(distances)
    parents: dict[State, list[State]] = {start: [] for start in frontier}
    paths = Paths(distances, [], frozenset(frontier), parents)
    steps = 0
    while frontier:
        if goal and (goals := list(filter(goal, frontier))):
            paths.goals = goals
            break
        previous, frontier, steps = frontier, [], steps + 1
        for state in previous:
            for after in moves(state):
                known = distances.get(after)
                if known is None:
                    distances[after] = steps
                    parents[after] = [state]
                    frontier.append(after)
                elif known == steps:
                    parents[after].append(state)
    return paths


def dijkstra(
    starts: Iterable[State],
    moves: Callable[[State], Iterable[tuple[State, int]]],
    goal: Callable[[State], bool] | None = None,
    heuristic: Callable[[State], int] | None = None,
) -> Paths[State]:
    """Search where `moves` gives (next state, cost) pairs. No cost may be negative.

    A `heuristic` makes this A*. It estimates the cost left, must be 0 at a goal, and may not drop
    by more than a move costs. Manhattan distance on a grid is such an estimate.

    >>> dijkstra([1], lambda n: [(n + 1, 1), (n * 2, 3)], goal=lambda n: n == 10).distance()
    7
    """
    best = _at_zero(starts)
    settled: dict[State, int] = {}
    parents: dict[State, list[State]] = {start: [] for start in best}
    paths = Paths(settled, [], frozenset(best), parents)
    # States wait in one list for each priority, so only numbers are ever compared.
    waiting: dict[int, list[State]] = {}
    for start in best:
        waiting.setdefault(heuristic(start) if heuristic else 0, []).append(start)
    priorities = sorted(waiting)
    while priorities and not paths.goals:
        current = heappop(priorities)
        for state in waiting[current]:
            if state in settled:
                continue
            spent = settled[state] = best[state]
            if goal and goal(state):
                paths.goals.append(state)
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
                    if priority in waiting:
                        waiting[priority].append(after)
                    else:
                        waiting[priority] = [after]
                        heappush(priorities, priority)
                elif total == known:
                    parents[after].append(state)
        del waiting[current]
    return paths


def _at_zero(starts: Iterable[State]) -> dict[State, int]:
    if isinstance(starts, tuple | str):  # More likely one state than several.
        raise TypeError(f"starts is a list of states: did you mean [{starts!r}]?")
    return dict.fromkeys(starts, 0)
