"""Each slip gives the right value, or an error that says what to write."""

import numpy as np
import pytest

import aoc.grid
from aoc.grid import Field, Grid, SparseGrid, Unreachable

SEARCHES = "bfs", "dijkstra", "longest_path"


def evaluate(code):
    grid = Grid.parse("Sa#\n.9>")
    names = vars(aoc.grid) | {
        "np": np,
        "u": np.uint8,
        "grid": grid,
        "digits": Grid.parse("19\n23", int),
        "floor": ~grid.mask("#"),
        "field": Field.of(Grid.parse("1234", int)),
        "sparse": SparseGrid(".", {(-1, 0): "#", (0, 1): "o"}),
        "large": Grid.from_function(200, 200, lambda p: p.x + p.y),
        "far": SparseGrid(".", {(0, 0): "#", (10**6, 10**6): "#"}),
    }
    return eval(code, names)


@pytest.mark.parametrize(
    ("code", "hint"),
    [
        ("2 <= field <= 3", "between"),
        ("field > 1 and field < 3", "&"),
        ("field == 1 or field == 3", "|"),
        ("field.between(1, 2) and field.between(2, 3)", "&"),
        ("grid.__setitem__(np.s_[:, 0], 'abc')", "Grid([row])"),
        ("sparse.__setitem__(np.s_[0:2, 0], [1, 2])", "Grid([row])"),
        ("field == '1'", "compares with numbers"),
        ("digits.mask('9')", "drop the quotes"),
        ("field.mask('9')", "drop the quotes"),
        ("count_word(digits, '19')", "drop the quotes"),
        ("grid.mask(9)", "write '9'"),
        ("grid.mask('^>v<')", "*'^>v<'"),
        ("grid.find_all('Sa')", "*'Sa'"),
        ("grid.mask(['S', 'a'])", "*['S', 'a']"),
        ("sparse.find_all('#o')", "*'#o'"),
        ("floor.mask('#')", "drop the quotes"),
        *(
            (f"{name}.rotate(-90)", "degrees // 90")
            for name in ("grid", "sparse", "floor", "field")
        ),
        *((f"'#' in {name}", ".values()") for name in ("grid", "sparse", "floor", "field")),
        *((f"{name}[0][1]", "grid[x, y]") for name in ("grid", "sparse", "floor", "field")),
        ("sparse.get('#')", ".values()"),
        ("sparse[1 + 2j]", "grid[x, y]"),
        ("Grid('ab\\ncd')", "Grid.parse"),
        ("Grid(['ab\\n', 'cd\\n'])", "Grid.parse"),
        ("Grid(floor)", "Grid.of"),
        ("SparseGrid(grid)", "background comes first"),
        ("Mask(3, 1, 0b111)", "Mask.of"),
        ("Field(digits)", "Field.of"),
        ("Field.of(grid)", "Grid.parse(text, int)"),
        ("grid[1:-1, :]", "grow(-1)"),
        ("grid[-1:2, :]", "off the 3 x 2 grid"),
        ("grid[::-1, :]", "flip_left_right"),
        ("floor | Box((0, 0), (3, 0))", "off the 3 x 2 grid"),
        ("np.asarray(distances(floor, (0, 0)))", "Grid.of(field, fill)"),
        *((f"{name}(grid, [(0, 0)])", "grid.mask") for name in ("distances", "flood", "layers")),
        ("neighbour_counts(grid)", "grid.mask"),
        ("cheapest_paths(grid, (0, 0))", "Grid.parse(text, int)"),
        ("bfs(((0, 0), Direction.UP), lambda state: [])", "did you mean"),
        *((f"{name}(1, lambda n: None)", "return []") for name in SEARCHES),
        ("find_cycle(0, abs).total_after(5)", "total="),
        ("len(~sparse.mask('#'))", "endlessly many"),
        ("flood(sparse.mask('.'), (0, 0))", "endlessly many"),
        ("sparse.mask('#').shift((1, 0), wrap=True)", "no edges"),
        ("until_stable(grid, lambda g: g)", "key"),
        ("until_stable(0, lambda n: (n + 1) % 5)", "cycle"),
        ("Position(1, 2).turn_right(1)", "multiple of 90"),
        *((code, "past the limit") for code in ("far.draw()", "str(far)", "far.mask('#')")),
    ],
)
def test_an_error_says_what_to_write(code, hint):
    with pytest.raises((TypeError, ValueError, IndexError)) as raised:
        evaluate(code)
    assert hint in str(raised.value)


@pytest.mark.parametrize(
    ("code", "value"),
    [
        ("list(field.between(2, 3))", [(1, 0), (2, 0)]),
        ("len(np.int64(3) <= field), len(field < 2.5), len(field < float('inf'))", (2, 2, 4)),
        ("dict(digits)", {(0, 0): 1, (1, 0): 9, (0, 1): 2, (1, 1): 3}),
        ("dict(field + 1)", {(0, 0): 2, (1, 0): 3, (2, 0): 4, (3, 0): 5}),
        ("dict(sparse)", {(-1, 0): "#", (0, 1): "o"}),
        ("np.asarray(sparse).tolist()", [["#", "."], [".", "o"]]),
        ("np.asarray(floor).tolist()", [[True, True, False], [True, True, True]]),
        (
            "len(grid.mask('x')), len(grid.mask(None)), len(Grid([['ab', 'c']]).mask('ab'))",
            (0, 0, 1),
        ),
        ("list(Mask.of(200, 200, [(u(3), u(150))]))", [(3, 150)]),
        ("(u(3), u(150)) in Mask.of(200, 200, [(3, 150)])", True),
        ("Field.of(large)[u(199), u(198)]", 397),
        ("distances(~Mask(200, 200), (u(0), u(150)))[0, 0]", 150),
        ("Position(u(200), u(0)) + (u(100), u(0)) - (u(0), u(1))", (300, -1)),
        ("Position(100, 0) * u(3), Position(0, 0).manhattan((u(1), u(0)))", ((300, 0), 1)),
        ("large.neighbours((u(0), u(0)))", [(1, 0), (0, 1)]),
        ("large.ray((u(0), u(198)), Direction.DOWN)", [(0, 199)]),
        ("list(floor.shift(Direction.LEFT, np.uint8(2)))", [(0, 1)]),
        ("field.shift(np.array([1, 0]), np.int64(3))[3, 0]", 1),
        ("distances(floor, grid.find('S'))[2, 1]", 3),
        ("bfs([(0, 0)], grid.neighbours, goal=(2, 1)).distance()", 3),
        ("bfs([3], lambda n: [n - 1], goal=0).distance()", 3),
        ("dijkstra([0], lambda n: [(n + 1, 2)], goal={7, 4}).goals", [4]),
        ("(-Direction.UP).turn_right() is Direction.LEFT", True),
        ("list(sparse.mask('o').shift((1, 1), 10**9))", [(10**9, 10**9 + 1)]),
        ("list(flood(sparse.mask('o'), (99, 0)))", [(99, 0)]),
        ("bool(cheapest_paths(sparse.mask('o'), (0, 1), (99, 0)))", False),
        ("far._repr_png_()", None),
    ],
)
def test_the_right_value(code, value):
    assert evaluate(code) == value


@pytest.mark.parametrize(
    "code",
    [
        "distances(floor, (0, 0))[2, 0]",
        "bfs([0], lambda n: []).distances[1]",
        "cheapest_paths(floor, (0, 0), (2, 0)).distance()",
        "longest_path([0], lambda n: [], 1)",
    ],
)
def test_no_way_there_is_unreachable(code):
    with pytest.raises(Unreachable):
        evaluate(code)
