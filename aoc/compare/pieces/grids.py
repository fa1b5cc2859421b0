"""What a piece of a grid keeps: its shape, its wall, and its start and end."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

Lines = tuple[str, ...]

SMALLEST_SIDE = 3
"""Many solutions take it for granted that a grid has an inside."""
_NARROWEST = 5
_MOST_LANDMARKS = 4
_MOST_DOORS = 2
_WIDE_TABLE = 50
"""In a table that is so many times as wide as it is high, the records are the columns."""


class GridStructure:
    """The shape, wall and landmarks that a piece of a grid must keep."""

    def __init__(self, rows: Lines, examples: Sequence[Lines]) -> None:
        self.is_square = all(len(grid) == len(grid[0]) for grid in [rows, *examples])
        self.has_fixed_width = bool(examples) and all(len(e[0]) == len(rows[0]) for e in examples)
        cells = Counter("".join(rows))
        unique = {cell for cell, count in cells.items() if count == 1}
        are_landmarks = len(unique) <= _MOST_LANDMARKS and cells.total() >= 100
        self._landmarks = unique if are_landmarks else set()
        border = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)
        self._is_walled = len(border) - border.count("#") <= _MOST_DOORS

    def fixed(self, rows: Lines) -> set[int]:
        """Return the indexes of the rows that must stay. Pass columns to get those of columns."""
        fixed = {n for n, row in enumerate(rows) if not self._landmarks.isdisjoint(row)}
        if self._is_walled:
            doors = {n for n, row in enumerate(rows) if row[0] + row[-1] != "##"}
            fixed |= {0, len(rows) - 1, *doors}
        return fixed


def is_grid(lines: Lines) -> bool:
    """Return whether the lines are a grid, and not a long list of lines like `47|53` or `0110`."""
    width = len(lines[0])
    if not _is_rectangle(lines) or width < _NARROWEST or len(lines) > 3 * width:
        return False
    inner = transposed(lines)[1:-1]
    has_separator = any(len(set(column)) == 1 and column[0] in " ,|-:" for column in inner)
    return not has_separator and ", " not in lines[0]


def table_columns(lines: Lines) -> list[Lines]:
    """Split a wide table at its blank columns, and return each block as its columns."""
    if not _is_rectangle(lines) or len(lines[0]) < _WIDE_TABLE * len(lines):
        return []
    blocks = groupby(transposed(lines), str.isspace)
    return [tuple(block) for is_blank, block in blocks if not is_blank]


def transposed(grid: Sequence[str]) -> Lines:
    """Return the columns of a grid, as strings."""
    return tuple(map("".join, zip(*grid, strict=True)))


def _is_rectangle(lines: Lines) -> bool:
    return len(lines) > 1 and len(set(map(len, lines))) == 1
