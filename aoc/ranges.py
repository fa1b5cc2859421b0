"""Sets of integers that are too large to list."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from operator import index

__all__ = ["Ranges"]


class Ranges:
    """An immutable set of integers, held as ranges. It has `|`, `&`, `-`, `^` and `in`.

    >>> Ranges.inclusive([(3, 5), (4, 9)]) - range(5, 7)
    Ranges(range(3, 5), range(7, 10))
    """

    def __init__(self, *spans: range) -> None:
        self._edges: list[int] = []
        """Where each span starts and stops, in order."""
        if not all(isinstance(span, range) and span.step == 1 for span in spans):
            raise TypeError("Ranges takes ranges with a step of 1: for pairs, use Ranges.inclusive")
        for start, stop in sorted((span.start, span.stop) for span in spans if span):
            if self._edges and start <= self._edges[-1]:
                self._edges[-1] = max(self._edges[-1], stop)
            else:
                self._edges += start, stop

    @staticmethod
    def inclusive(pairs: Iterable[Iterable[int]]) -> "Ranges":
        """From (first, last) pairs, as puzzles write them."""
        return Ranges(*(range(first, index(last) + 1) for first, last in pairs))

    @property
    def spans(self) -> list[range]:
        """In order, and with a gap between each two."""
        return list(map(range, self._edges[::2], self._edges[1::2]))

    @property
    def size(self) -> int:
        """Like `len`, which Python limits to 2**63."""
        return sum(self._edges[1::2]) - sum(self._edges[::2])

    def min(self) -> int:
        return min(self._edges)

    def max(self) -> int:
        return max(self._edges) - 1

    def shift(self, by: int) -> "Ranges":
        return Ranges(
            *(range(span.start + index(by), span.stop + index(by)) for span in self.spans)
        )

    def split(self, at: int) -> tuple["Ranges", "Ranges"]:
        """The numbers below `at`, and the rest."""
        below = self & range(min(self._edges, default=at), at)
        return below, self - below

    def _combined(self, other: "Ranges | range", keep: Callable[[bool, bool], bool]) -> "Ranges":
        other = other if isinstance(other, Ranges) else Ranges(other)
        combined = Ranges()
        for edge in sorted({*self._edges, *other._edges}):
            if keep(edge in self, edge in other) != len(combined._edges) % 2:
                combined._edges.append(edge)
        return combined

    def __or__(self, other: "Ranges | range") -> "Ranges":
        return self._combined(other, lambda mine, theirs: mine or theirs)

    def __and__(self, other: "Ranges | range") -> "Ranges":
        return self._combined(other, lambda mine, theirs: mine and theirs)

    def __sub__(self, other: "Ranges | range") -> "Ranges":
        return self._combined(other, lambda mine, theirs: mine and not theirs)

    def __xor__(self, other: "Ranges | range") -> "Ranges":
        return self._combined(other, lambda mine, theirs: mine != theirs)

    def __contains__(self, number: int) -> bool:
        return bisect_right(self._edges, index(number)) % 2 == 1

    def __iter__(self) -> Iterator[int]:
        return chain.from_iterable(self.spans)

    def __len__(self) -> int:
        return self.size

    def __bool__(self) -> bool:
        return bool(self._edges)

    def __eq__(self, other: object) -> bool:
        return self._edges == other._edges if isinstance(other, Ranges) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self._edges))

    def __repr__(self) -> str:
        return f"Ranges({', '.join(map(repr, self.spans))})"
