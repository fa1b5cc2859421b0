"""The longest path that visits no state twice.

What a path can still gain depends only on where it stands and on what it can still reach. So of
the paths that agree in both, only the longest is kept, and one that is cut off from the goals is
dropped. That is still exponential, but suits a few dozen junctions.
"""

from collections.abc import Callable, Iterable
from typing import Any, Generic

from aoc.base.numbers import as_python_number
from aoc.search.arguments import (
    Goal,
    Starts,
    State,
    check_moves,
    goal_test,
    listed_starts,
    priced_moves,
)
from aoc.search.bucket_queue import BucketQueue
from aoc.search.paths import Unreachable

_Trail = tuple[int, int, Any]
"""A length, the number of the last state, and the trail before that."""


class LongestPath(Generic[State]):
    """What `longest_path` found."""

    def __init__(self, length: int, states: list[State]) -> None:
        self._length = length
        self._states = states

    def distance(self) -> int:
        """The total cost of the path."""
        return self._length

    def path(self) -> list[State]:
        """The states, from the start to the end."""
        return self._states


def longest_path(
    starts: Starts[State],
    moves: Callable[[State], Iterable[tuple[State, int]] | dict[State, int] | None],
    goal: Goal[State] = None,
) -> LongestPath[State]:
    """The longest path that visits no state twice, to a goal or, with none, to anywhere.

    It is called like `dijkstra`, so a path ends at the first goal that it meets. Its time is
    exponential, and suits a few dozen states.

    >>> roads = {"a": [("b", 1), ("c", 5)], "b": [("c", 7), ("a", 1)]}
    >>> longest_path("a", roads.get, "c").path()
    ['a', 'b', 'c']
    """
    check_moves(moves)
    first = listed_starts(starts)
    is_goal = goal_test(goal, first)

    def moves_on(state: State) -> Iterable[tuple[State, int]]:
        return () if is_goal and is_goal(state) else priced_moves(moves, state)

    states, edges = _explore(first, moves_on)
    goals = sum(1 << number for number, s in enumerate(states) if not is_goal or is_goal(s))
    beside = [sum({1 << after for after, _ in out}) for out in edges]
    trails: dict[tuple[int, int], _Trail] = {}
    queue: BucketQueue[tuple[int, int]] = BucketQueue()
    best: _Trail | None = None

    def extend(trail: _Trail, allowed: int) -> None:
        nonlocal best
        length, here, _ = trail
        if goals >> here & 1 and (best is None or length > best[0]):
            best = trail
        if (ahead := _reachable(beside, here, allowed & ~(1 << here))) & goals:
            if (known := trails.get((here, ahead))) is None:
                queue[-ahead.bit_count()].append((here, ahead))
            if known is None or length > known[0]:
                trails[here, ahead] = trail

    for number in range(len(first)):
        extend((0, number, None), (1 << len(states)) - 1)
    for _, keys in queue.in_order():
        for here, ahead in keys:
            trail = trails.pop((here, ahead))
            for after, cost in edges[here]:
                if ahead >> after & 1:
                    extend((trail[0] + cost, after, trail), ahead)
    if best is None:
        raise Unreachable("the search did not reach a goal")
    length = best[0]
    backward = []
    while best:
        backward.append(states[best[1]])
        best = best[2]
    return LongestPath(length, backward[::-1])


def _explore(
    first: list[State], moves: Callable[[State], Iterable[tuple[State, int]]]
) -> tuple[list[State], list[list[tuple[int, int]]]]:
    """Every state that can be reached, and each one's moves by the states' numbers."""
    states = list(first)
    edges: list[list[tuple[int, int]]] = []
    numbers = {state: number for number, state in enumerate(states)}
    for state in states:
        edges.append([])
        for after, cost in moves(state):
            if numbers.setdefault(after, len(states)) == len(states):
                states.append(after)
            edges[-1].append((numbers[after], as_python_number(cost)))
    return states, edges


def _reachable(beside: list[int], start: int, allowed: int) -> int:
    """Sets of states are the bits of an integer."""
    pending = beside[start] & allowed
    left = allowed ^ pending
    while pending and left:
        number = pending.bit_length() - 1
        found = beside[number] & left
        left ^= found
        pending ^= found | 1 << number
    return allowed ^ left
