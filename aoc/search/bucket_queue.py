"""The priority queue that the searches use."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import TypeVar

T = TypeVar("T")


class BucketQueue(dict[float, list[T]]):
    """A priority queue with one list for each priority, so that states are never compared."""

    def __init__(self) -> None:
        self._priorities: list[float] = []

    def __missing__(self, priority: float) -> list[T]:
        heappush(self._priorities, priority)
        states: list[T] = []
        self[priority] = states
        return states

    def in_order(self) -> Iterator[tuple[float, list[T]]]:
        """Yield each priority and its list, lowest first. A list may grow while it is read."""
        while self._priorities:
            priority = heappop(self._priorities)
            yield priority, self[priority]
            del self[priority]
