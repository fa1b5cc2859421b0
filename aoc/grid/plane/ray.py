"""A straight line of positions that is not listed until it is read."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, overload

from aoc.grid.plane.position import Position


class Ray(Sequence[Position]):
    """The result of `Grid.ray`. It can be sliced, and equals the list of its positions."""

    __slots__ = ("_indexes", "_position_at")

    def __init__(self, indexes: range, position_at: Callable[[int], Position]) -> None:
        self._indexes = indexes
        self._position_at = position_at

    def __len__(self) -> int:
        return len(self._indexes)

    def __iter__(self) -> Iterator[Position]:
        return map(self._position_at, self._indexes)

    @overload
    def __getitem__(self, key: int) -> Position: ...

    @overload
    def __getitem__(self, key: slice) -> "Ray": ...

    def __getitem__(self, key: Any) -> Any:
        found = self._indexes[key]
        if isinstance(found, range):
            return Ray(found, self._position_at)
        return self._position_at(found)

    def __eq__(self, other: object) -> bool:
        return list(self) == list(other) if isinstance(other, Ray | list) else NotImplemented

    def __add__(self, other: Iterable[Position]) -> list[Position]:
        return [*self, *other]

    def __radd__(self, other: Iterable[Position]) -> list[Position]:
        return [*other, *self]

    def __repr__(self) -> str:
        return repr(list(self))
