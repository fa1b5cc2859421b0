"""What a search found."""

from collections.abc import Hashable
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from typing import Generic, TypeVar

State = TypeVar("State", bound=Hashable)


class Unreachable(LookupError):
    """The search did not get there."""


@dataclass(repr=False)
class Paths(Generic[State]):
    """The best paths of a search. It is true if a goal was reached.

    Each method answers for the nearest goal or, given states, for the nearest of those.
    It raises Unreachable if there is none.
    """

    distances: dict[State, int]
    """The cost of getting to each state that the search reached before it stopped."""
    goals: list[State]
    """The goal states reached at the least cost."""
    _starts: frozenset[State]
    _parents: dict[State, list[State]]

    def __bool__(self) -> bool:
        return bool(self.goals)

    def distance(self, *targets: State) -> int:
        """The least cost."""
        return self.distances[self._nearest(targets)[0]]

    def path(self, *targets: State) -> list[State]:
        """One best path, from its start to its end."""
        backward = self._nearest(targets)[:1]
        while backward[-1] not in self._starts:
            backward.append(self._parents[backward[-1]][0])
        return backward[::-1]

    def best_states(self, *targets: State) -> set[State]:
        """Every state that is on any best path."""
        pending = self._nearest(targets)
        found = set(pending)
        while pending:
            for parent in self._parents[pending.pop()]:
                if parent not in found:
                    found.add(parent)
                    pending.append(parent)
        return found

    def count(self, *targets: State) -> int:
        """The number of best paths."""
        parents = {state: set(self._parents[state]) for state in self.best_states(*targets)}
        ways: dict[State, int] = {}
        try:
            for state in TopologicalSorter(parents).static_order():
                ways[state] = (state in self._starts) + sum(ways[p] for p in parents[state])
        except CycleError:
            raise ValueError("a loop of free moves makes the best paths endless") from None
        return sum(ways[end] for end in self._nearest(targets))

    def _nearest(self, targets: tuple[State, ...]) -> list[State]:
        reached = [end for end in dict.fromkeys(targets or self.goals) if end in self.distances]
        if not reached:
            wanted = " or ".join(map(repr, targets)) or "a goal"
            raise Unreachable(f"the search did not reach {wanted}")
        least = min(self.distances[end] for end in reached)
        return [end for end in reached if self.distances[end] == least]
