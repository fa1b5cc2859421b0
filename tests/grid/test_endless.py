"""Masks with no edges, automata and hexagons, against sets."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aoc.grid import (
    HEXAGONAL,
    Box,
    Direction,
    Field,
    Mask,
    Position,
    SparseGrid,
    apply_rule,
    bfs,
    distances,
    hex_distance,
    hex_steps,
    neighbour_counts,
    read_letters,
    regions,
    until_stable,
)
from aoc.grid.algorithms.letters import _SHORT_FONT, _TALL_FONT
from aoc.parse import InputError
from tests.grid.strategies import all_cells, cell_sets, either_threshold

pytestmark = either_threshold

far = st.builds(Position, st.integers(-40, 40), st.integers(-40, 40))
cells = st.sets(far, max_size=12)
WINDOW = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]


@given(cells, cells, far)
def test_set_operations_and_moves(a, b, step):
    one, other = Mask.endless(a), Mask.endless(b)
    assert (set(one & other), set(one | other), set(one ^ other)) == (a & b, a | b, a ^ b)
    assert set(one - other) == set(one & ~other) == a - b and set(~(~one | ~other)) == a & b
    assert set(one.shift(step)) == set(~(~one).shift(step)) == {p + step for p in a}
    assert {one, one.shift(step).shift(-step), Mask.endless(one)} == {one} and (one == other) == (
        a == b
    )
    assert (step in one, step * 99 in ~one) == (step in a, step * 99 not in a)
    assert one.box == Box.around(a) and sum(map(len, regions(one))) == len(a)
    assert set(one | ~Mask(2, 1)) == a | {(0, 0), (1, 0)}
    assert set(~one & Box(step, (0, 0))) == set(Box(step, (0, 0))) - a


@given(cells, cells, far)
def test_counts_and_sums(a, b, step):
    counts = neighbour_counts(Mask.endless(a)).shift(step, fill=0) + Field.of(
        SparseGrid(0, dict.fromkeys(b, 1))
    )
    plain = Counter(p + way + step for p in a for way in Direction) + Counter(b)
    assert dict(counts) == plain and counts.sum() == plain.total() and counts[999, 0] == 0
    assert (999, 0) in (counts < 1) and set(counts > 0) == set(plain)


def test_a_glider_keeps_its_coordinates_and_a_small_window():
    glider = alive = Mask.endless([(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)])
    for _ in range(4 * 300):
        around = neighbour_counts(alive)
        alive = (around == 3) | (alive & (around == 2))
    assert alive == glider.shift((300, 300)) and alive._frame.size < 5000
    assert until_stable(glider, lambda mask: mask.grow() & Box((0, 0), (30, 2)))[1] == 29


@given(cell_sets(), st.randoms(use_true_random=True), st.booleans())
def test_a_rule_on_each_window(shaped, rng, wrap):
    (width, height, lit), rule = shaped, rng.choices("#.", k=512)

    def is_lit(x, y, seen):
        return rule[int("".join("01"[seen(x + dx, y + dy)] for dx, dy in WINDOW), 2)] == "#"

    def on_grid(x, y):
        return ((x % width, y % height) if wrap else (x, y)) in lit

    wanted = {p for p in all_cells(width, height) if is_lit(*p, on_grid)}
    assert set(apply_rule(Mask.of(width, height, lit), rule, wrap=wrap)) == wanted
    twice = apply_rule(apply_rule(Mask.endless(lit), rule), rule)
    for x, y in (-2, -2), (0, 1), (width + 1, 0), (99, 99):
        assert twice[x, y] == is_lit(x, y, lambda a, b: is_lit(a, b, lambda *p: p in lit))


def test_hexagons():
    steps = bfs(
        [Position(0, 0)], lambda p: [p + w for w in HEXAGONAL if p.chebyshev() < 6]
    ).distances
    assert all(steps[p] == hex_distance(p) for p in Box((-3, -3), (3, 3)))
    assert distances(~Mask(4, 3), (0, 0), HEXAGONAL)[3, 2] == hex_distance((3, 2), (0, 0)) == 5
    for text, flat, far_off in ("ne,se", False, 1), ("ne,ne,s,s", True, 2), ("nw,ne,s", True, 0):
        assert hex_distance(sum(hex_steps(text, flat=flat), Position(0, 0))) == far_off
    with pytest.raises(InputError, match="flat=True"):
        hex_steps("n,s")


def test_turns_signs_and_mirrors():
    assert (Position(3, 1).turn_right(), Position(3, 1).turn_left(450)) == ((-1, 3), (1, -3))
    assert (Position(-5, 0).sign(), Position(2, -7).chebyshev((1, 1))) == ((-1, 0), 8)
    right = Direction.RIGHT
    assert [right.reflect(mirror).name for mirror in "/\\|-"] == ["UP", "DOWN", "LEFT", "RIGHT"]


def test_the_short_font():
    bands = _SHORT_FONT.strip().split("\n\n")
    for band, text in zip(bands, ["ABCEFGHIJ", "KLOPRSUYZ"], strict=True):
        assert read_letters(SparseGrid.parse(band.replace(" ", ""))) == text


def test_the_tall_font():
    for band, text in zip(_TALL_FONT.strip().split("\n\n"), ["ABCEFGHJ", "KLNPRXZ"], strict=True):
        assert read_letters(SparseGrid.parse(band.replace(" ", ".."))) == text
    with pytest.raises(InputError, match="not all known"):
        read_letters(Box((0, 0), (5, 9)))
