"""The connected components of any states."""

from collections.abc import Callable, Collection, Iterable

from aoc.search.arguments import State, check_moves, checked_moves, has_cost, kind_of


def components(
    states: Iterable[State], moves: Callable[[State], Iterable[State] | None]
) -> list[set[State]]:
    """Split the states into connected groups, in the order of each group's first state.

    A move joins its two states whichever way it leads. A move to a state outside `states` is
    ignored, so `moves` may return all the neighbours of a point. If `states` is a dict of
    neighbours, it includes every neighbour that it lists, even one that is not a key.

    >>> components([1, 2, 3, 5, 6], lambda n: [n + 1])
    [{1, 2, 3}, {5, 6}]
    """
    check_moves(moves)
    group_of = {state: {state} for state in states}
    kinds = set(map(kind_of, group_of))
    for state in list(group_of):
        for after in checked_moves(moves, state, moves(state)):
            if after not in group_of:
                is_priced = has_cost(after) and isinstance(after[0], tuple) and after[0] in group_of
                if is_priced or kind_of(after) not in kinds:
                    raise TypeError(f"expected a list of states like {state!r}, with no {after!r}")
                if not _is_listed_neighbour(states, state, after):
                    continue
                group_of[after] = {after}
            if group_of[after] is not group_of[state]:
                # Moving the smaller group keeps the whole within n log n steps.
                smaller, larger = sorted([group_of[state], group_of[after]], key=len)
                larger |= smaller
                group_of.update(dict.fromkeys(smaller, larger))
    return list({id(group): group for group in group_of.values()}.values())


def _is_listed_neighbour(graph: object, state: object, after: object) -> bool:
    listed = graph.get(state) if isinstance(graph, dict) else None
    if isinstance(listed, str):
        return after in list(listed)
    return isinstance(listed, Collection) and after in listed
