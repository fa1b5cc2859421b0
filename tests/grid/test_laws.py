"""Laws that hold between the types, whichever way a value was made."""

from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from aoc.grid import Box, Direction, Field, Grid, Mask, SparseGrid, distances, neighbour_counts
from tests.grid.strategies import cell_sets, rows, steps


@given(cell_sets(), steps, steps, st.booleans())
def test_a_mask_and_its_field_shift_alike(sample, step, other_step, wrap):
    mask = Mask.of(*sample)
    moved = Field.of(mask).shift(step, wrap=wrap).shift(other_step)
    assert moved.snapshot() == Field.of(mask.shift(step, wrap=wrap).shift(other_step)).snapshot()
    for endless in Mask.endless(mask), ~Mask.endless(mask):
        assert Field.of(endless).shift(step).snapshot() == Field.of(endless.shift(step)).snapshot()


@given(cell_sets(), steps)
def test_what_is_made_of_counts_has_0_behind_it(sample, step):
    mask = Mask.of(*sample)
    tally = Field.filled(mask.width, mask.height)
    tally[mask] += 3
    tally[0, 0] = 5
    made = [tally, tally.copy(), tally.rotate(), tally.clip(1, 4), abs(-tally), tally.map(abs)]
    for counts in *made, neighbour_counts(mask) * mask - tally, 1 - tally % 2:
        assert dict(counts.shift(step)) == {p: counts.get(p - step, 0) for p in counts.box}


@given(cell_sets(), steps, st.integers(-9, 9))
def test_other_fields_have_only_the_fill_behind_them(sample, step, fill):
    mask = Mask.of(*sample)
    heights = Field.of(Grid.of(Field.of(mask)))
    corner = Field.of(mask)[mask.box.overlap(Box((0, 0), (2, 3)))]
    for field in distances(mask, (0, 0)), heights, Field.of(mask) + heights, corner:
        moved = {p + step: n for p, n in field.items() if p + step in mask.box}
        behind = {p: fill for p in field.box if p - step not in field.box}
        assert dict(field.shift(step)) == moved
        assert dict(field.shift(step, fill=fill)) == moved | behind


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
        beams = beams.shift(Direction.DOWN)
        hit = beams * splitters
        beams = beams - hit + hit.shift(Direction.LEFT) + hit.shift(Direction.RIGHT)
        before, plain = plain, Counter()
        for x, number in before.items():
            for after in [x - 1, x + 1] if line[x] == "^" else [x]:
                if after in range(len(line)):
                    plain[after] += number
    assert beams.sum() == plain.total()
