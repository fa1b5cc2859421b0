from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aoc.grid import HEXAGONAL, ORTHOGONAL, Direction, Position
from aoc.points import neighbour_counts, neighbours


@given(st.sets(st.tuples(*[st.integers(-1, 1)] * 3)), st.booleans())
def test_neighbour_counts(points, diagonal):
    counts, measure = neighbour_counts(points, diagonal=diagonal), max if diagonal else sum
    for here in product(range(-2, 3), repeat=3):
        gaps = [measure(abs(a - b) for a, b in zip(here, p, strict=True)) for p in points]
        assert counts[here] == gaps.count(1)


def test_steps_are_taken_as_on_a_grid():
    for ways in ORTHOGONAL, Direction, HEXAGONAL:
        assert set(neighbours((3, 4), ways)) == set(Position(3, 4).neighbours(ways))
    assert neighbours((0, 0, 0), diagonal=True) == neighbours((0, 0, 0), Direction)
    assert neighbour_counts([(0, 0, 5)], iter([(0, 0, 1)])) == {(0, 0, 4): 1}
    with pytest.raises(ValueError, match="3 dimensions"):
        neighbours((0, 0, 0), HEXAGONAL)
