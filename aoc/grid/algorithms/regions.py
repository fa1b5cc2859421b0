"""Connected regions, with their area, perimeter and sides.

This is connected-component labelling: each row is cut into runs of equal cells, and union-find
joins the runs that are a step apart.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import compress, pairwise
from operator import ne
from typing import Any, Self

from aoc.grid.bits.frame import Frame
from aoc.grid.bits.rows import RowBits
from aoc.grid.container import Container
from aoc.grid.grid import Grid
from aoc.grid.mask import Mask, as_mask, finite_floor
from aoc.grid.plane.box import Box
from aoc.grid.plane.direction import ORTHOGONAL, Direction
from aoc.grid.plane.position import Pair, Position, Steps, as_steps, positions, reading_order
from aoc.grid.plane.turn import Turn

_Run = tuple[int, int, int, object]
"""A stretch of a row: its y, its first x, the x past its end, and the value of its cells."""


class Region(Mask):
    """A Mask of connected cells. Its `box` is the smallest around them.

    Holes count toward its perimeter and sides, which follow the edges of square cells.
    """

    _known_fence: tuple[int, int] | None = None

    def __init__(self, grid: Frame | None, runs: list[_Run]) -> None:
        self._known_frame = grid
        self._runs = runs
        self._area = sum([end - start for _, start, end, _ in runs])

    def _make_rows(self) -> RowBits:
        return RowBits.of_runs(self._runs)

    def __len__(self) -> int:
        return self._area

    def __iter__(self) -> Iterator[Position]:
        return positions((x, y) for y, start, end, _ in self._runs for x in range(start, end))

    @property
    def box(self) -> Box:
        """Return the smallest box around the region."""
        return self._rows.box

    @property
    def area(self) -> int:
        """Return the number of cells."""
        return self._area

    @property
    def perimeter(self) -> int:
        """Return the length of the fence around the region."""
        return self._fence()[0]

    @property
    def sides(self) -> int:
        """Return the number of straight sides of the fence around the region."""
        return self._fence()[1]

    def _fence(self) -> tuple[int, int]:
        if self._known_fence is None:  # This is quicker than a cached_property.
            self._known_fence = self._rows.fence()
        return self._known_fence

    def _turned(self, turn: Turn) -> Self:
        mask = super()._turned(turn)
        return type(self)(mask._grid, list(_runs_of(mask)))

    def _box_to_draw(self, highlights: list[list[Pair]]) -> Box:
        """Return the whole grid's box, so that a picture shows where the region lies."""
        return self._grid.box if self._grid else super()._box_to_draw(highlights)


def regions(
    cells: Container[Any] | Iterable[Pair],
    directions: Steps = ORTHOGONAL,
    *,
    diagonal: bool = False,
) -> list[Region]:
    r"""Return the connected regions of a mask, or of equal cells in a grid, in reading order.

    Cells are connected if one of the directions leads from either to the other. `diagonal=True` is
    short for passing `Direction`.

    >>> [(r.area, r.perimeter, r.sides) for r in regions(Grid.parse("AAB\nABB"))]
    [(3, 8, 6), (3, 8, 6)]
    """
    cells = cells if isinstance(cells, Container) else as_mask(cells)
    steps = as_steps(Direction if diagonal else directions)
    # A step and its reverse join the same cells, so keep only the one that points down or right.
    forward_steps = {max((dx, dy), (-dx, -dy), key=reading_order) for dx, dy in steps} - {(0, 0)}
    runs = list(_runs_of(cells))  # A run is a stretch of equal cells in one row.
    if (1, 0) not in forward_steps:  # Without a step to the right, each cell is its own run.
        runs = [(y, x, x + 1, value) for y, start, end, value in runs for x in range(start, end)]
    parent = list(range(len(runs)))  # A union-find forest, with one tree for each region.
    for step in forward_steps - {(1, 0)}:
        _join(runs, parent, *step)
    groups: defaultdict[int, list[_Run]] = defaultdict(list)
    for number, run in enumerate(runs):
        groups[_root(parent, number)].append(run)
    return [Region(cells._grid, group) for group in groups.values()]


def _runs_of(cells: Container[Any]) -> Iterable[_Run]:
    """Split each row into the longest runs of equal cells, and return them in reading order."""
    if isinstance(cells, Grid):
        return _runs_of_rows(cells._values_in(cells.box))
    if isinstance(cells, Mask):
        return ((*run, True) for run in finite_floor(cells)._rows.runs())
    runs: list[_Run] = []
    for (x, y), value in sorted(cells.items(), key=lambda item: reading_order(item[0])):
        if runs and (runs[-1][0], *runs[-1][2:]) == (y, x, value):  # It continues the last run.
            runs[-1] = y, runs[-1][1], x + 1, value
        else:
            runs.append((y, x, x + 1, value))
    return runs


def _runs_of_rows(rows: list[Any]) -> Iterator[_Run]:
    for y, row in enumerate(rows):
        cuts = [0, *compress(range(1, len(row)), map(ne, row, row[1:])), len(row)]
        yield from [(y, start, end, row[start]) for start, end in pairwise(cuts)]


def _join(runs: list[_Run], parent: list[int], dx: int, dy: int) -> None:
    """Merge each run's group with those of the equal runs that lie a step (dx, dy) behind it."""
    # A run is a stretch of equal cells in one row: (y, first x, x past its end, value).
    first = 0  # The runs are in reading order, so `first` only ever moves forward.
    for number, (y, start, end, value) in enumerate(runs):
        y = y - dy
        start = start - dx
        end = end - dx
        run = runs[first]
        while run[0] < y or (run[0] == y and run[2] <= start):
            first += 1
            run = runs[first]
        other = first
        while run[0] == y and run[1] < end and other < number:
            if run[3] == value:
                parent[_root(parent, number)] = _root(parent, other)
            other += 1
            run = runs[other]


def _root(parent: list[int], item: int) -> int:
    while (above := parent[item]) != item:
        parent[item] = parent[above]  # Halving the path speeds up later searches.
        item = parent[above]
    return item
