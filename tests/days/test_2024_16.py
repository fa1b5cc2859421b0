from itertools import product

import networkx as nx
import pytest

from aoc.days.y2024 import day16
from aoc.grid import Unreachable
from tests.days.support import STEPS, both, cells_of, compare, confirm_examples, random_grids, where


def plain(data):
    cells, graph = cells_of(data), nx.DiGraph()
    [start], [end] = where(cells, "S"), where(cells, "E")
    for (x, y), (dx, dy) in product(where(cells, ".SE"), STEPS):
        here = ((x, y), (dx, dy))
        graph.add_weighted_edges_from([(here, ((x, y), t), 1000) for t in [(dy, dx), (-dy, -dx)]])
        if cells.get((x + dx, y + dy), "#") != "#":
            graph.add_edge(here, ((x + dx, y + dy), (dx, dy)), weight=1)
    graph.add_weighted_edges_from(((end, way), (end, None), 0) for way in STEPS)
    trip = (graph, (start, (1, 0)), (end, None))
    if not nx.has_path(*trip):
        return None
    tiles = {cell for path in nx.all_shortest_paths(*trip, "weight") for cell, _ in path}
    return nx.shortest_path_length(*trip, "weight"), len(tiles)


def test_examples_are_right():
    confirm_examples(day16, plain)


def test_random_mazes():
    compare(day16, plain, random_grids("...#", once="SE", count=200))


def test_no_way_through():
    with pytest.raises(Unreachable):
        both(day16, "S#E")
