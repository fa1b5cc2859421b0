"""Sets of integers that are too large to list.

A set is the sorted list of its edges: where each span starts, and where it stops. That list is cut
into chunks, so that adding a span rebuilds one chunk and shares the rest with the old set.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from numbers import Integral
from operator import and_, gt, index, itemgetter, lt, or_, xor
from typing import Any

__all__ = ["Ranges"]

_CHUNK = 256
"""The usual number of edges in a chunk. It is even, so no span is cut in two."""


class Ranges:
    """An immutable set of integers, held as ranges.

    It has `in`, and its `|`, `&`, `-`, `^`, `==` and `<=` take a Ranges or a range.

    >>> Ranges.inclusive([(3, 5), (4, 9)]) - range(5, 7)
    Ranges(range(3, 5), range(7, 10))
    """

    def __init__(self, *spans: range) -> None:
        if not all(isinstance(span, range) and span.step == 1 for span in spans):
            advice = "for a list of them, write Ranges(*spans), and for pairs, Ranges.inclusive"
            raise TypeError(f"Ranges takes ranges with a step of 1: {advice}")
        edges: list[int] = []
        for start, stop in sorted((span.start, span.stop) for span in spans if span):
            if edges and start <= edges[-1]:
                edges[-1] = max(edges[-1], stop)
            else:
                edges += start, stop
        self._chunks = _chunked(edges)
        self._size = _size_of(edges)

    @staticmethod
    def inclusive(pairs: Iterable[Iterable[int]] | Sequence[int]) -> "Ranges":
        """Return the set for (first, last) pairs, as puzzles write them, or for one such pair.

        >>> Ranges.inclusive([(1, 3), (7, 9)])
        Ranges(range(1, 4), range(7, 10))
        """
        listed: list[Any] = list(pairs)
        if listed and isinstance(listed[0], Integral):
            listed = [listed]
        try:
            return Ranges(*(range(first, index(last) + 1) for first, last in listed))
        except (TypeError, ValueError):
            advice = "write Ranges.inclusive([(1, 5), (8, 9)]), or Ranges(range(1, 6))"
            raise TypeError(f"expected (first, last) pairs of integers: {advice}") from None

    @property
    def spans(self) -> list[range]:
        """Return the ranges in order. No two of them overlap or touch."""
        return list(self._spans())

    def _spans(self) -> Iterator[range]:
        edges = chain.from_iterable(self._chunks)
        return map(range, edges, edges)

    @property
    def size(self) -> int:
        """Return how many numbers are in the set. Unlike `len`, this is not limited to 2**63."""
        return self._size

    def min(self) -> int:
        """Return the least number.

        >>> Ranges(range(3, 10)).min()
        3
        """
        self._check_filled()
        return self._chunks[0][0]

    def max(self) -> int:
        """Return the greatest number.

        >>> Ranges(range(3, 10)).max()
        9
        """
        self._check_filled()
        return self._chunks[-1][-1] - 1

    def _check_filled(self) -> None:
        if not self:
            raise ValueError("these Ranges are empty, so they have no least or greatest number")

    def shift(self, by: int) -> "Ranges":
        """Return the set with `by` added to every number.

        >>> Ranges(range(3, 10)).shift(100)
        Ranges(range(103, 110))
        """
        by = index(by)
        return _from_chunks([[edge + by for edge in chunk] for chunk in self._chunks], self._size)

    def split(self, at: int) -> tuple["Ranges", "Ranges"]:
        """Split the set into the numbers below `at`, and the rest.

        >>> Ranges(range(3, 10)).split(5)
        (Ranges(range(3, 5)), Ranges(range(5, 10)))
        """
        if not self:
            return self, self
        below = range(self.min(), at)
        rest = range(at, self.max() + 1)
        if at - self.min() < self.max() - at:  # Only the shorter side is visited.
            return self & below, self - below
        return self - rest, self & rest

    def _combined(self, other: "Ranges | range", keeps: Callable[[bool, bool], bool]) -> "Ranges":
        """Return the numbers for which `keeps(in self, in other)` is true.

        An edge is where a span starts or stops. Only those near the smaller set are visited.
        """
        other = other if isinstance(other, Ranges) else Ranges(other)
        if self._rough_length() < other._rough_length():
            return other._combined(self, lambda in_other, in_self: keeps(in_self, in_other))
        keeps_self_only = keeps(True, False)
        if not other:
            return self if keeps_self_only else other
        other_edges = list(chain.from_iterable(other._chunks))
        chunks = self._chunks
        first = max(bisect_left(chunks, other_edges[0], key=itemgetter(0)) - 1, 0)
        end = bisect_right(chunks, other_edges[-1], key=itemgetter(0)) or 1
        nearby_edges = list(chain.from_iterable(chunks[first:end]))
        # Both ends are rounded outward to whole spans.
        start = bisect_left(nearby_edges, other_edges[0]) // 2 * 2
        stop = (bisect_right(nearby_edges, other_edges[-1]) + 1) // 2 * 2
        old_edges = nearby_edges[start:stop]
        new_edges = _swept(old_edges, other_edges, keeps)
        if not keeps_self_only:
            return _from_chunks(_chunked(new_edges), _size_of(new_edges))
        nearby_edges[start:stop] = new_edges
        chunks = chunks[:]
        chunks[first:end] = _chunked(nearby_edges)
        return _from_chunks(chunks, self._size - _size_of(old_edges) + _size_of(new_edges))

    def _rough_length(self) -> tuple[int, int]:
        return len(self._chunks), len(self._chunks[0]) if self._chunks else 0

    def __or__(self, other: "Ranges | range") -> "Ranges":
        return self._combined(other, or_)

    def __and__(self, other: "Ranges | range") -> "Ranges":
        return self._combined(other, and_)

    def __xor__(self, other: "Ranges | range") -> "Ranges":
        return self._combined(other, xor)

    def __sub__(self, other: "Ranges | range") -> "Ranges":
        return self._combined(other, gt)

    def __rsub__(self, other: range) -> "Ranges":
        return self._combined(other, lt)

    __ror__ = __or__
    __rand__ = __and__
    __rxor__ = __xor__

    def __le__(self, other: "Ranges | range") -> bool:
        return (self & other).size == self.size

    def __ge__(self, other: "Ranges | range") -> bool:
        return not self._combined(other, lt)

    def __contains__(self, number: int) -> bool:
        number = index(number)
        after = bisect_right(self._chunks, number, key=itemgetter(0))
        return after > 0 and bisect_right(self._chunks[after - 1], number) % 2 == 1

    def __iter__(self) -> Iterator[int]:
        return chain.from_iterable(self._spans())

    def __len__(self) -> int:
        return self._size

    def __bool__(self) -> bool:
        return self._size > 0

    def _simplest(self) -> range | tuple[range, ...]:
        """Return the range that equals this set, so that both hash alike, or else all the spans."""
        spans = self.spans or [range(0)]
        return spans[0] if len(spans) == 1 else tuple(spans)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, range):
            return len(self._chunks) <= 1 and self._simplest() == other
        if isinstance(other, Ranges):
            return self._size == other._size and self.spans == other.spans
        return NotImplemented

    def __hash__(self) -> int:
        return hash(self._simplest())

    def __repr__(self) -> str:
        return f"Ranges({', '.join(map(repr, self.spans))})"


def _from_chunks(chunks: list[list[int]], size: int) -> Ranges:
    ranges = object.__new__(Ranges)
    ranges._chunks = chunks
    ranges._size = size
    return ranges


def _chunked(edges: list[int]) -> list[list[int]]:
    """Split edges into chunks. One may grow to twice the usual length, so splits are rare."""
    if 0 < len(edges) < 2 * _CHUNK:
        return [edges]
    return [edges[start : start + _CHUNK] for start in range(0, len(edges), _CHUNK)]


def _size_of(edges: list[int]) -> int:
    return sum(edges[1::2]) - sum(edges[::2])


def _swept(first: list[int], second: list[int], keeps: Callable[[bool, bool], bool]) -> list[int]:
    """Merge two sorted lists of span starts and stops, by `keeps(in first, in second)`."""
    edges: list[int] = []
    for edge in sorted({*first, *second}):
        is_kept = keeps(bisect_right(first, edge) % 2 == 1, bisect_right(second, edge) % 2 == 1)
        is_within_span = len(edges) % 2 == 1
        if is_kept != is_within_span:
            edges.append(edge)
    return edges
