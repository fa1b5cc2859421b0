import copy
import pickle
from itertools import combinations, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from aoc.grid import HEXAGONAL, ORTHOGONAL, Box, Direction, Position
from aoc.points import Cuboid, Point, bounds, neighbour_counts, neighbours, orientations


def tuples_of(count, dimensions):
    return st.tuples(*[st.tuples(*[st.integers(-3, 3)] * dimensions)] * count)


def in_any_dimension(count):
    return st.integers(1, 4).flatmap(lambda dimensions: tuples_of(count, dimensions))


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


@given(in_any_dimension(2), st.integers(1, 5))
def test_a_point_is_a_vector(pair, number):
    point, other = Point(*pair[0]), pair[1]
    a, b = map(np.array, pair)
    results = [
        (point + other, a + b),
        (other + point, a + b),
        (point - list(other), a - b),
        (other - point, b - a),
        (number * -point * number, -a * number**2),
        (point // number, a // number),
        (point % ([number] * len(a)), a % number),
        (point.sign(), np.sign(a)),
        (sum([point, point, other]), 2 * a + b),
        (pickle.loads(pickle.dumps(copy.deepcopy(point))), a),
    ]
    for result, wanted in results:
        assert type(result) is Point and result in {tuple(wanted)}
    assert (point.manhattan(other), point.chebyshev(other)) == (sum(abs(a - b)), max(abs(a - b)))
    assert (point.manhattan(), point.chebyshev()) == (sum(abs(a)), max(abs(a)))
    assert {near.manhattan(point) for near in point.neighbours()} == {1}
    assert len(set(point.neighbours(Direction))) == 3 ** len(a) - 1


@pytest.mark.parametrize("point", [Point(1, 2, 3), (1, 2, 3)])
def test_the_functions_give_the_kind_of_point_that_they_get(point):
    made = [*neighbours(point), *neighbour_counts(iter([point])), *bounds(iter([point]))]
    assert set(map(type, made)) == {type(point)}


@pytest.mark.parametrize(("kind", "name"), [(Box, "left"), (Cuboid, "low")])
def test_what_is_hashable_never_changes(kind, name):
    with pytest.raises(AttributeError):
        setattr(kind((0, 0), (1, 1)), name, 5)


def test_a_point_cannot_overflow():
    point = Point(*np.array([200, 1, 2], np.uint8))
    moved = (point + np.array([100, 0, 0], np.uint8)) * np.uint8(2)
    assert (moved.x, moved.y, moved.z) == (600, 2, 4)


@pytest.mark.parametrize(("dimensions", "count"), [(1, 1), (2, 4), (3, 24), (4, 192)])
def test_orientations_are_all_the_rotations(dimensions, count):
    axes = np.eye(dimensions, dtype=int)
    point = np.arange(1, dimensions + 1)
    turned = orientations([*axes, point])
    assert len(set(map(tuple, turned))) == len(turned) == count
    assert np.array_equal(turned[0], [*axes, point])
    for (*matrix, moved), [alone] in zip(turned, orientations([point]), strict=True):
        assert round(np.linalg.det(matrix)) == 1 and moved == alone == tuple(point @ matrix)


def points_between(corner, opposite):
    ends = map(sorted, zip(corner, opposite, strict=True))
    return set(product(*(range(low, high + 1) for low, high in ends)))


@given(in_any_dimension(5), st.integers(-2, 1))
def test_a_cuboid_is_its_set_of_points(corners, margin):
    a, b, c, d, point = corners
    one, other, points = Cuboid(a, b), Cuboid(c, d).grow(margin), points_between(a, b)
    assert list(one) == sorted(points) and one.volume == len(one) == len(points)
    assert {Cuboid.around(points), Cuboid.at(one.low, *map(len, one.spans))} == {one}
    assert Cuboid.around(one.corners) == one and len(one.corners) == 2 ** len(a)
    assert (point in one, other in one) == (point in points, set(other) <= points)
    assert set(one.neighbours(point)) == set(neighbours(point)) & points
    assert set(one.shift(point, -2)) == {p - 2 * Point(*point) for p in points}
    assert min(one.shift([1] * len(a)), one) == one
    assert eval(repr(other)) == other == pickle.loads(pickle.dumps(other))
    assert list(map(len, other.spans)) == [
        len(span) + 2 * margin if other else 0 for span in Cuboid(c, d).spans
    ]
    for axis, at in enumerate(point):
        below, rest = map(set, one.split(axis, at))
        assert below == {p for p in points if p[axis] < at} and rest == points - below
    for first, second in (one, other), (other, one):
        shared = set(first) & set(second)
        assert set(first & second) == shared and first.isdisjoint(second) == (not shared)
        fragments = first - second
        assert sorted(p for fragment in fragments for p in fragment) == sorted(set(first) - shared)
        assert all(fragments) and all(x.isdisjoint(y) for x, y in combinations(fragments, 2))


def test_a_vast_cuboid_has_an_exact_volume():
    assert Cuboid(np.array([1] * 4), np.array([10**6] * 4)).volume == 10**24


@pytest.mark.parametrize(
    ("code", "hint"),
    [
        ("Point([1, 2, 3])", "Point(*ints(line))"),
        ("Point(*'1,2,3'.split(','))", "Point(*ints(line))"),
        ("Point(1, 2, 3) + (1, 2)", "3 dimensions"),
        ("Point(1, 2, 3).manhattan((1, 2, 3, 4))", "3 dimensions"),
        ("Point(1, 2, 3) + 1", "3 numbers"),
        ("Point(1, 2, 3) * Point(1, 2, 3)", "each axis"),
        ("orientations(Point(1, 2, 3))", "orientations([point])"),
        ("orientations([(1, 2, 3), (1, 2)])", "3 dimensions"),
        ("Point(0, 0, 0).neighbours(True)", "Direction"),
        ("Position.neighbours(Point(0, 0, 0))", "too many"),
        ("Position.manhattan(Point(0, 0, 0))", "too many"),
        ("Cuboid(range(1, 9), range(1, 9))", "two corners"),
        ("Cuboid((0, 0, 0), (1, 1, 1)) + Point(1, 1, 1)", "not Cuboid("),
        ("Cuboid((0, 0, 0), (1, 1, 1)).split(1000, 0)", "axis comes first"),
        ("Cuboid.around([Cuboid((0, 0), (1, 1))])", "its corners"),
        ("Cuboid((0, 0, 0), (1, 1))", "3 dimensions"),
        ("(0, 0) in Cuboid((0, 0, 0), (1, 1, 1))", "3 dimensions"),
        ("Cuboid((0, 0, 0), (1, 1, 1)) & Cuboid((0, 0), (1, 1))", "3 dimensions"),
        ("Cuboid((0, 0, 0), (1, 1, 1)) - (0, 0, 0)", "expected a Cuboid"),
    ],
)
def test_an_error_says_what_to_write(code, hint):
    with pytest.raises((TypeError, ValueError)) as raised:
        eval(code)
    assert hint in str(raised.value)
