"""Long random sequences of operations on each container, against a plain set or dict.

A container's representation depends on earlier operations, so single ones are not enough.
Reading changes the representation too, so the whole is compared only now and then.
"""

import operator
import pickle
from collections import Counter
from random import Random

import pytest

from aoc.grid import (
    DIAGONAL,
    ORTHOGONAL,
    Box,
    Direction,
    Field,
    Grid,
    Mask,
    Position,
    SparseGrid,
    flood,
    neighbour_counts,
    reading_order,
)
from tests.grid.strategies import either_threshold

SET_OPERATIONS = operator.or_, operator.or_, operator.xor, operator.sub, operator.and_
TESTS = operator.lt, operator.le, operator.eq, operator.ne, operator.ge, operator.gt
GRID, FAR = Box((0, 0), (16, 12)), Position(999, -999)
seeds = pytest.mark.parametrize("seed", range(6))
either_plane = pytest.mark.parametrize("is_endless", [False, True])


class Player(Random):
    """Makes random operands for a grid, or for the endless plane."""

    def __init__(self, seed, is_endless=False):
        super().__init__(seed)
        self.is_endless, self.room = is_endless, GRID.grow(12 * is_endless)

    def cell(self):
        return Position(self.choice(self.room.xs), self.choice(self.room.ys))

    def step(self):
        return self.choice(list(Direction)) * self.choice([1, 1, 1, 2, 7])

    def box(self):
        corner, most = self.cell(), self.choice([1, 3, 17])
        return Box.at(corner, self.randint(1, most), self.randint(1, most)).overlap(self.room)

    def cells(self):
        return {self.cell() for _ in range(self.choice([0, 1, 1, 3, 60]))}

    def mask(self, cells):
        return Mask.endless(cells) if self.is_endless else Mask.of(17, 13, cells)

    def place(self):
        """A box or a mask, and its cells."""
        place = self.box() if self.random() < 0.6 else self.mask(self.cells())
        return place, set(place)

    def moved(self, cell, step, wrap):
        cell = cell + step
        return cell % (17, 13) if wrap else cell if self.is_endless or cell in GRID else None


def change_mask(rng, mask, plain):
    kind, step = rng.randrange(12), rng.step()
    if kind < 5:
        cells = rng.choice([rng.box, rng.cells])()
        other = rng.choice([cells, rng.mask(cells), ~~rng.mask(cells).shift((0, 0))])
        do = rng.choice(SET_OPERATIONS)
        if rng.random() < 0.2:
            return do(other, mask), do(set(cells), plain)
        return do(mask, other), do(plain, set(cells))
    if kind < 8:
        wrap = not rng.is_endless and rng.random() < 0.3
        return mask.shift(step, wrap=wrap), {rng.moved(p, step, wrap) for p in plain} - {None}
    if kind == 8 and len(plain) < 150:
        ways = rng.choice([ORTHOGONAL, DIAGONAL, [step]])
        return mask.grow(ways), plain | {rng.moved(p, w, False) for p in plain for w in ways} - {
            None
        }
    if kind == 9:
        cells = rng.cells()
        return ~(~mask | rng.mask(cells)), plain - cells
    if kind == 10:
        around = Counter(p + way for p in plain for way in Direction)
        return mask - (neighbour_counts(mask) > 2), {p for p in plain if around[p] <= 2}
    far = Position(0, 0) if rng.is_endless else GRID.corners[-1]
    return mask.rotate(2), {far - p for p in plain}


@either_threshold
@seeds
@either_plane
def test_a_mask_against_a_set(seed, is_endless):
    rng = Player(seed, is_endless)
    mask, plain = rng.mask([]), set()
    for _ in range(500):
        mask, plain = change_mask(rng, mask, plain)
        cell, (other, cells) = rng.choice([rng.cell(), *list(plain)[:1]]), rng.place()
        test = rng.choice([*TESTS, lambda a, b: a.isdisjoint(b)])
        assert (len(mask), bool(mask)) == (len(plain), bool(plain))
        assert rng.random() < 0.7 or (cell in mask, test(mask, other)) == (
            cell in plain,
            test(plain, cells),
        )
        if rng.random() < 0.15:
            assert (
                {mask, pickle.loads(pickle.dumps(mask))} == {rng.mask(plain)} == {~~rng.mask(plain)}
            )
            assert list(mask) == sorted(plain, key=reading_order) and mask == plain
            assert mask.box == (Box.around(plain) if is_endless else GRID)


@either_threshold
@pytest.mark.parametrize("way", Direction)
@pytest.mark.parametrize("is_inverted", [False, True])
@pytest.mark.parametrize("length", [1, 20])
def test_an_endless_mask_is_carried_far_a_step_at_a_time(way, is_inverted, length):
    cells = {Position(x, x) for x in range(length)}
    mask = ~~(neighbour_counts(Mask.endless(cells), [(0, 0)]) == (0 if is_inverted else 1))
    field = Field.of(mask) * 3
    for _ in range(40):
        mask, field = mask.shift(way), field.shift(way, fill=None)
    moved = {cell + way * 40 for cell in cells}
    assert (FAR in mask, set(~mask if is_inverted else mask)) == (is_inverted, moved)
    assert (field[FAR], set(field)) == (3 * is_inverted, moved)


@pytest.mark.parametrize("edge", [(-1, 1), (3, 1), (1, -1), (1, 3)])
def test_the_box_shrinks_when_an_outermost_cell_goes(edge):
    core = Box((0, 0), (2, 2))
    assert (Mask.endless([*core, edge]) - {edge}).box == core


def test_no_write_is_taken_for_an_endless_fields_background():
    for n in range(-20, 40):
        field = Field.of(SparseGrid(0))
        field[n, n] = 5
        assert (dict(field + 1), (field + 1)[FAR]) == ({(n, n): 6}, 1)


def change_field(rng, field, plain):
    kind, number, (place, cells) = rng.randrange(12), rng.randint(-9, 9), rng.place()
    if kind < 3:
        field[cell := rng.cell()] = plain[cell] = number * rng.choice([1, 1000])
    elif kind == 3:
        field[place] = number
        plain |= dict.fromkeys(cells, number)
    elif kind < 6:
        do = rng.choice([operator.add, operator.sub, operator.mul])
        field[place] = do(field[place], number) % 1000 - 5
        plain |= {p: do(plain[p], number) % 1000 - 5 for p in cells if p in plain}
    elif kind == 6:
        box = rng.box()
        to = Box.at(rng.cell(), box.width, box.height)
        if to in rng.room:
            field[to] = field[box].flip_left_right()
            corner = to.corners[1]
            plain |= {
                corner + Position(box.left - p.x, p.y - box.top): plain[p]
                for p in box
                if p in plain
            }
    elif kind == 7:
        step, wrap = rng.step(), not rng.is_endless and rng.random() < 0.5
        moved = ((rng.moved(p, step, wrap), n) for p, n in plain.items())
        return field.shift(step, wrap=wrap, fill=None), {p: n for p, n in moved if p}
    elif kind == 8:
        return abs(field - rng.mask(cells)), {p: abs(n - (p in cells)) for p, n in plain.items()}
    elif kind == 9:
        field[place] += field
        plain |= {p: 2 * plain[p] for p in cells if p in plain}
    elif kind == 10:
        return (-field).clip(-50, 60), {p: max(-50, min(-n, 60)) for p, n in plain.items()}
    elif rng.random() < 0.3:
        return field[rng.mask(cells)].shift((0, 0), fill=None), {
            p: plain[p] for p in cells if p in plain
        }
    return field, plain


@either_threshold
@seeds
@either_plane
def test_a_field_against_a_dict(seed, is_endless):
    rng = Player(seed, is_endless)
    field = Field.of(SparseGrid(None)) if is_endless else Field.filled(17, 13, 1)
    plain, kept = dict(field), []
    for _ in range(300):
        field, plain = change_field(rng, field, plain)
        cell, (place, cells), test = rng.cell(), rng.place(), rng.choice(TESTS)
        assert (field.get(cell), cell in field) == (plain.get(cell), cell in plain)
        assert rng.random() < 0.5 or len(field) == len(plain)
        sliced = field[place], {p: plain[p] for p in cells if p in plain}
        for part, numbers in [sliced, (field, plain)] if rng.random() < 0.15 else [sliced]:
            assert list(part.items()) == sorted(numbers.items(), key=lambda i: reading_order(i[0]))
            assert set(test(part, 2)) == {p for p, n in numbers.items() if test(n, 2)}
            assert part.sum() == sum(values := list(numbers.values()))
            assert not values or (part.min(), part.max()) == (min(values), max(values))
            assert part.snapshot() == (part + Field.of(rng.mask([]))).snapshot()
        if rng.random() < 0.05:
            kept.append((field.copy(), dict(plain)))
    assert all(dict(copy) == then for copy, then in kept)


@either_threshold
@seeds
def test_a_field_with_a_background_against_a_counter(seed):
    rng = Player(seed, is_endless=True)
    field, plain = Field.of(SparseGrid(0)), Counter()
    for _ in range(150):
        (place, cells), number = rng.place(), rng.choice([-1, 1])
        if rng.random() < 0.5:
            place = rng.cell()
            cells = [place]
        field[place] += number
        plain.update(dict.fromkeys(cells, number))
        listed = {cell: number for cell, number in plain.items() if number}
        assert rng.random() < 0.5 or (len(field), field.box) == (len(listed), Box.around(listed))
        if rng.random() < 0.2:
            assert (dict(field), field[FAR], field.sum()) == (listed, 0, plain.total())
            assert not listed or field.min() == min(listed.values())


@seeds
@either_plane
def test_a_grid_or_a_sparse_grid_against_a_dict(seed, is_endless):
    rng = Player(seed, is_endless)
    grid = SparseGrid(".") if is_endless else Grid(["." * 17] * 13)
    plain = dict(grid)
    for _ in range(300):
        kind, value, (place, cells) = rng.randrange(5), rng.choice("..ab"), rng.place()
        box = rng.box()
        if kind < 2:
            grid[cell := rng.choice([rng.cell(), *grid.corners])] = plain[cell] = value
        elif kind == 2:
            grid[place] = value
            plain |= dict.fromkeys(cells, value)
        elif kind == 3 and (to := Box.at(rng.cell(), box.height, box.width)) in rng.room:
            grid[to] = grid[box].transpose()
            plain |= {to.corners[0] + (p - box.corners[0])[::-1]: plain.get(p, ".") for p in box}
        else:
            grid = grid.copy() if rng.random() < 0.2 else grid
        stored = {p: v for p, v in plain.items() if v != "." or not is_endless}
        assert (len(grid), grid.box) == (len(stored), Box.around(stored))
        if rng.random() < 0.3:
            found = sorted((p for p in plain if plain[p] == "a"), key=reading_order)
            assert dict(grid) == stored and grid.find_all("a") == list(grid.mask("a")) == found
            assert grid.count("a") == len(found)
            assert not found or flood(grid.mask("a"), found[0]) <= set(found)
