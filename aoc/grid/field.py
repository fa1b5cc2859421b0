"""A number on every cell of a mask, added and compared for the whole grid at once.

Plane k is the mask of the cells whose number has bit k set, so adding two fields is the
schoolbook carry, done with a few big-integer operations a plane.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import zip_longest

from aoc.grid.direction import Direction
from aoc.grid.mask import Mask
from aoc.grid.position import Pair, Position


class Field:
    """What `neighbour_counts` and `distances` return. Comparing it with a number gives a Mask.

    >>> counts = neighbour_counts(Mask.of(4, 1, [(0, 0), (2, 0)]))
    >>> counts[1, 0], str(counts == 2), str(counts < 1)
    (2, '.#..', '#.#.')
    """

    def __init__(self, cells: Mask, planes: list[int]) -> None:
        self.cells = cells
        """The cells that have a number. Outside them the planes mean nothing."""
        self._planes = planes

    @cached_property
    def _plane_digits(self) -> list[str]:
        return [self._mask(plane).digits for plane in reversed(self._planes)]

    def _mask(self, bits: int) -> Mask:
        return Mask(self.cells.width, self.cells.height, bits)

    def __contains__(self, position: Pair) -> bool:
        return position in self.cells

    def __getitem__(self, position: Pair) -> int:
        if position not in self.cells:
            raise KeyError(f"{tuple(position)} has no number: it is unreachable or off the grid")
        index = position[1] * (self.cells.width + 1) + position[0]
        return int("0" + "".join([digits[index] for digits in self._plane_digits]), 2)

    def __iter__(self) -> Iterator[Position]:
        return iter(self.cells)

    def items(self) -> Iterator[tuple[Position, int]]:
        return ((position, self[position]) for position in self.cells)

    def shift(self, direction: Pair, steps: int = 1) -> "Field":
        """Every number moved, as by `Mask.shift`."""
        cells = self.cells.shift(direction, steps)
        if not cells:
            return Field(cells, [])
        offset = (direction[1] * (cells.width + 1) + direction[0]) * steps
        if offset >= 0:
            return Field(cells, [plane >> offset & cells.bits for plane in self._planes])
        return Field(cells, [plane << -offset & cells.bits for plane in self._planes])

    def __add__(self, other: "Field") -> "Field":
        """The sums, on the cells where both have a number."""
        planes, carry = [], 0
        for mine, theirs in zip_longest(self._planes, other._planes, fillvalue=0):
            differ = mine ^ theirs
            planes.append(differ ^ carry)
            carry = mine & theirs | differ & carry
        return Field(self.cells & other.cells, [*planes, carry] if carry else planes)

    def __ge__(self, number: int) -> Mask:
        if number <= 0:
            return self.cells
        if number >> len(self._planes):
            return self._mask(0)
        # From the lowest bit up: is the cell's number so far at least `number` so far?
        enough = self.cells.bits
        for k, plane in enumerate(self._planes):
            enough = enough & plane if number >> k & 1 else enough | plane
        return self._mask(enough & self.cells.bits)

    def __gt__(self, number: int) -> Mask:
        return self >= number + 1

    def __lt__(self, number: int) -> Mask:
        return self.cells ^ (self >= number)

    def __le__(self, number: int) -> Mask:
        return self < number + 1

    def __eq__(self, number: int) -> Mask:  # type: ignore[override]
        return (self >= number) ^ (self > number)

    def __ne__(self, number: int) -> Mask:  # type: ignore[override]
        return self.cells ^ (self == number)

    def __repr__(self) -> str:
        return f"<Field on {self.cells!r}>"


def neighbour_counts(
    mask: Mask, directions: Iterable[Pair] = Direction, *, wrap: bool = False
) -> Field:
    """For every cell of the grid, how many of its eight (or given) neighbours are in the mask."""
    everywhere = ~Mask(mask.width, mask.height)
    counts = Field(everywhere, [])
    for direction in directions:
        counts += Field(everywhere, [mask.shift(direction, -1, wrap=wrap).bits])
    return counts
