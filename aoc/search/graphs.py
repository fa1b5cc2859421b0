"""Algorithms on a whole graph: listing its states, topological order, and counting paths."""

from collections.abc import Callable, Iterable

from aoc.base.numbers import as_python_number
from aoc.search.arguments import Goal, Starts, State, checked_moves, has_cost, starts_and_goal

Edges = list[list[tuple[int, int]]]
"""For each state's number, the number and the cost of each state that it leads to."""


def count_paths(
    starts: Starts[State], moves: Callable[[State], Iterable[State] | None], goal: Goal[State]
) -> int:
    """Count the paths of any length from the starts to a goal, in a graph with no cycles.

    It is called like `bfs`, so a path ends at the first goal that it meets. A move that is listed
    twice counts as two paths.

    >>> count_paths("a", {"a": ["b", "c"], "b": ["c"]}.get, "c")
    2
    """
    origins, is_goal = starts_and_goal(starts, moves, goal)
    if is_goal is None:
        raise TypeError("count_paths needs a goal, such as a test for a dead end")

    def moves_until_goal(state: State) -> list[tuple[State, int]]:
        next_states = () if is_goal(state) else checked_moves(moves, state, moves(state))
        return [(after, 1) for after in next_states]

    states, edges = explore(origins, moves_until_goal)
    first_move = states[len(origins)] if len(states) > len(origins) else None
    if has_cost(first_move) and all(_shape(first_move[0]) == _shape(start) for start in origins):
        raise TypeError(f"count_paths takes moves with no costs, unlike {first_move!r}")
    order = forward_order(edges)
    if len(order) < len(states):
        state = states[_on_a_cycle(edges, order)]
        raise ValueError(f"count_paths needs a graph with no cycles, but {state!r} lies on one")
    ways = path_counts(len(origins), edges, order)
    return sum(count for state, count in zip(states, ways, strict=True) if is_goal(state))


def explore(
    starts: list[State], moves: Callable[[State], Iterable[tuple[State, int]]]
) -> tuple[list[State], Edges]:
    """Return every reachable state, beginning with `starts`, and the edges between them."""
    states = list(starts)
    edges: Edges = []
    numbers = {state: number for number, state in enumerate(states)}
    for state in states:
        leaving = []
        for after, cost in moves(state):
            number = numbers.setdefault(after, len(states))
            if number == len(states):
                states.append(after)
            leaving.append((number, cost if type(cost) is int else as_python_number(cost)))
        edges.append(leaving)
    return states, edges


def forward_order(edges: Edges) -> list[int]:
    """Return the states' numbers in topological order, leaving out those on or after a cycle."""
    in_degree = [0] * len(edges)
    for leaving in edges:
        for after, _ in leaving:
            in_degree[after] += 1
    order = [number for number, count in enumerate(in_degree) if not count]
    for here in order:
        for after, _ in edges[here]:
            in_degree[after] -= 1
            if not in_degree[after]:
                order.append(after)
    return order


def path_counts(start_count: int, edges: Edges, order: list[int]) -> list[int]:
    """Return the number of paths to each state from the first `start_count` states."""
    ways = [1] * start_count + [0] * (len(edges) - start_count)
    for here in order:
        for after, _ in edges[here]:
            ways[after] += ways[here]
    return ways


def _shape(state: object) -> object:
    return tuple(map(_shape, state)) if isinstance(state, tuple) else type(state)


def _on_a_cycle(edges: Edges, order: list[int]) -> int:
    """Return a state on a cycle, by walking backward through the states that `order` lacks."""
    left_out = set(range(len(edges))) - set(order)
    before = {after: here for here in left_out for after, _ in edges[here]}
    state = min(left_out)
    while state in left_out:
        left_out.remove(state)
        state = before[state]
    return state
