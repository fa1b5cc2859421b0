"""Floods, layers, distances and regions, with networkx as the oracle."""

import networkx as nx
import pytest
from hypothesis import given

from aoc.grid import (
    ORTHOGONAL,
    Box,
    Direction,
    Field,
    Grid,
    Mask,
    SparseGrid,
    distances,
    flood,
    layers,
    regions,
)
from tests.grid.strategies import as_dict, cell_sets, either_threshold, groups_of_steps, rows, steps


def graph_of(cells, ways):
    graph = nx.Graph()
    graph.add_nodes_from(cells)
    graph.add_edges_from((c, c + way) for c in cells for way in ways if c + way in cells)
    return graph


@given(cell_sets(2), groups_of_steps, steps)
def test_spreading(sample, ways, step):
    width, height, cells, starts = sample
    floor, starts = Mask.of(width, height, cells), sorted(starts)[:2]
    plain = [set(layer) for layer in nx.bfs_layers(graph_of(cells | set(starts), ways), starts)]
    steps_to = {cell: n for n, layer in enumerate(plain) for cell in layer}
    assert list(layers(floor, starts, ways)) == [Mask.of(width, height, layer) for layer in plain]
    assert set(flood(floor, starts, ways)) == set(steps_to)
    field = distances(floor, starts, ways)
    assert dict(field.items()) == steps_to
    assert all(cell in field for cell in field)
    before = {(x, y): (x - step[0], y - step[1]) for x, y in steps_to}
    sums = {c: steps_to[c] + steps_to[b] for c, b in before.items() if b in steps_to}
    assert dict((field + field.shift(step, fill=None)).items()) == sums


def test_long_distances_and_unreachable_cells():
    field = distances(~Mask.of(70_000, 1, [(69_998, 0)]), [(0, 0)])
    assert field[69_997, 0] == 69_997
    with pytest.raises(KeyError, match="unreachable"):
        field[69_999, 0]


def fence(cells):
    edges = {(c, way) for c in cells for way in ORTHOGONAL if c + way not in cells}
    return len(edges), sum((c + way.turn_right(), way) not in edges for c, way in edges)


@either_threshold
@given(rows("AB"), groups_of_steps)
def test_regions(lines, ways):
    grid, cells = Grid(lines), as_dict(lines)
    plain = []
    for letter in "AB":
        same = {cell for cell in cells if cells[cell] == letter}
        parts = nx.connected_components(graph_of(same, ways))
        expected = sorted((sorted(part), len(part), *fence(part)) for part in parts)
        found = regions(grid.mask(letter), ways)
        assert sorted((sorted(r), r.area, r.perimeter, r.sides) for r in found) == expected
        plain += expected
    for source in SparseGrid(" ", grid), Field.of(grid.map(ord)), grid:
        found = regions(source, ways)
        assert sorted((sorted(r), r.area, r.perimeter, r.sides) for r in found) == sorted(plain)
    assert regions(grid, diagonal=True) == regions(grid, Direction)
    for region in found:
        assert region.box == Box.around(region) and len(region.rows()[0]) == region.width
        assert region.rotate().rows() == Grid(region.rows()).rotate().rows()
        around = [(x, y) for y in range(-1, 11) for x in range(-2, 12)]
        assert region and [cell for cell in around if cell in region] == list(region) == list(
            ~~region
        )


def test_many_regions_build_no_integers():
    found = regions(Grid(["AB" * 50, "BA" * 50] * 50))
    assert sum(r.area + len(list(r)) + ((0, 0) in r) for r in found) == 20_001
    assert all(region._known_bits is None for region in found)
