"""The longest path that visits no state twice.

With no cycles, one pass finds it. Otherwise, what a path can still gain depends only on where it
stands and on what it can still reach. So of the paths that agree in both, only the longest is kept,
and one that is cut off from the goals is dropped. That is still exponential, but suits a few dozen
junctions.
"""

from collections.abc import Callable, Iterable
from operator import itemgetter
from typing import Any, Generic

from aoc.search.arguments import Goal, Starts, State, priced_moves, starts_and_goal
from aoc.search.bucket_queue import BucketQueue
from aoc.search.graphs import Edges, explore, forward_order
from aoc.search.paths import Unreachable

_Trail = tuple[int, int, Any]
"""A length, the number of the last state, and the trail before that."""


class LongestPath(Generic[State]):
    """The result of `longest_path`."""

    def __init__(self, length: int, states: list[State]) -> None:
        self._length = length
        self._states = states

    def distance(self) -> int:
        """Return the total cost of the path.

        >>> longest_path("a", {"a": [("b", 1), ("c", 5)], "b": [("c", 7)]}.get).distance()
        8
        """
        return self._length

    def path(self) -> list[State]:
        """Return the states of the path, from the start to the end.

        >>> longest_path("a", {"a": [("b", 1), ("c", 5)]}.get).path()
        ['a', 'c']
        """
        return self._states


def longest_path(
    starts: Starts[State],
    moves: Callable[[State], Iterable[tuple[State, int]] | dict[State, int] | None],
    goal: Goal[State] = None,
) -> LongestPath[State]:
    """Find the longest path that visits no state twice, to the goal or, with none, to anywhere.

    It is called like `dijkstra`, so a path ends at the first goal that it meets. Its time is
    linear if the graph has no cycles. Otherwise it is exponential, and suits a few dozen states.

    >>> roads = {"a": [("b", 1), ("c", 5)], "b": [("c", 7), ("a", 1)]}
    >>> longest_path("a", roads.get, "c").path()
    ['a', 'b', 'c']
    """
    origins, is_goal = starts_and_goal(starts, moves, goal)

    def moves_until_goal(state: State) -> Iterable[tuple[State, int]]:
        return () if is_goal and is_goal(state) else priced_moves(moves, state)

    states, edges = explore(origins, moves_until_goal)
    is_end = [not is_goal or bool(is_goal(state)) for state in states]
    order = forward_order(edges)
    if len(order) == len(states):
        best = _longest_with_no_cycles(len(origins), edges, is_end, order)
    else:
        best = _longest_with_cycles(len(origins), edges, is_end)
    if best is None:
        raise Unreachable("the search did not reach a goal")
    length = best[0]
    backward = []
    while best:
        _, number, best = best  # Each link is (length, state number, the link before).
        backward.append(states[number])
    return LongestPath(length, backward[::-1])


def _longest_with_no_cycles(
    start_count: int, edges: Edges, is_end: list[bool], order: list[int]
) -> _Trail | None:
    """Return the longest path to an end, as (length, last state, the path before it), or None."""
    trails: dict[int, _Trail] = {number: (0, number, None) for number in range(start_count)}
    for here in order:
        trail = trails[here]
        for after, cost in edges[here]:
            if after not in trails or trail[0] + cost > trails[after][0]:
                trails[after] = trail[0] + cost, after, trail
    return max((trails[here] for here in order if is_end[here]), key=itemgetter(0), default=None)


def _longest_with_cycles(start_count: int, edges: Edges, is_end: list[bool]) -> _Trail | None:
    """Return the longest path to an end that repeats no state. Sets of states are bitmasks."""
    goals = sum(1 << number for number in range(len(edges)) if is_end[number])
    successors = [sum({1 << after for after, _ in out}) for out in edges]
    adjacent = successors[:]
    for number, out in enumerate(edges):
        for after, _ in out:
            adjacent[after] |= 1 << number
    trails: dict[tuple[int, int], _Trail] = {}
    queue: BucketQueue[tuple[int, int]] = BucketQueue()
    best: _Trail | None = None

    def extend(trail: _Trail, allowed: int) -> None:
        """Keep a path, (length, last state, the path before), if it can still reach a goal."""
        nonlocal best
        length, here, before = trail
        if goals >> here & 1 and (best is None or length > best[0]):
            best = trail
        if (reachable := _reachable(successors, here, allowed & ~(1 << here))) & goals:
            if before:
                reachable = _without_dead_ends(adjacent, before[1], here, reachable, goals)
            if (known := trails.get((here, reachable))) is None:
                queue[-reachable.bit_count()].append((here, reachable))
            if known is None or length > known[0]:
                trails[here, reachable] = trail

    for number in range(start_count):
        extend((0, number, None), (1 << len(edges)) - 1)
    for _, keys in queue.in_order():
        for here, reachable in keys:
            trail = trails.pop((here, reachable))
            for after, cost in edges[here]:
                if reachable >> after & 1:
                    extend((trail[0] + cost, after, trail), reachable)
    return best


def _reachable(successors: list[int], start: int, allowed: int) -> int:
    """Return the `allowed` states that can be reached from `start`. Each set is a bit mask."""
    pending = successors[start] & allowed
    unseen = allowed ^ pending
    while pending and unseen:
        number = pending.bit_length() - 1
        found = successors[number] & unseen
        unseen ^= found
        pending ^= found | 1 << number
    return allowed ^ unseen


def _without_dead_ends(adjacent: list[int], before: int, here: int, usable: int, goals: int) -> int:
    """Return the bitmask `usable` without the dead ends made by moving from `before` to `here`."""
    pending = adjacent[before] & usable & ~goals
    while pending:
        number = pending.bit_length() - 1
        pending ^= 1 << number
        exits = adjacent[number] & (usable | 1 << here)
        if exits.bit_count() < 2:
            usable &= ~(1 << number)
            pending |= exits & usable & ~goals
    return usable
