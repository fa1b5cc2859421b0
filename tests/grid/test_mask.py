import operator

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aoc.grid import ORTHOGONAL, Direction, Mask, Position, neighbour_counts
from tests.grid.strategies import all_cells, cell_sets, steps


@given(cell_sets(2))
def test_masks_act_as_sets(sample):
    width, height, a, b = sample
    first, second = Mask.of(width, height, a), Mask.of(width, height, b)
    for combine in operator.and_, operator.or_, operator.xor, operator.sub:
        assert set(combine(first, second)) == combine(a, b)
    assert list(~first) == [cell for cell in all_cells(width, height) if cell not in a]
    assert (len(first), bool(first), first.isdisjoint(second)) == (len(a), bool(a), not a & b)
    assert {(x, y) for x in range(-2, 12) for y in range(-2, 12) if (x, y) in first} == a
    assert len({first, second}) == 2 - (a == b)
    assert set(first.pad(2)) == {(x + 2, y + 2) for x, y in a}


@given(cell_sets(), steps, st.integers(-2, 2))
def test_shift(sample, step, times):
    width, height, cells = sample
    mask, moved = Mask.of(width, height, cells), {Position(*step) * times + c for c in cells}
    assert mask.shift(step, times) == Mask.of(width, height, moved & set(all_cells(width, height)))
    assert set(mask.shift(step, times, wrap=True)) == {(x % width, y % height) for x, y in moved}


@given(cell_sets(), st.sampled_from(Direction))
def test_grow_and_slide(sample, way):
    width, height, cells = sample
    mask, box = Mask.of(width, height, cells), set(all_cells(width, height))
    assert set(mask.grow()) == (cells | {c + step for c in cells for step in ORTHOGONAL}) & box
    for start in box:
        end = start
        while end + way in cells:
            end += way
        assert mask.slide(start, way) == end


@given(cell_sets(), st.booleans(), st.sets(st.sampled_from(Direction)), st.integers(-1, 9))
def test_neighbour_counts(sample, wrap, ways, number):
    width, height, cells = sample

    def is_set(x, y):
        return ((x % width, y % height) if wrap else (x, y)) in cells

    plain = {c: sum(is_set(*(c + way)) for way in ways) for c in all_cells(width, height)}
    counts = neighbour_counts(Mask.of(width, height, cells), ways, wrap=wrap)
    assert dict(counts.items()) == plain
    for compare in operator.lt, operator.le, operator.eq, operator.ne, operator.ge, operator.gt:
        assert set(compare(counts, number)) == {c for c in plain if compare(plain[c], number)}


def test_refusals():
    with pytest.raises(ValueError, match="differ in shape"):
        Mask(2, 3) & Mask(3, 2)
    with pytest.raises(IndexError, match="off the 2 x 3 grid"):
        Mask(2, 3) | {(2, 0)}
    with pytest.raises(IndexError):
        Mask.of(2, 2, [(2, 0)])
    with pytest.raises(ValueError, match="step"):
        Mask(2, 2).slide((0, 0), (0, 0))
    assert Mask(1, 1) != 0
