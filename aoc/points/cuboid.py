"""A box of any dimension."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import product
from math import prod
from operator import gt, index, le
from typing import Any, NoReturn

from aoc.grid import ORTHOGONAL
from aoc.points.point import Point, bounds, new
from aoc.search.arguments import OneState


class Cuboid(OneState):
    """A box of any dimension: the points from one corner to the opposite one, both included.

    `a & b` is their overlap. `a - b` is what is left of `a`, as a list of cuboids that share no
    point. `in` takes a point or a cuboid. The corners may be any two opposite ones, so for an
    empty cuboid, which is false, use `split`, `&` or `at`. Cuboids sort by `low` and then `high`.

    >>> cube = Cuboid((0, 0, 0), (2, 2, 2))
    >>> cube.volume, (1, 1, 2) in cube, cube & Cuboid((2, 2, 0), (9, 9, 9))
    (27, True, Cuboid((2, 2, 0), (2, 2, 2)))
    >>> [fragment.volume for fragment in cube - cube.grow(-1)]
    [9, 9, 3, 3, 1, 1]
    """

    low: Point
    high: Point
    __slots__ = {
        "high": "The Point with its greatest coordinate on each axis.",
        "low": "The Point with its least coordinate on each axis.",
    }

    def __init__(self, corner: Iterable[int], opposite: Iterable[int]) -> None:
        if isinstance(corner, range):
            raise TypeError("a Cuboid takes two corners, such as (1, 1, 1) and (4, 4, 4)")
        near = new(Point, map(index, corner))
        far = near._matching(map(index, opposite))
        _set_corners(self, map(min, near, far), map(max, near, far))

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a Cuboid never changes: shift, grow and split give new ones")

    def __reduce__(self) -> tuple[Any, ...]:
        return _between, (self.low, self.high)

    @staticmethod
    def at(corner: Iterable[int], *sizes: int) -> "Cuboid":
        """Return the cuboid with this `low` corner and these sizes. A size of 0 makes it empty.

        >>> Cuboid.at((1, 1, 1), 2, 3, 4)
        Cuboid((1, 1, 1), (2, 3, 4))
        """
        low = new(Point, map(index, corner))
        return _between(low, low + [index(size) - 1 for size in sizes])

    @staticmethod
    def around(points: Iterable[Sequence[int]]) -> "Cuboid":
        """Return the smallest cuboid that contains all the points.

        >>> Cuboid.around([(1, 5, 0), (3, 2, 0)])
        Cuboid((1, 2, 0), (3, 5, 0))
        """
        return Cuboid(*bounds(points))

    @property
    def spans(self) -> list[range]:
        """Return the range of coordinates on each axis."""
        return [range(low, high + 1) for low, high in zip(self.low, self.high, strict=True)]

    @property
    def volume(self) -> int:
        """Return the number of points. Unlike `len`, this is not limited to 2**63."""
        return prod(high - low + 1 for low, high in zip(self.low, self.high, strict=True))

    @property
    def corners(self) -> list[Point]:
        """Return the corners, from `low` to `high`. There are eight in three dimensions."""
        ends = zip(self.low, self.high, strict=True)
        return [new(Point, corner) for corner in product(*ends)] if self else []

    def grow(self, margin: int = 1) -> "Cuboid":
        """Return a cuboid larger by `margin` on every side, or smaller if that is negative.

        >>> Cuboid((0, 0, 0), (2, 2, 2)).grow()
        Cuboid((-1, -1, -1), (3, 3, 3))
        """
        step = [index(margin)] * len(self.low)
        return _between(self.low - step, self.high + step) if self else self

    def shift(self, direction: Iterable[int], steps: int = 1) -> "Cuboid":
        """Return the cuboid moved by `steps` times the direction.

        >>> Cuboid((0, 0, 0), (2, 2, 2)).shift((0, 0, 1), 5)
        Cuboid((0, 0, 5), (2, 2, 7))
        """
        move = self.low._matching(map(index, direction)) * index(steps)
        return _between(self.low + move, self.high + move)

    def split(self, axis: int, at: int) -> tuple["Cuboid", "Cuboid"]:
        """Split the cuboid into the points below `at` on that axis, and the rest. x is axis 0.

        >>> Cuboid((0, 0, 0), (9, 2, 2)).split(0, 4)
        (Cuboid((0, 0, 0), (3, 2, 2)), Cuboid((4, 0, 0), (9, 2, 2)))
        """
        if axis not in range(-len(self.low), len(self.low)):
            raise ValueError(f"the axis comes first, from 0 to {len(self.low) - 1}, not {axis!r}")
        high = list(self.high)
        high[axis] = min(high[axis], index(at) - 1)
        low = list(self.low)
        low[axis] = max(low[axis], index(at))
        return _between(self.low, high), _between(low, self.high)

    def isdisjoint(self, other: "Cuboid") -> bool:
        """Return whether the two cuboids share no point.

        >>> Cuboid((0, 0, 0), (2, 2, 2)).isdisjoint(Cuboid((3, 0, 0), (9, 9, 9)))
        True
        """
        if not isinstance(other, Cuboid):
            raise TypeError(f"expected a Cuboid, not {other!r}: for a point, see `in` and shift")
        return (
            any(map(gt, self.low._matching(other.low), self.high))
            or any(map(gt, self.low, other.high))
            or not (self and other)
        )

    def overlap(self, other: "Cuboid") -> "Cuboid":
        """Return the cuboid of the points in both cuboids, as `&` does.

        >>> Cuboid((0, 0, 0), (2, 2, 2)).overlap(Cuboid((1, 1, 1), (9, 9, 9)))
        Cuboid((1, 1, 1), (2, 2, 2))
        """
        if self.isdisjoint(other):
            return _empty(len(self.low))
        return _between(map(max, self.low, other.low), map(min, self.high, other.high))

    __and__ = overlap

    def __sub__(self, other: "Cuboid") -> list["Cuboid"]:
        if self.isdisjoint(other):
            return [self] if self else []
        fragments = []
        rest = self
        for axis, span in enumerate(other.spans):
            below, rest = rest.split(axis, span.start)
            rest, above = rest.split(axis, span.stop)
            fragments += [below, above]
        return [fragment for fragment in fragments if fragment]

    def neighbours(self, point: Iterable[int], directions: Any = ORTHOGONAL) -> list[Point]:
        """Return a point's neighbours that are in the cuboid. Pass `Direction` to add diagonals.

        >>> Cuboid((0, 0, 0), (2, 2, 0)).neighbours((0, 0, 0))
        [Point(1, 0, 0), Point(0, 1, 0)]
        """
        return [near for near in self.low._matching(point).neighbours(directions) if near in self]

    def __contains__(self, item: "Iterable[int] | Cuboid") -> bool:
        if isinstance(item, Cuboid):
            return not item or (item.low in self and item.high in self)
        point = self.low._matching(item)
        return all(map(le, self.low, point)) and all(map(le, point, self.high))

    def __iter__(self) -> Iterator[Point]:
        return (new(Point, point) for point in product(*self.spans))

    def __len__(self) -> int:
        return self.volume

    def __bool__(self) -> bool:
        return self.low <= self.high

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Cuboid):
            return NotImplemented
        return self.low == other.low and self.high == other.high

    def __lt__(self, other: "Cuboid") -> bool:
        """Order cuboids by their corners, to break ties in a heap. For containment, use `in`."""
        return (self.low, self.high) < (other.low, other.high)

    def __hash__(self) -> int:
        return hash((self.low, self.high))

    def __repr__(self) -> str:
        if not self:
            return f"Cuboid.at({tuple(self.low)}, {', '.join('0' * len(self.low))})"
        return f"Cuboid({tuple(self.low)}, {tuple(self.high)})"


def _between(low: Iterable[int], high: Iterable[int]) -> Cuboid:
    cuboid = _set_corners(object.__new__(Cuboid), low, high)
    return _empty(len(cuboid.low)) if any(map(gt, cuboid.low, cuboid.high)) else cuboid


@cache
def _empty(dimensions: int) -> Cuboid:
    """Return the one empty cuboid of a dimension, so that all empty results are equal."""
    return _set_corners(object.__new__(Cuboid), [0] * dimensions, [-1] * dimensions)


def _set_corners(cuboid: Cuboid, low: Iterable[int], high: Iterable[int]) -> Cuboid:
    object.__setattr__(cuboid, "low", new(Point, low))
    object.__setattr__(cuboid, "high", new(Point, high))
    return cuboid
