import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from aoc.grid import (
    Box,
    Direction,
    Field,
    Grid,
    SparseGrid,
    count_pattern,
    count_word,
    find_pattern,
    find_word,
)
from tests.grid.strategies import as_dict, groups_of_steps, rows

alphabets = st.sampled_from(["AB", "Aé", "A\x80", "A🎄"])


@given(st.data(), alphabets, st.sets(st.sampled_from(Direction)))
def test_words_agree_with_a_walk_before_and_after_a_write(data, alphabet, ways):
    lines, word = data.draw(rows(alphabet)), data.draw(st.text(alphabet, min_size=1, max_size=4))
    grid, cells = Grid.parse("\n".join(lines)), as_dict(lines)
    for _ in range(2):
        walked = [
            (start, way)
            for start in cells
            for way in ways
            if all(cells.get(start + way * i) == letter for i, letter in enumerate(word))
        ]
        assert sorted(find_word(grid, word, ways)) == sorted(walked)
        assert count_word(grid, word, ways) == len(walked)
        changed = data.draw(st.sampled_from(list(cells)))
        grid[changed] = cells[changed] = data.draw(st.sampled_from(alphabet))


@given(rows("Aé"), rows("Aé...").map(lambda r: [row[:3] for row in r[:2]]), st.booleans())
def test_patterns_agree_with_a_walk(lines, pattern, turned):
    array, cells = np.array([list(row) for row in pattern]), as_dict(lines)
    arrays = [np.rot90(a, n) for a in (array, array.T) for n in range(4)] if turned else [array]
    shapes = [as_dict(shape) for shape in {tuple(map("".join, a)) for a in arrays}]
    walked = [
        ((x, y), [(x + dx, y + dy) for (dx, dy), want in shape.items() if want != "."])
        for shape in shapes
        for x, y in cells
        if all(
            (x + dx, y + dy) in cells and want in (".", cells[x + dx, y + dy])
            for (dx, dy), want in shape.items()
        )
    ]
    grid, text = Grid(lines), "\n".join(pattern)
    assert sorted(find_pattern(grid, text, any_orientation=turned)) == sorted(walked)
    assert count_pattern(grid, text, any_orientation=turned) == len(walked)


def test_edge_cases():
    assert count_word(Grid.parse("ABA"), "ABA") == 2
    assert count_word(Grid.parse("123", int), [3, 2]) == 1
    assert count_word(Grid.parse("A\nA"), "A\x80") == 0
    assert count_pattern(Grid.parse("a.ab"), "a.", wildcard=None) == 1
    with pytest.raises(ValueError, match="empty"):
        count_word(Grid.parse("A"), "")


@given(rows("#."), st.text("#.", max_size=2), groups_of_steps)
def test_words_in_any_container(lines, rest, ways):
    grid, word = Grid(lines), rest + "#"
    walked = [
        (start, way)
        for start in Box((-9, -9), (19, 19))
        for way in ways
        if all(grid.get(start + way * i, ".") == letter for i, letter in enumerate(word))
    ]
    for endless in SparseGrid(".", grid), SparseGrid(".", grid).mask("#"):
        assert sorted(find_word(endless, word, ways)) == sorted(walked)
    inside = [(p, way) for p, way in walked if p in grid]
    for bounded in grid, grid.mask("#"):
        assert sorted(find_word(bounded, word, ways)) == sorted(inside)
    assert count_word(Field.of(grid.map(ord)), list(map(ord, word)), ways) == len(inside)


@given(rows("01"))
def test_patterns_in_any_container(lines):
    grid = Grid.parse("\n".join(lines), int)
    wanted = find_pattern(Grid(lines), "1.\n01", any_orientation=True)
    for other in grid, Field.of(grid), SparseGrid(None, grid):
        assert find_pattern(other, "1.\n01", any_orientation=True) == wanted
    assert find_pattern(grid.mask(1), "#?\n.#", wildcard="?", any_orientation=True) == wanted
