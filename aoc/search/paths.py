"""The result of a search: its best paths and their costs."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from math import isclose
from typing import Any, Generic

from aoc.search.arguments import Named, State
from aoc.search.graphs import explore, forward_order, path_counts


class Unreachable(KeyError):
    """Raised when no path leads to the requested state."""

    __str__ = Exception.__str__  # KeyError's would put the message in quotes.


class _Distances(dict[State, int]):
    def __missing__(self, state: State) -> int:
        raise Unreachable(f"the search did not reach {state!r}")


class Paths(Generic[State]):
    """The best paths of a search. It is true if a goal was reached.

    Each method answers for the nearest goal or, given states, for the nearest of those.
    It raises Unreachable if there is none.
    """

    def __init__(
        self,
        costs: Mapping[State, int],
        goals: list[State],
        starts: Iterable[State],
        parents: Callable[[State], Iterable[State]],
    ) -> None:
        self.goals = goals
        """The goal states reached at the least cost."""
        self._costs = costs
        self._starts = frozenset(starts)
        self._parents = parents
        self._goal_name = "a goal"

    @cached_property
    def distances(self) -> dict[State, int]:
        """Return the least cost of each state that the search reached before it stopped."""
        return _Distances(self._costs)

    def __bool__(self) -> bool:
        return bool(self.goals)

    def distance(self, *targets: Named[State]) -> int:
        """Return the cost of a best path.

        >>> from aoc.search import bfs
        >>> bfs(0, lambda n: [n + 1, n + 2], goal=3).distance()
        2
        """
        return self._costs[self._nearest(targets)[0]]

    def path(self, *targets: Named[State]) -> list[State]:
        """Return the states of one best path, from its start to its end.

        >>> from aoc.search import bfs
        >>> bfs(0, lambda n: [n + 1, n + 2], goal=3).path()
        [0, 1, 3]
        """
        backward = self._nearest(targets)[:1]
        tried = set(backward)
        while backward[-1] not in self._starts:
            untried = [state for state in self._parents(backward[-1]) if state not in tried]
            if untried:
                tried.add(untried[0])
                backward.append(untried[0])
            else:  # The path went round a loop of free moves.
                backward.pop()
        return backward[::-1]

    def best_states(self, *targets: Named[State]) -> set[State]:
        """Return every state on any best path. A path may go round a loop that costs nothing.

        >>> from aoc.search import bfs
        >>> bfs(0, lambda n: [n + 1, n + 2], goal=3).best_states()
        {0, 1, 2, 3}
        """
        pending = self._nearest(targets)
        found = set(pending)
        while pending:
            for parent in self._parents(pending.pop()):
                if parent not in found:
                    found.add(parent)
                    pending.append(parent)
        return found

    def count(self, *targets: Named[State]) -> int:
        """Return the number of best paths. `count_paths` counts the longer ones too.

        >>> from aoc.search import bfs
        >>> bfs(0, lambda n: [n + 1, n + 2], goal=3).count()
        2
        """
        ends = self._nearest(targets)
        # The paths are counted backward, from the ends through each state's parents.
        states, edges = explore(ends, lambda state: dict.fromkeys(self._parents(state), 1).items())
        order = forward_order(edges)
        if len(order) < len(states):
            raise ValueError("a loop of free moves makes the best paths endless")
        ways = zip(states, path_counts(len(ends), edges, order), strict=True)
        return sum(count for state, count in ways if state in self._starts)

    def _nearest(self, targets: tuple[Any, ...]) -> list[State]:
        """Return the targets, or else the goals, that were reached at the least cost."""
        reached = [end for end in dict.fromkeys(targets or self.goals) if end in self._costs]
        if not reached:
            wanted = " or ".join(map(repr, targets)) or self._goal_name
            raise Unreachable(f"the search did not reach {wanted}")
        least = min(self._costs[end] for end in reached)
        return [end for end in reached if is_tie(self._costs[end], least)]


def is_tie(one: float, other: float) -> bool:
    """Return whether two costs differ only by rounding, which depends on the order of a sum."""
    return one == other or (abs(one - other) < 1 and isclose(one, other, rel_tol=1e-12))
