"""Random grids and sets of cells, of every small shape."""

import pytest
from hypothesis import strategies as st

from aoc.grid import DIAGONAL, HEXAGONAL, ORTHOGONAL, Direction, Position

either_threshold = pytest.mark.parametrize("threshold", ["usual", "low"], indirect=True)
"""For a test with endless masks. It runs again with small ones that act as large ones do."""

KNIGHT = [Position(x, y) for x in range(-2, 3) for y in range(-2, 3) if abs(x * y) == 2]
groups_of_steps = st.sampled_from([ORTHOGONAL, Direction, DIAGONAL, HEXAGONAL, KNIGHT])

shapes = st.tuples(st.integers(1, 9), st.integers(1, 9))
steps = st.tuples(st.integers(-11, 11), st.integers(-11, 11))


def all_cells(width, height):
    return [(x, y) for y in range(height) for x in range(width)]


@st.composite
def rows(draw, alphabet="AB"):
    width, height = draw(shapes)
    return [draw(st.text(alphabet, min_size=width, max_size=width)) for _ in range(height)]


@st.composite
def cell_sets(draw, count=1):
    """A width, a height, and that many sets of cells."""
    width, height = draw(shapes)
    cells = all_cells(width, height)
    flags = st.lists(st.booleans(), min_size=len(cells), max_size=len(cells))
    chosen = [{c for c, on in zip(cells, draw(flags), strict=True) if on} for _ in range(count)]
    return width, height, *chosen


def as_dict(rows):
    return {(x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row)}
