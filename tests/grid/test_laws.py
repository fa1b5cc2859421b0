"""Laws that hold between the types, whichever way a value was made."""

from collections import Counter
from itertools import pairwise, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from aoc.grid import (
    ORTHOGONAL,
    Box,
    Direction,
    Field,
    Grid,
    Mask,
    Position,
    SparseGrid,
    bfs,
    cheapest_paths,
    dijkstra,
    distances,
    find_cycle,
    flood,
    junctions,
    layers,
    longest_path,
    neighbour_counts,
    regions,
)
from aoc.ranges import Ranges
from tests.grid.strategies import cell_sets, either_threshold, rows, steps


@given(cell_sets(), steps, steps, st.booleans())
def test_a_mask_and_its_field_shift_alike(sample, step, other_step, wrap):
    mask = Mask.of(*sample)
    moved = Field.of(mask).shift(step, wrap=wrap, fill=0).shift(other_step, fill=0)
    assert moved.snapshot() == Field.of(mask.shift(step, wrap=wrap).shift(other_step)).snapshot()
    for endless in Mask.endless(mask), ~Mask.endless(mask):
        moved = Field.of(endless).shift(step, fill=0)
        assert moved.snapshot() == Field.of(endless.shift(step)).snapshot()


@given(cell_sets(), steps, st.sampled_from([None, 0, 9]))
def test_equal_fields_shift_alike_however_they_were_made(sample, step, fill):
    mask = Mask.of(*sample)
    variants = Field.of(mask), Field.filled(mask.width, mask.height, 1) * mask
    variants += Field.of(Grid.of(variants[0])), neighbour_counts(mask, [(0, 0)])
    assert len({field.shift(step, fill=fill).snapshot() for field in variants}) == 1


@given(rows("abc"), steps, st.booleans())
def test_a_grid_shifts_as_its_masks_do(lines, step, wrap):
    grid = Grid(lines)
    moved = grid.shift(step, wrap=wrap, fill=".")
    assert all(moved.mask(c) == grid.mask(c).shift(step, wrap=wrap) for c in "abc")
    moved[0, 0] = "x"
    assert grid == Grid(lines)


@given(cell_sets(), steps, steps, steps)
def test_shifted_parts_of_counts_add_up_to_all_that_arrives(sample, at, step, other_step):
    mask = Mask.of(*sample)
    counts = Field.of(mask) + 1
    box = Box((0, 0), Position(*at) % (mask.width, mask.height))
    for part in counts[mask], counts[box], counts[:, 0]:
        arrivals = Counter()
        for one in step, other_step:
            arrivals.update({p + one: n for p, n in part.items() if p + one in mask.box})
        total = Field.filled(mask.width, mask.height)
        for one in step, other_step:
            total += part.shift(one, fill=None)
        assert +Counter(dict(total)) == arrivals


@given(cell_sets(), steps, st.integers(-9, 9))
def test_a_shift_leaves_only_the_fill_behind_it(sample, step, fill):
    mask = Mask.of(*sample)
    heights = Field.of(Grid.of(Field.of(mask)))
    for field in distances(mask, (0, 0)), heights, Field.of(mask) + heights, heights[mask]:
        moved = {p + step: n for p, n in field.items() if p + step in mask.box}
        behind = {p: fill for p in field.box if p - step not in field.box}
        assert dict(field.shift(step, fill=None)) == moved
        assert dict(field.shift(step, fill=fill)) == moved | behind


@either_threshold
@given(cell_sets(), steps, steps, st.booleans(), st.booleans())
def test_a_slice_with_a_fill_or_wrap_shifts_as_a_grid_of_its_own(
    sample, at, step, wrap, is_endless
):
    mask = Mask.of(*sample)
    field = Field.of(Mask.endless(mask) if is_endless else mask) + 1
    box = Box((0, 0), Position(*at) % (mask.width, mask.height))
    moved = field[box].shift(step, wrap=wrap, fill=7)
    assert moved.rows() == Field.of(Grid.of(field[box])).shift(step, wrap=wrap, fill=7).rows()
    assert moved.cells == box


@pytest.mark.parametrize("xs", [slice(None), slice(1, 4)])
def test_a_row_of_counts_is_worked_out_from_the_one_above(xs):
    counts = Field.of(Grid.parse("..#..\n.....\n.....").mask("#"))
    for y in 0, 1:
        row = counts[xs, y]
        counts[xs, y + 1] = row.shift((-1, 0), fill=0) + row.shift((1, 0), fill=0)
    assert counts[1:4, 1:].rows() == [[1, 0, 1], [0, 2, 0]]


def test_a_shifted_slice_is_written_to_another_row():
    field = Field.of(Grid.parse("123\n456", int))
    field[:, 1] = field[:, 0].shift((1, 0), fill=None)
    assert field.rows() == [[1, 2, 3], [4, 1, 2]]
    field[:2, 1] = field[:2, 0].shift((1, 0), fill=0)
    assert field.rows() == [[1, 2, 3], [0, 1, 2]]


def test_a_fill_on_the_endless_plane_gives_way_to_a_background():
    cells = {(0, 0): 1, (1, 0): 2}
    assert Field.of(SparseGrid(None, cells)).shift((1, 0), fill=9).rows() == [[9, 1, 2]]
    assert Field.of(SparseGrid(0, cells)).shift((1, 0), fill=9)[0, 0] == 0


@given(rows("..^"))
def test_beams_that_split_lose_none_of_their_number(lines):
    splitters = Grid(lines).mask("^")
    beams = Field.of(Mask.of(splitters.width, splitters.height, [(splitters.width // 2, 0)]))
    plain = Counter({splitters.width // 2: 1})
    for line in lines[1:]:
        beams = beams.shift(Direction.DOWN, fill=0)
        hit = beams * splitters
        beams += hit.shift(Direction.LEFT, fill=0) + hit.shift(Direction.RIGHT, fill=0) - hit
        before, plain = plain, Counter()
        for x, number in before.items():
            for after in [x - 1, x + 1] if line[x] == "^" else [x]:
                if after in range(len(line)):
                    plain[after] += number
    assert beams.sum() == plain.total()


def variants_of(cells, width, height):
    """The same cells as each hashable type, and as masks that were made in different ways."""
    mask = Mask.of(width, height, cells)
    stepped = neighbour_counts(Mask.endless(cells), [(0, 0)]) > 0
    variants = [mask, ~~mask, Mask.of(width + 3, height, cells), Mask.endless(cells), stepped]
    variants += [next(layers(mask, cells), mask), *regions(mask)[:1]]
    return [*variants, ~stepped, ~Mask.endless(cells), Box.around(cells), frozenset(cells)]


@either_threshold
@given(cell_sets(), st.booleans())
def test_what_is_equal_hashes_alike(sample, is_filled):
    width, height, cells = sample
    cells = set(Box.around(cells)) if is_filled else cells
    variants = variants_of(cells, width, height)
    for one, other in product(variants, repeat=2):
        assert (other in {one}) == bool(one == other)
    assert frozenset(cells) in {variants[0]} and (
        Box.around(cells) in {variants[0]} or not is_filled
    )


def test_large_sets_hash_alike_too_and_a_vast_box_is_a_key():
    box = Box((1, 2), (70, 60))
    assert {Mask.of(80, 70, box), Mask.endless(box), box} == {box}
    holed = frozenset(box) - {(5, 5)}
    assert {Mask.of(80, 70, holed), Mask.endless(holed)} == {holed}
    assert Box((0, 0), (10**9, 10**9)) in {Box((10**9, 0), (0, 10**9))}


@given(st.integers(-5, 5), st.integers(-5, 5), st.sampled_from(Direction))
def test_ranges_and_steps_hash_as_their_plain_forms(start, stop, way):
    assert range(start, stop) in {Ranges(range(start, stop))}
    assert {way, Position(*way), tuple(way)} == {way}


SEARCHES = bfs, dijkstra, longest_path
states = st.recursive(
    st.integers(0, 3) | st.text("ab", max_size=2),
    lambda parts: st.lists(parts, max_size=3).map(tuple) | st.frozensets(parts, max_size=3),
    max_leaves=5,
)


def distance_along(search, chain, starts):
    graph = {state: [after if search is bfs else (after, 1)] for state, after in pairwise(chain)}
    return search(starts, graph.get, chain[-1]).distance()


@given(states, st.sampled_from(SEARCHES))
def test_a_tuple_or_a_frozenset_is_one_start(state, search):
    chain = [state, "near", "end"]
    assert distance_along(search, chain, state) == 2
    for several in list, set, iter:
        assert distance_along(search, chain, several([state, state])) == 2


@pytest.mark.parametrize("kind", [np.uint8, np.int8, np.float16])
@given(st.lists(st.integers(1, 127), min_size=1, max_size=40))
def test_costs_add_as_pythons_numbers(kind, costs):
    end = len(costs)
    graph = {number: [(number + 1, kind(cost))] for number, cost in enumerate(costs)}
    assert dijkstra(0, graph.get, end).distance() == sum(costs)
    assert dijkstra(0, graph.get, end, lambda n: kind(end - n)).distance() == sum(costs)
    assert longest_path(0, graph.get, end).distance() == sum(costs)
    row = Grid([map(kind, [0, *costs])])
    paths = cheapest_paths(row, (0, 0), (end, 0), heading=Direction.LEFT, turn_cost=kind(100))
    assert paths.distance() == 200 + sum(costs)
    cycle = find_cycle(0, lambda n: n + costs[0], key=lambda _: "same", total=kind)
    assert cycle.total_after(np.uint8(200)) == 200 * costs[0]


@either_threshold
@given(cell_sets(), st.sampled_from([set, frozenset, list, lambda it: dict.fromkeys(it).keys()]))
def test_plain_cells_are_walked_on_as_a_mask_is(sample, kind):
    width, height, cells = sample
    cells |= {(0, 0)}
    mask, plain = Mask.of(width, height, cells), kind(cells)
    assert flood(plain, (0, 0)) == flood(mask, (0, 0))
    assert list(layers(plain, (0, 0))) == list(layers(mask, (0, 0)))
    assert dict(distances(plain, (0, 0))) == dict(distances(mask, (0, 0)))
    assert cheapest_paths(plain, (0, 0)).distances == cheapest_paths(mask, (0, 0)).distances
    assert regions(plain) == regions(mask) and junctions(plain, (0, 0)) == junctions(mask, (0, 0))
    assert neighbour_counts(plain)[mask.box].rows() == neighbour_counts(mask).rows()


@given(cell_sets())
def test_a_mask_has_the_same_neighbours_however_often_it_was_read(sample):
    width, height, cells = sample
    mask = Mask.of(width, height, cells)
    for _ in range(20):
        for cell in mask.box.grow():
            assert mask.neighbours(cell) == [near for near in cell.neighbours() if near in cells]


def test_a_grid_too_large_for_a_table_of_positions_lists_the_same():
    grid = Grid.from_function(300, 250, lambda p: p.x % 3)
    assert list(grid) == list(grid.box)
    assert list(grid.mask(1)) == [p for p in grid.box if p.x % 3 == 1]
    for directions in Direction, ORTHOGONAL:
        assert grid.neighbours((7, 9), directions) == Position(7, 9).neighbours(directions)
