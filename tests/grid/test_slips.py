"""Each slip gives the right value, or an error that says what to write."""

import inspect
from collections import Counter
from functools import cached_property
from types import FunctionType

import numpy as np
import pytest

import aoc.grid
import aoc.points
import aoc.ranges
from aoc.grid import Field, Grid, SparseGrid, Unreachable
from aoc.search.longest import LongestPath

SEARCHES = "bfs", "dijkstra", "longest_path"


def evaluate(code):
    grid = Grid.parse("Sa#\n.9>")
    names = vars(aoc.grid) | {
        "np": np,
        "Counter": Counter,
        "Ranges": aoc.ranges.Ranges,
        "u": np.uint8,
        "grid": grid,
        "digits": Grid.parse("19\n23", int),
        "tenths": Grid([[0, 0.1, 0.2], [0.2, None, 0.7], [0.7, 0.1, 0.01]]),
        "floor": ~grid.mask("#"),
        "field": Field.of(Grid.parse("1234", int)),
        "sparse": SparseGrid(".", {(-1, 0): "#", (0, 1): "o"}),
        "far": SparseGrid(".", {(0, 0): "#", (10**6, 10**6): "#"}),
    }
    if "large" in code:
        names["large"] = Grid.from_function(200, 200, lambda p: p.x + p.y)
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
        *((f"{name}(1, lambda n: None)", "return []") for name in SEARCHES),
        ("components([1], lambda n: None)", "return []"),
        ("components(['a'], {'a': [('b', 1)]}.get)", "a list of states like 'a'"),
        ("components(g := junctions(floor, [(0, 0), (2, 1)]), g.get)", "a list of states like"),
        ("components(g := {'aa': 'bb'}, g.get)", "write ['bb']"),
        ("large[segment((0, 0), (199, 199))]", "...]: for several cells"),
        ("components([(0, 0)], lambda p: p)", "a list of states like (0, 0)"),
        *((f"{name}([0], {{0: []}})", ".get") for name in (*SEARCHES, "components")),
        ("Ranges([range(3)])", "Ranges(*spans)"),
        *((f"{it}(str.isalpha)", "where") for it in ("grid.mask", "grid.count", "sparse.find")),
        ("field.mask(field > 3)", "subscript"),
        ("ball(10**6)", "past the limit"),
        ("until_stable(field, abs)", "Field.snapshot"),
        *((code, "pass a key") for code in ("state_after(9, field, abs)", "find_cycle([], list)")),
        ("field[field.border]", "Mask.of"),
        ("field.shift(1, fill=0)", "Direction"),
        ("field.shift((1, 0))", "fill=None for no number, or wrap=True"),
        ("grid.shift((1, 0))", "wrap=True"),
        ("interior_points({(0, 0), (4, 0), (4, 4)})", "set has no order"),
        ("boundary_points(floor)", "Mask has no order"),
        ("polygon_area(Box((0, 0), (4, 4)))", "Box has no order"),
        ("polygon_area(Box((0, 0), (4, 4)).corners)", "not in reading order"),
        ("interior_points(Box((0, 0), (4, 4)).border)", "not in reading order"),
        ("bfs('YOU', {'YOU': 'K12'}.get)", "write ['K12']"),
        ("count_paths('YOU', {'YOU': 'K12'}.get, 'K12')", "write ['K12']"),
        ("count_paths(0, {0: [1, 9], 1: [2], 2: [1, 3]}.get, 9)", "but 1 lies on one"),
        ("count_paths(0, {}.get, None)", "needs a goal"),
        ("count_paths('a', {'a': [('b', 1)]}.get, 'b')", "no costs"),
        ("polygon_area([(0, 0), (4, 0), (2, 2), (2, 4), (0, 4), (4, 2)])", "crosses itself"),
        ("boundary_points([(0, 0), (3, 0)])", "passes a position twice"),
        ("Position('1', '2')", "convert it with int"),
        ("dijkstra(0, {0: [(1, float('nan'))]}.get)", "nan is not a cost"),
        (
            "cheapest_paths(floor, (0, 0), lambda p: p == (1, 1), heading=Direction.UP).distance()",
            "gets (position, heading)",
        ),
        ("field[:, -1]", "height - 1"),
        ("field.__setitem__(np.s_[:2, 0], [7, 8])", "Grid([row])"),
        ("find_cycle(0, abs).total_after(5)", "total="),
        ("len(~sparse.mask('#'))", "endlessly many"),
        ("flood(sparse.mask('.'), (0, 0))", "endlessly many"),
        ("sparse.mask('#').shift((1, 0), wrap=True)", "no edges"),
        ("until_stable(grid, lambda g: g)", "key"),
        ("until_stable(0, lambda n: (n + 1) % 5)", "cycle"),
        ("Position(1, 2) * Position(3, 4)", "a.x * b.x"),
        ("Position(1, 2) + 1", "a step (dx, dy)"),
        ("Position(1, 2) - 'ab'", "a step (dx, dy)"),
        *(
            (code, "aoc.points")
            for code in ("Box((0, 0, 0), (1, 1, 1))", "Box.around([(0, 0, 0)])")
        ),
        *((code, "aoc.points") for code in ("Mask.endless([(0, 0, 0)])", "floor | {(0, 0, 0)}")),
        ("Grid({(0, 0): 'a'})", "Grid.of(it)"),
        *((f"Grid.of({it})", "Mask.endless(cells)") for it in ("{(0, 0)}", "[[1]]", "'ab'")),
        ("Grid.of({(0, 0, 0): 1})", "aoc.points"),
        ("Grid.of({(0, 0): 1, (10**6, 10**6): 1})", "past the limit"),
        ("flood(dict(grid), (0, 0))", "it.keys()"),
        ("flood({(0, 0, 0)}, (0, 0))", "aoc.points"),
        ("cheapest_paths(dict(digits), (0, 0))", "Field.of(it)"),
        ("Patrol(set(floor), (0, 0), Direction.UP)", "Mask.of"),
        *((f"Ranges.inclusive({it})", "[(1, 5), (8, 9)]") for it in ("(1, 2, 3)", "['1-2']")),
        *((f"Grid({cells})", "Mask.endless") for cells in ("{(0, 0)}", "grid.box", "grid.corners")),
        *((f"SparseGrid({empty})", "would share") for empty in ("[]", "{}", "set()")),
        ("SparseGrid({(0, 0): 'a'})", "background comes first"),
        ("grid.blocks(2)", "does not divide"),
        ("Grid.join([[grid, Grid(['a'])]])", "one height"),
        ("Grid.join(grid)", "grids or rows"),
        ("grid.neighbours((0, 0), True)", "Direction for all eight"),
        ("regions(grid, True)", "Direction for all eight"),
        *((code, "name the value") for code in ("grid.find()", "field.count()", "sparse.count()")),
        ("grid[{(0, 0)}]", "Mask.of"),
        ("floor & grid", "grid.mask"),
        ("floor[grid.box]", "mask & box"),
        ("field[:2, 0] + field[2:, 0]", ".shift((-2, 0), fill=None)"),
        ("field.__setitem__(np.s_[1:, 0], field[:, 0])", "4 x 1 cells does not fit 3 x 1"),
        ("field.__setitem__((0, 0), 0.5)", "holds integers"),
        ("field[field > 9].min()", "no numbers"),
        ("(Field.of(SparseGrid(0)) + 1).sum()", "endlessly many"),
        ("Field.of([[1]])", "Grid(rows)"),
        ("count_word(sparse, '..')", "endlessly many"),
        ("count_word(floor, 'a')", 'write "#"'),
        ("count_word('ab', 'a')", "Grid.parse"),
        ("cheapest_paths(Grid([[1, float('nan')]]), (0, 0))", "a wall is None"),
        ("cheapest_paths(floor, (0, 0), None, Direction, turn_cost=1)", "only ORTHOGONAL"),
        ("cheapest_paths(floor, (0, 0), ((1, 0), Direction.UP))", "give the start one"),
        ("Mask.endless((0, 0)).grow(10**6)", "past the limit"),
        ("Mask.endless((0, 0)) | (10**6, 10**6)", "past the limit"),
        ("Position(1, 2).turn_right(1)", "multiple of 90"),
        *((code, "past the limit") for code in ("far.draw()", "str(far)", "far.mask('#')")),
    ],
)
def test_an_error_says_what_to_write(code, hint):
    with pytest.raises((TypeError, ValueError, IndexError, Unreachable)) as raised:
        evaluate(code)
    assert hint in str(raised.value)


@pytest.mark.parametrize(
    ("code", "value"),
    [
        ("list(field.between(2, 3))", [(1, 0), (2, 0)]),
        ("len(np.int64(3) <= field), len(field < 2.5), len(field < float('inf'))", (2, 2, 4)),
        ("dict(digits)", {(0, 0): 1, (1, 0): 9, (0, 1): 2, (1, 1): 3}),
        ("dict(field + 1)", {(0, 0): 2, (1, 0): 3, (2, 0): 4, (3, 0): 5}),
        ("Grid.of({(1, 1): 5, (2, 2): 6}, 0).rows()", [[5, 0], [0, 6]]),
        ("Grid.of(dict(grid)) == grid, dict(Field.of({(-1, 0): 5}))", (True, {(-1, 0): 5})),
        ("cheapest_paths(Field.of(dict(digits)), [0, 0], [1, 1]).distance()", 5),
        ("Ranges.inclusive((1, 4000)).size, Ranges.inclusive([u(1), u(255)]).size", (4000, 255)),
        ("Ranges.inclusive([(1, 2), (4, 4)]).size, Ranges.inclusive([]).size", (3, 0)),
        ("len(flood(floor, [0, 0])), len(Mask.endless(list(np.array([[0, 0], [1, 1]]))))", (5, 2)),
        ("dict(Field.of(Counter([(0, 0)])) + Field.of(Counter([(1, 0)])))", {(0, 0): 1, (1, 0): 1}),
        ("dijkstra((0, 0), {(0, 0): {(1, 1): 5}}.get).distances", {(0, 0): 0, (1, 1): 5}),
        ("longest_path('ab', {'ab': {'cd': 5}}.get).path()", ["ab", "cd"]),
        ("bool(bfs((), lambda state: [], goal=[]))", False),
        ("dict(sparse)", {(-1, 0): "#", (0, 1): "o"}),
        ("bfs((0, 0), floor.neighbours, np.array([[2, 1], [0, 9]])).distance()", 3),
        ("bfs((0, 0), floor.neighbours, [[2, 1], [0, 9]]).distance()", 3),
        ("bfs((0, 0), floor.neighbours, np.array([2, 1])).distance()", 3),
        ("bfs(0, lambda n: [n + 1], np.array([4, 2])).distance()", 2),
        ("components(g := {'a': 'bc'}, g.get)", [{"a", "b", "c"}]),
        ("longest_path(0, {0: {1: 1}, 1: {2: 5}}.get, {1, 2}).distance()", 1),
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
        ("field.shift(np.array([1, 0]), np.int64(3), fill=0)[3, 0]", 1),
        ("distances(floor, grid.find('S'))[2, 1]", 3),
        ("bfs([(0, 0)], grid.neighbours, goal=(2, 1)).distance()", 3),
        ("bfs([3], lambda n: [n - 1], goal=0).distance()", 3),
        ("dijkstra([0], lambda n: [(n + 1, 2)], goal={7, 4}).goals", [4]),
        ("(-Direction.UP).turn_right() is Direction.LEFT", True),
        ("list(sparse.mask('o').shift((1, 1), 10**9))", [(10**9, 10**9 + 1)]),
        ("list(flood(sparse.mask('o'), (99, 0)))", [(99, 0)]),
        ("bool(cheapest_paths(sparse.mask('o'), (0, 1), (99, 0)))", False),
        ("far._repr_png_()", None),
        ("far.count('#'), grid.count('S', 'a'), field.count(2), floor.count()", (2, 2, 1, 5)),
        ("grid.mask('9').find(), grid.mask('9').find_all()", ((1, 1), [(1, 1)])),
        ("sum([Direction.UP, Direction.UP, Direction.RIGHT])", (1, -2)),
        ("Position(7, -7) // (2, 3), Position(7, -7) % u(5)", ((3, -3), (2, 3))),
        ("Field.of(SparseGrid(0, {(0, 0): 5, (4, 4): 3})).min()", 3),
        ("Field.of(SparseGrid(0, {(0, 0): -5, (4, 4): -3})).max()", -3),
        ("field[1:3, 0].rows(), field[1:3, 0].width, str(field[2:, :])", ([[2, 3]], 2, "34")),
        ("(field[:2, 0] + field[2:, 0].shift((-2, 0), fill=None)).rows()", [[4, 6]]),
        ("'a slice at Box((0, 0), (1, 0))' in repr(field[:2, 0])", True),
        ("set({(9, 9), (1, 1)} - Mask.of(3, 3, [(1, 1)]))", {(9, 9)}),
        ("len(Box((0, 0), (3, 3)) - Mask.of(3, 3, [(1, 1)]))", 15),
        ("components({0: [2], 3: [2]}, lambda n: [2] * (n != 2))", [{0, 2, 3}]),
        ("components({(0, 0): '#', (2, 0): '#'}, lambda p: [(1, 0)])", [{(0, 0)}, {(2, 0)}]),
        ("polygon_area(dict.fromkeys([(0, 0), (4, 0), (4, 4), (0, 0)]).keys())", 8),
        ("polygon_area([(0, 0), (6, 0), (4, 0), (4, 4), (0, 4), (0, 0)])", 16),
        ("interior_points([(0, 0), (5, 0)])", 0),
        ("count_paths(0, lambda n: [n + 1, n + 1], 5000).bit_length()", 5001),
        ("longest_path(0, lambda n: [(n + 1, 2), (n + 2, 1)] * (n < 5000)).distance()", 10000),
        ("regions(grid)[4].corners, regions(grid)[4].border", ([(1, 1)] * 4, [(1, 1)])),
        ("str(regions(grid)[4].draw()), regions(grid)[4].pad(1).width", ("...\n.#.", 5)),
        ("len(set(map(id, Grid.filled(2, 2, []).values())))", 4),
        ("len(set(map(id, Grid([[set()]]).tile(2, 2).values())))", 4),
        ("len(set(map(id, Grid.of(field[field > 3], []).values())))", 4),
        ("bool(cheapest_paths(Grid([[1, float('inf'), 1]]), (0, 0), (2, 0)))", False),
        (
            "cheapest_paths(tenths, (0, 0), (2, 2)).count()",
            2,
        ),
        ("Mask.endless((0, 0)).grow(2, Direction) == Box((0, 0), (0, 0)).grow(2)", True),
        (
            "list((~Mask(3, 3)).grow(-1)), len(floor.grow(10**9)), floor.grow(0) == floor",
            ([(1, 1)], 6, True),
        ),
        ("list(sparse.mask('o') & {(0, 1), (10**9, 10**9)})", [(0, 1)]),
        ("sparse.mask('o').isdisjoint(sparse.mask('o').shift((-1, 0), 10**12))", True),
        ("sparse.mask('o') <= Box((-(10**9), -(10**9)), (10**9, 10**9))", True),
        ("len(floor == Field.of(floor)), len(floor < Field.of(floor) + 1)", (6, 6)),
        ("Mask(2, 2) == Mask(3, 3), Mask.endless(floor) == floor == set(floor)", (False, True)),
        (
            "[it.neighbours((1, 0)) for it in (floor, Field.of(floor)[floor], digits.box)]",
            [[(1, 1), (0, 0)]] * 3,
        ),
        (
            "Position(0, 0).neighbours(iter([(2, 1)] * 2)), grid.neighbours((0, 0), (0, 1))",
            ([(2, 1)], [(0, 1)]),
        ),
        ("len({turned.snapshot() for turned in grid.orientations()})", 8),
        ("read_letters('#  #\\r\\n#  #\\r\\n####\\r\\n#  #\\r\\n#  #\\r\\n#  #\\r\\n')", "H"),
        ("read_letters(Grid.parse('1001\\n1001\\n1111\\n1001\\n1001\\n1001', int))", "H"),
        ("read_letters('no', or_picture=True)", "no"),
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


@pytest.mark.parametrize("size", [3, 40])
def test_a_slice_of_a_field_is_written_as_a_slice_of_a_grid_is(size):
    grid = Grid.from_function(size + 1, size, lambda p: 100 * p.y + p.x)
    field = Field.of(grid)
    for target in grid, field:
        target[:, 1] = target[:, 0]
        target[1:, :] = target[:size, :]
        target[:2, :] = target[1:, :2].rotate()
        target[1:3, 2] = Grid([[7, 8]])
    field[0, :2] = Field.filled(1, 2, 9)
    grid[0, :2] = 9
    assert field.rows() == grid.rows()


@pytest.mark.parametrize("grid", [Grid.filled(2, 1, None), SparseGrid(None)])
def test_cells_that_are_written_together_share_no_set(grid):
    for place in aoc.grid.Box((0, 0), (1, 0)), ~aoc.grid.Mask(2, 1):
        grid[place] = set()
        grid[0, 0].add(1)
        assert grid.rows() == [[{1}, set()]]


def test_every_public_name_has_a_docstring():
    modules = aoc.grid, aoc.parse, aoc.picture, aoc.points, aoc.ranges, aoc.search
    named = {name: getattr(module, name) for module in modules for name in module.__all__}
    for kind in [*filter(inspect.isclass, named.values()), LongestPath]:
        members = (name for name in dir(kind) if not name.startswith("_"))
        named |= {f"{kind.__name__}.{name}": getattr(kind, name, None) for name in members}
    kinds = type, property, FunctionType, cached_property
    described = {name: it for name, it in named.items() if isinstance(it, kinds)}
    # As in help(), a method inherits its base's docstring, but a class needs its own.
    assert [name for name, it in described.items() if not inspect.getdoc(it)] == []
    assert all(it.__doc__ for it in described.values() if inspect.isclass(it))
