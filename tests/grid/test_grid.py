import copy

import numpy as np
import pytest
from hypothesis import given

from aoc.grid import Direction, Grid, SparseGrid, read_letters
from aoc.parse import InputError
from tests.grid.strategies import as_dict, rows, shapes


@pytest.mark.parametrize("position", [(-1, 0), (0, -1), (3, 0), (0, 2)])
def test_off_the_grid_never_wraps(position):
    grid = Grid.parse("abc\ndef")
    assert position not in grid
    assert grid.get(position, "?") == "?"
    with pytest.raises(IndexError, match="off the 3 x 2 grid"):
        grid[position]
    with pytest.raises(IndexError):
        grid[position] = "x"
    assert grid.wrap(position) == (position[0] % 3, position[1] % 2)


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("\n", {}, "line 1, column 1: the grid is empty"),
        ("abc\nab\nabc", {}, "line 2, column 3: this row has 2 cells, not 3"),
        ("Title\nabc\nabc", {}, "line 1, column 4"),
        ("ab\naé", {"alphabet": "ab"}, "line 2, column 2: found 'é'"),
        ("12\n3x", {"convert": int}, "line 2, column 2: cannot read 'x'"),
    ],
)
def test_bad_text_names_its_place(text, options, message):
    with pytest.raises(InputError, match=message):
        Grid.parse(text, **options)


def test_parse_takes_crlf_and_pads_on_request():
    assert Grid.parse("ab\r\ncd\r\n", alphabet="abcdé") == Grid(["ab", "cd"])
    assert Grid.parse("é", alphabet="é").find("é") == (0, 0)
    assert Grid.parse("  a\nb", pad=" ").rows() == [[" ", " ", "a"], ["b", " ", " "]]
    with pytest.raises(ValueError, match="same length"):
        Grid([[1], [1, 2]])


@given(rows("ABé"))
def test_reshaping_agrees_with_numpy(rows):
    grid, array = Grid(rows), np.array([list(row) for row in rows])
    assert np.array_equal(np.asarray(grid), array)
    assert grid.transpose().rows() == grid.columns() == array.T.tolist()
    assert grid.flip_left_right().rows() == np.fliplr(array).tolist()
    assert grid.flip_up_down().rows() == np.flipud(array).tolist()
    assert grid.tile(3, 2).rows() == np.tile(array, (2, 3)).tolist()
    for turns in range(-1, 5):
        assert grid.rotate(turns).rows() == np.rot90(array, -turns).tolist()
    x, y = grid.width // 2, grid.height // 2
    assert grid.subgrid((x, y), grid.width - x, grid.height - y).rows() == array[y:, x:].tolist()
    assert dict(grid.items()) == as_dict(rows)
    assert len(grid) == array.size


def test_copies_and_rows_share_nothing():
    grid = Grid.filled(2, 2, 0)
    others = [grid.copy(), copy.copy(grid), grid.rotate(0), grid.tile(1, 1), Grid(grid.snapshot())]
    grid[0, 0] = 10
    assert str(grid) == "10  0\n 0  0"
    assert all(other == Grid([[0, 0], [0, 0]]) != grid for other in others)
    assert len({other.snapshot() for other in others}) == 1
    assert grid.map(bool).find(True) == (0, 0)


def test_refusals():
    grid = Grid.parse("aa\nbc")
    with pytest.raises(InputError, match="exactly one 'a', found 2"):
        grid.find("a")
    with pytest.raises(InputError, match="found 0"):
        grid.find("z")
    with pytest.raises(IndexError):
        grid.subgrid((1, 1), 2, 1)
    with pytest.raises(ValueError, match="step"):
        grid.ray((0, 0), (0, 0))
    with pytest.raises(ValueError, match="copy"):
        np.asarray(grid, copy=False)


def test_neighbours_and_rays_stop_at_the_edge():
    grid = Grid.filled(4, 2, ".")
    assert grid.neighbours((0, 0)) == [(1, 0), (0, 1)]
    assert len(grid.neighbours((1, 0), Direction)) == 5
    assert grid.ray((0, 1), Direction.RIGHT) == [(1, 1), (2, 1), (3, 1)]
    assert grid.ray((0, 0), (2, 1)) == [(2, 1)]


@given(rows())
def test_a_sparse_grid_speaks_like_a_grid(rows):
    grid, sparse = Grid(rows), SparseGrid.parse("\n".join(rows))
    assert (sparse.width, sparse.height, str(sparse)) == (grid.width, grid.height, str(grid))
    assert sparse.columns() == grid.columns()
    assert sparse.find_all("A") == grid.find_all("A")
    assert sparse.map(str.lower).rows() == grid.map(str.lower).rows()
    for move in "rotate", "transpose", "flip_left_right", "flip_up_down":
        assert getattr(sparse, move)().rows() == getattr(grid, move)().rows()


def test_a_sparse_grid_is_unbounded_and_reading_never_inserts():
    sparse = SparseGrid(0)
    assert (sparse[-5, 9], sparse.get((1, 1)), len(sparse), sparse.width) == (0, None, 0, 0)
    with pytest.raises(ValueError, match="no cells"):
        _ = sparse.bounds
    sparse[-5, 9] += 2
    before = sparse.copy()
    assert sparse.find(2) == (-5, 9)
    assert SparseGrid(0, sparse.snapshot()) == sparse != "text"
    assert sparse.neighbours((0, 0))[0] == next(sparse.ray((0, 0), Direction.UP)) == (0, -1)
    sparse[-5, 9] = 0
    assert (-5, 9) in before and (-5, 9) not in sparse
    with pytest.raises(ValueError, match="background"):
        sparse.find_all(0)


def test_letters_with_dark_edges_and_unknown_glyphs():
    picture = ".###.#...\n..#..#...\n..#..#...\n..#..#...\n..#..#...\n.###.####"
    assert read_letters(Grid.parse(picture).mask("#")) == "IL"
    with pytest.raises(InputError, match=r"known letters:\n#\.\n##"):
        read_letters([(0, 0), (0, 1), (1, 1)])


@given(rows("AB"), shapes)
def test_blocks_are_its_subgrids_and_join_again(rows, shape):
    grid, (width, height) = Grid(rows).tile(*shape), shape
    blocks = grid.blocks(width, height)
    for (x, y), block in blocks.items():
        assert Grid(block) == grid.subgrid((x * width, y * height), width, height)
    assert Grid.join(blocks) == Grid.join(blocks.map(Grid).rows()) == grid
