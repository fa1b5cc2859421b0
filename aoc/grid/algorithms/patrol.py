"""A walker who goes straight on, and turns at walls.

A straight walk is worked out once. An added wall changes only the walks that it stands on, and only
from the moment when the walker first meets it, so each trial hops from turn to turn.
"""

from aoc.grid.algorithms.search_area import SearchArea
from aoc.grid.mask import Mask, finite_floor
from aoc.grid.plane.direction import ORTHOGONAL, Direction
from aoc.grid.plane.position import Pair, Position

_Walk = tuple[range, int | None]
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
        self._walks: list[_Walk | None] = [None] * (4 * frame.size)
        self._entry_heading: dict[int, int] = {}
        state: int | None = 4 * self._start + ORTHOGONAL.index(heading)
        seen = set()
        while state is not None and state not in seen:
            seen.add(state)
            cells, next_state = self._walk_straight(state)
            for cell in cells:
                self._entry_heading.setdefault(cell, state & 3)
            state = next_state
        self.loops = state is not None
        """Whether the walker never leaves."""
        self.cells: list[Position] = list(frame.positions({self._start: 0} | self._entry_heading))
        """Each cell that is visited, in order, from the start."""

    def loops_with(self, wall: Pair) -> bool:
        """Return whether the walker would loop forever if the floor had this extra wall.

        >>> floor = ~Mask.of(3, 1, [(0, 0)])
        >>> Patrol(floor, (1, 0), Direction.LEFT, turn=180).loops_with((2, 0))
        True
        """
        cell = self._frame.index(wall)
        known_walks = self._walks
        seen = set()
        if cell == self._start:
            raise ValueError("the wall is on the start, where the walker stands")
        if cell not in self._entry_heading:
            return self.loops
        first_heading = self._entry_heading[cell]
        state: int | None = self._turn_before(cell, first_heading)
        while state is not None:
            # The low two bits are the heading. Headings come in turn, so every loop has the first.
            if state & 3 == first_heading:
                if state in seen:
                    return True
                seen.add(state)
            cells, next_state = known_walks[state] or self._walk_straight(state)
            state = self._turn_before(cell, state & 3) if cell in cells else next_state
        return False

    def _turn_before(self, wall: int, way: int) -> int:
        return 4 * (wall - self._offsets[way]) + (way + self._turn) % 4

    def _walk_straight(self, state: int) -> _Walk:
        """Cache and return the indexes up to a wall, and the next state, or None at the edge."""
        offset = self._offsets[state & 3]  # A state is 4 times an index, plus a heading.
        is_open = self._is_open
        first = end = (state >> 2) + offset
        while is_open[end]:
            end += offset
        next_state = self._turn_before(end, state & 3) if self._is_wall[end] else None
        walk = self._walks[state] = range(first, end, offset), next_state
        return walk
