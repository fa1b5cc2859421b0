import pickle
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aoc.grid import (
    DIAGONAL,
    ORTHOGONAL,
    Direction,
    Position,
    ball,
    interior_points,
    polygon_area,
    segment,
)
from aoc.parse import InputError
from tests.grid.strategies import all_cells, steps


@given(steps, steps, st.integers(-3, 3))
def test_arithmetic_is_vector_arithmetic_in_either_order(a, b, n):
    p = Position(*a)
    assert p + b == b + p == (a[0] + b[0], a[1] + b[1])
    assert p - b == -(b - p) == (a[0] - b[0], a[1] - b[1])
    assert p * n == n * p == (a[0] * n, a[1] * n)
    assert {type(result) for result in (p + b, b + p, b - p, n * p)} == {Position}


def test_nonsense_arithmetic_raises():
    with pytest.raises(TypeError):
        Position(1, 2) * Position(1, 2)
    with pytest.raises(TypeError):
        (1, 2, 3) + Position(1, 2)  # noqa: RUF005


def test_positions_and_directions_are_values():
    assert sorted([Position(2, 0), Position(1, 5)]) == [(1, 5), (2, 0)]
    assert {(0, -1): "up"}[Direction.UP] == "up"
    assert pickle.loads(pickle.dumps(Direction.LEFT)) is Direction.LEFT
    with pytest.raises(AttributeError):
        Position(1, 2).x = 3


def test_turns():
    assert set(ORTHOGONAL) | set(DIAGONAL) == set(Direction)
    for way in Direction:
        assert way.turn_right() == (-way.y, way.x)
        assert way.turn_left() == way.turn_right(270) == (way.y, -way.x)
        assert way.opposite == -way
    with pytest.raises(ValueError, match="45"):
        Direction.UP.turn_left(1)


def test_parsing_directions():
    for symbols in "^>v<", "URDL", "NESW", "nesw":
        assert tuple(map(Direction.parse, symbols)) == ORTHOGONAL
    with pytest.raises(InputError, match="'x' is not a direction"):
        Direction.parse("x")


@given(steps, st.integers(0, 4))
def test_ball(centre, radius):
    around = (Position(x - 5, y - 5) + centre for x, y in all_cells(11, 11))
    assert ball(radius, centre) == [p for p in around if p.manhattan(centre) <= radius]


@given(steps, steps)
def test_segment_has_exactly_the_points_on_the_line(a, b):
    (left, right), (top, bottom) = sorted([a[0], b[0]]), sorted([a[1], b[1]])
    box = [(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)]
    on_line = [(x, y) for x, y in box if (x - a[0]) * (b[1] - a[1]) == (y - a[1]) * (b[0] - a[0])]
    assert segment(a, b) == sorted(on_line, key=Position(*a).manhattan)


@given(steps, steps, steps)
def test_interior_points_of_triangles(a, b, c):
    def side(p, q, r):
        return (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])

    sides = [
        [side(p, q, (x - 11, y - 11)) for p, q in [(a, b), (b, c), (c, a)]]
        for x, y in all_cells(23, 23)
    ]
    assert interior_points([a, b, c]) == sum(min(s) > 0 or max(s) < 0 for s in sides)
    assert polygon_area([a, b, c]) == Fraction(abs(side(a, b, c)), 2)
