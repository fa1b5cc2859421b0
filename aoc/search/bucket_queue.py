"""The queue of a search by cost."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import TypeVar

T = TypeVar("T")


class BucketQueue(dict[float, list[T]]):
    """States wait in one list for each priority, so only numbers are ever compared."""

    def __init__(self) -> None:
        self._priorities: list[float] = []

    def __missing__(self, priority: float) -> list[T]:
        heappush(self._priorities, priority)
        states: list[T] = []
        self[priority] = states
        return states

    def in_order(self) -> Iterator[tuple[float, list[T]]]:
        """Each priority with its list, lowest first. A free move adds to the list being read."""
        while self._priorities:
            priority = heappop(self._priorities)
            yield priority, self[priority]
            del self[priority]
