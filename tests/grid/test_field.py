"""Fields, boxes and the shared vocabulary, against dicts and sets."""

import operator
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aoc.grid import Box, Field, Grid, Mask, SparseGrid
from tests.grid.strategies import all_cells, as_dict, either_threshold, rows, shapes, steps

numbers = st.one_of(
    st.integers(-9, 9), st.integers(-(2**30), 2**30), st.integers(-(2**130), 2**130)
)
boxes = st.builds(Box, steps, steps)
TURNS = ["rotate", "transpose", "flip_left_right", "flip_up_down"]


@st.composite
def grids(draw, count=1):
    """Grids of one shape, of numbers and None."""
    width, height = draw(shapes)
    row = st.lists(st.one_of(numbers, st.none()), min_size=width, max_size=width)
    return [Grid([draw(row) for _ in range(height)]) for _ in range(count)]


def filled(grid):
    return {cell: number for cell, number in grid.items() if number is not None}


@given(grids(2), numbers)
def test_arithmetic_and_comparisons(pair, number):
    (one, other), (a, b) = map(Field.of, pair), map(filled, pair)
    for do in operator.add, operator.sub, operator.mul:
        assert dict(do(one, other)) == {p: do(a[p], b[p]) for p in a if p in b}
        assert dict(do(number, one)) == {p: do(number, a[p]) for p in a}
        assert dict(do(one, other.cells)) == {p: do(a[p], p in b) for p in a}
    for test in operator.lt, operator.le, operator.eq, operator.ne, operator.ge, operator.gt:
        assert set(test(one, other)) == {p for p in a if p in b and test(a[p], b[p])}
        for limit in number, *list(a.values())[:2]:
            assert set(test(one, limit)) == {p for p in a if test(a[p], limit)}
    assert dict(abs(one) // 3 % 5) == {p: abs(n) // 3 % 5 for p, n in a.items()}
    assert dict(one.clip(-2, 3)) == {p: max(-2, min(n, 3)) for p, n in a.items()}
    assert one.sum() == sum(a.values()) and Grid.of(one) == pair[0]
    assert (one + 5 - 5).snapshot() == one.snapshot() == pickle.loads(pickle.dumps(one)).snapshot()
    assert not a or (one.min(), one.max()) == (min(a.values()), max(a.values()))


@given(grids(), steps, st.booleans())
def test_shift(grid, step, wrap):
    [grid] = grid
    moved = {(grid.wrap(p + step) if wrap else p + step): n for p, n in filled(grid).items()}
    assert dict(Field.of(grid).shift(step, wrap=wrap, fill=None)) == {
        p: n for p, n in moved.items() if p in grid
    }


@given(grids(2), boxes, st.sampled_from(["add", "sub", "mul"]))
def test_an_augmented_assignment_leaves_the_cells_that_the_other_lacks(pair, box, name):
    (field, other), (plain, theirs) = map(Field.of, pair), map(filled, pair)
    box = box.overlap(field.box)
    result = getattr(operator, f"i{name}")(field, other[box])
    shared = [p for p in plain if p in theirs and p in box]
    assert dict(result) == plain | {p: getattr(operator, name)(plain[p], theirs[p]) for p in shared}
    assert result.box == field.box and dict(field) == plain


@given(grids(2), boxes, numbers)
def test_writing_in_a_box_under_a_mask_and_to_a_cell(pair, box, number):
    (field, other), (plain, b) = map(Field.of, pair), map(filled, pair)
    before, box = field.copy(), box.overlap(field.box)
    field[box] += number
    field[other > 0] = other
    for value in 1, 7:
        field[0, 0] = value
    field[:, :1] -= 1
    plain |= {p: n + number for p, n in plain.items() if p in box}
    plain |= {p: n for p, n in b.items() if n > 0} | {(0, 0): 7}
    assert dict(field) == {p: n - (p[1] == 0) for p, n in plain.items()}
    assert dict(before) == filled(pair[0])


@given(boxes, boxes, st.integers(-3, 3))
def test_boxes(one, other, margin):
    cells = set(one)
    assert list(one) == sorted(cells, key=lambda p: p[::-1]) and len(one) == one.area == len(cells)
    assert set(one.overlap(other)) == cells & set(other) and (other in one) == (set(other) <= cells)
    for box in other, other.grow(-3):
        assert one.isdisjoint(box) == one.isdisjoint(set(box)) == cells.isdisjoint(box)
        assert set(one & box) == set(one & Mask.endless(box)) == cells & set(box)
    assert Box.around(cells) == one and {one, Box(*one.corners[1:3])} == {one}
    assert one.border == [p for p in one if p not in one.grow(-1)]
    assert set(one.grow(margin)) == {
        (x, y)
        for x in range(one.left - margin, one.right + margin + 1)
        for y in range(one.top - margin, one.bottom + margin + 1)
    }
    assert set(one.shift((1, -2), margin)) == {(x + margin, y - 2 * margin) for x, y in cells}
    grid = set(all_cells(7, 5))
    assert set(~Mask(7, 5) & one) == grid & cells and set(~Mask(7, 5) - one) == grid - cells


@given(rows("abé"), boxes, st.sampled_from(["x", "", 3, 300, None]))
def test_a_grids_mask_follows_each_write(lines, box, value):
    grid, plain = Grid.parse("\n".join(lines)), as_dict(lines)
    box = box.overlap(grid.box)
    for place, cells in (box, box), ((0, 0), [(0, 0)]), (grid.mask("b"), list(grid.mask("b"))):
        grid[place] = value
        plain |= dict.fromkeys(cells, value)
        assert dict(grid) == plain
        for wanted in set(plain.values()):
            assert set(grid.mask(wanted)) == {p for p in plain if plain[p] == wanted}
            assert grid.rotate().mask(wanted) == grid.mask(wanted).rotate()


def test_cells_of_no_and_two_characters_do_not_pass_for_two_of_one():
    grid = Grid.parse("abc")
    grid[0, 0], grid[1, 0] = "", "ab"
    assert (list(grid.mask("a")), list(grid.mask("ab"))) == ([], [(1, 0)])


def test_slices():
    grid, sparse = Grid.from_function(4, 3, lambda p: 10 * p.y + p.x), SparseGrid(0)
    assert (grid[1:3, 1:].rows(), grid[2, :].rows()) == ([[11, 12], [21, 22]], [[2], [12], [22]])
    grid[:2, 0] = sparse[-2:0, 5] = grid[2:, 2]
    assert grid.rows()[0] == [22, 23, 2, 3] and sparse[-3:, :].rows() == [[0, 22, 23]]
    sparse[Box((0, 5), (0, 6))] = 1
    assert sparse.rows() == [[22, 23, 1], [0, 0, 1]]
    for target in grid, sparse:
        with pytest.raises(ValueError, match="does not fit"):
            target[0:1, 0:1] = grid


@either_threshold
@given(rows("01"))
def test_the_four_containers_agree(lines):
    grid = Grid.parse("\n".join(lines), int)
    field, mask, sparse = Field.of(grid), grid.mask(1), SparseGrid(0, grid)
    lit = grid.find_all(1)
    assert Field.of(mask).rows() == Grid.of(mask).rows() == grid.rows() == Grid.of(field).rows()
    assert (
        dict(Field.of(sparse))
        == dict(SparseGrid(0, field))
        == dict(SparseGrid(0, mask))
        == dict(mask)
    )
    for other in field, mask, sparse, Field.of(sparse), sparse.mask(1):
        assert other.find_all(1) == list(other.mask(1)) == list(other.where(bool)) == lit
        assert all(other[p] == grid[p] and (other.get(p) or 0) == grid[p] for p in grid)
        assert len(other) == len(list(other.values())) == len(dict(other.items()))
        assert other.draw(lit)._repr_png_().startswith(b"\x89PNG")
    for name in TURNS:
        turned = [getattr(one, name)() for one in (grid, field, mask, sparse, sparse.mask(1))]
        assert turned[0].rows() == turned[1].rows() == turned[2].rows()
        assert set(turned[3]) == set(turned[4]) and turned[3].rows() == turned[4].rows()
    assert str(field.draw()) == str(field) == str(grid)


@given(shapes, steps, steps, st.slices(5))
def test_a_ray_is_like_its_list(shape, start, step, part):
    grid, step = Grid.filled(*shape, 0), step if any(step) else (1, 0)
    wanted, cell = [], start
    while (cell := (cell[0] + step[0], cell[1] + step[1])) in grid:
        wanted.append(cell)
    ray = grid.ray(start, step)
    assert ray == wanted and ray[part] == wanted[part] and len(ray) == len(wanted)
    assert operator.add([start], ray) == [start, *wanted] and (not ray or ray[-1] == wanted[-1])
