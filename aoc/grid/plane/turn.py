"""The eight rotations and reflections of the plane."""

from typing import Any, NamedTuple

from aoc.grid.plane.box import Box
from aoc.grid.plane.position import Pair


class Turn(NamedTuple):
    """Any rotation or reflection: first a transposition, and then the flips."""

    transposes: bool = False
    flips_x: bool = False
    flips_y: bool = False

    def of(self, position: Pair) -> tuple[int, int]:
        """Return the position after this turn about (0, 0)."""
        x, y = position
        if self.transposes:
            x, y = y, x
        return -x if self.flips_x else x, -y if self.flips_y else y

    def on_grid(self, position: Pair, grid: Box | None) -> tuple[int, int]:
        """Return where a cell lands when its grid is turned and the top left stays at (0, 0).

        A `grid` of None is the endless plane, which turns about (0, 0).
        """
        x, y = self.of(position)
        far_x, far_y = self.of((grid.right, grid.bottom)) if grid else (0, 0)
        return x - min(far_x, 0), y - min(far_y, 0)


def turn_rows(rows: list[Any], turn: Turn) -> list[Any]:
    """Return a grid's rows after the turn. Rows that are strings stay strings."""
    if turn.transposes and set(map(type, rows)) == {str}:
        text = "".join(rows)
        width = len(rows[0])
        rows = [text[x::width] for x in range(width)]
    elif turn.transposes:
        rows = list(zip(*rows, strict=True))
    rows = [row[::-1] for row in rows] if turn.flips_x else rows
    return rows[::-1] if turn.flips_y else rows
