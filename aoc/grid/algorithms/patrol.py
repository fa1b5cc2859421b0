"""A walker who goes straight on, and turns at walls.

A straight leg is worked out once. An added wall changes only the legs that it stands on, and only
from the moment when the walker first meets it, so each trial hops from turn to turn.
"""

from aoc.grid.algorithms.search_area import SearchArea
from aoc.grid.mask import Mask, finite_floor
from aoc.grid.plane.direction import ORTHOGONAL, Direction
from aoc.grid.plane.position import Pair, Position

_Leg = tuple[range, int | None]
"""The indexes of a straight stretch, and the next state or None if it leaves the grid."""


class Patrol:
    r"""A walk from `start` that turns at each wall, until it leaves the grid or repeats.

    `turn` is in degrees clockwise. Creating a Patrol reads the whole floor, so to try many extra
    walls, create it once and call `loops_with`.

    >>> patrol = Patrol(~Mask.of(2, 2, [(0, 0)]), (0, 1), Direction.UP)
    >>> patrol.cells, patrol.loops
    ([Position(x=0, y=1), Position(x=1, y=1)], False)
    """

    def __init__(self, floor: Mask, start: Pair, heading: Direction, turn: int = 90) -> None:
        if not isinstance(floor, Mask):  # In a plain set, a wall looks the same as the way out.
            advice = 'write ~grid.mask("#"), or Mask.of(width, height, cells)'
            raise TypeError(f"a Patrol needs a Mask, not {type(floor).__name__}: {advice}")
        grid = finite_floor(floor)._grid
        bounds = grid.box if grid else (floor | start).box.grow()  # That ring is all walls.
        area = SearchArea(bounds, grid)
        frame = self._frame = area.frame
        if heading not in ORTHOGONAL or turn % 90 or turn % 360 == 0:
            raise ValueError("the heading is one of ORTHOGONAL, and the turn is 90, -90 or 180")
        self._is_open = area.open_cells(floor)
        self._is_wall = area.open_cells(~floor)
        self._offsets = frame.offsets(ORTHOGONAL)
        self._turn = turn // 90
        self._start = frame.index(start)
        self._is_open[self._start] = 1
        self._is_wall[self._start] = 0
        # A state is a cell's index times 4, plus its heading's place in ORTHOGONAL.
        self._legs: list[_Leg | None] = [None] * (4 * frame.size)
        self._entered: dict[int, int] = {}
        """The heading in which each cell is first entered."""
        state: int | None = 4 * self._start + ORTHOGONAL.index(heading)
        seen = set()
        while state is not None and state not in seen:
            seen.add(state)
            cells, after = self._leg(state)
            for cell in cells:
                self._entered.setdefault(cell, state & 3)
            state = after
        self.loops = state is not None
        """Whether the walker never leaves."""
        self.cells: list[Position] = list(frame.positions({self._start: 0} | self._entered))
        """Each cell that is visited, in order, from the start."""

    def loops_with(self, wall: Pair) -> bool:
        """Return whether the walker would loop forever if the floor had this extra wall.

        >>> floor = ~Mask.of(3, 1, [(0, 0)])
        >>> Patrol(floor, (1, 0), Direction.LEFT, turn=180).loops_with((2, 0))
        True
        """
        cell = self._frame.index(wall)
        legs = self._legs
        seen = set()
        if cell == self._start:
            raise ValueError("the wall is on the start, where the walker stands")
        if cell not in self._entered:
            return self.loops
        way = self._entered[cell]
        state: int | None = self._turned(cell, way)
        while state is not None:
            if state & 3 == way:  # The headings come round in turn, so every loop has this one.
                if state in seen:
                    return True
                seen.add(state)
            cells, after = legs[state] or self._leg(state)
            state = self._turned(cell, state & 3) if cell in cells else after
        return False

    def _turned(self, wall: int, way: int) -> int:
        return 4 * (wall - self._offsets[way]) + (way + self._turn) % 4

    def _leg(self, state: int) -> _Leg:
        offset = self._offsets[state & 3]
        is_open = self._is_open
        first = end = (state >> 2) + offset
        while is_open[end]:
            end += offset
        after = self._turned(end, state & 3) if self._is_wall[end] else None
        leg = self._legs[state] = range(first, end, offset), after
        return leg
