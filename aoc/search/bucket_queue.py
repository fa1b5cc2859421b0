"""The queue of a search by cost."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import TypeVar

T = TypeVar("T")


class BucketQueue(dict[int, list[T]]):
    """States wait in one list for each priority, so only numbers are ever compared."""

    def __init__(self) -> None:
        self._priorities: list[int] = []

    def __missing__(self, priority: int) -> list[T]:
        heappush(self._priorities, priority)
        states: list[T] = []
        self[priority] = states
        return states

    def in_order(self) -> Iterator[tuple[int, list[T]]]:
        """Each priority with its list, which free moves lengthen while it is gone through."""
        while self._priorities:
            priority = heappop(self._priorities)
            yield priority, self[priority]
            del self[priority]
