"""The connected components of any states."""

from collections.abc import Callable, Iterable

from aoc.search.arguments import State, no_moves


def components(
    states: Iterable[State], moves: Callable[[State], Iterable[State] | None]
) -> list[set[State]]:
    """The given states in connected groups, in the order of each group's first state.

    A move joins its two states whichever way it leads. One to a state that was not given is left
    out, so `moves` may give all the neighbours of a point.

    >>> components([1, 2, 3, 5, 6], lambda n: [n + 1])
    [{1, 2, 3}, {5, 6}]
    """
    group_of = {state: {state} for state in states}
    for state in group_of:
        if (ahead := moves(state)) is None:
            ahead = no_moves(moves, state)
        for after in ahead:
            if after in group_of and group_of[after] is not group_of[state]:
                # Moving the smaller group keeps the whole within n log n steps.
                smaller, larger = sorted([group_of[state], group_of[after]], key=len)
                larger |= smaller
                for member in smaller:
                    group_of[member] = larger
    return list({id(group): group for group in group_of.values()}.values())
