import math
from collections import deque
from itertools import pairwise

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from aoc.grid import (
    Box,
    Direction,
    Grid,
    Mask,
    Position,
    Unreachable,
    bfs,
    components,
    count_paths,
    dijkstra,
    find_cycle,
    longest_path,
    state_after,
)
from aoc.parse import graph_of
from aoc.points import Cuboid, Point
from aoc.ranges import Ranges

nodes = st.integers(0, 7)
edges = st.dictionaries(st.tuples(nodes, nodes), st.integers(1, 3), max_size=30)
some_nodes = st.sets(nodes, min_size=1, max_size=2)


@given(edges, some_nodes, some_nodes, st.sampled_from(["bfs", "dijkstra", "a*"]))
def test_searches_agree_with_networkx(edges, starts, goals, method):
    graph = nx.DiGraph()
    graph.add_nodes_from(range(8))
    graph.add_weighted_edges_from((*e, 1 if method == "bfs" else w) for e, w in edges.items())
    left = nx.multi_source_dijkstra_path_length(graph.reverse(), goals)

    def moves(node):
        return [(after, edge["weight"]) for after, edge in graph[node].items()]

    if method == "bfs":
        paths, whole = (
            bfs(starts, graph.successors, goals.__contains__),
            bfs(starts, graph.successors),
        )
    else:
        estimate = (lambda node: left.get(node, 99) // 2) if method == "a*" else None
        paths, whole = (
            dijkstra(starts, moves, goals.__contains__, estimate),
            dijkstra(starts, moves),
        )
    truth = nx.multi_source_dijkstra_path_length(graph, starts)
    assert whole.distances == truth
    assert paths.distances.items() <= truth.items()
    if not goals & truth.keys():
        assert not paths
        with pytest.raises(Unreachable):
            paths.distance()
        return
    joined = graph.copy()
    joined.add_weighted_edges_from([("in", s, 1) for s in starts] + [(g, "out", 1) for g in goals])
    best = [path[1:-1] for path in nx.all_shortest_paths(joined, "in", "out", "weight")]
    assert paths.distance() == whole.distance(*goals) == min(truth.get(g, 99) for g in goals)
    assert paths.path() in best
    assert paths.count() == whole.count(*goals) == len(best)
    assert paths.best_states() == {node for path in best for node in path}


@given(edges, st.lists(nodes))
def test_components_agree_with_networkx(edges, given_nodes):
    graph = nx.DiGraph(list(edges))
    graph.add_nodes_from(given_nodes)
    plain = nx.weakly_connected_components(graph.subgraph(given_nodes))
    in_order = sorted(plain, key=lambda group: min(map(given_nodes.index, group)))
    assert components(iter(given_nodes), graph.successors) == in_order


@given(edges)
def test_the_components_of_a_dict_have_the_states_that_are_only_values(edges):
    graph = nx.DiGraph(list(edges))
    links = {node: list(graph[node]) for node in graph if graph[node]}
    plain = nx.weakly_connected_components(graph)
    assert sorted(map(sorted, components(links, links.get))) == sorted(map(sorted, plain))
    some = list(links)[1:]
    assert sorted(node for group in components(some, links.get) for node in group) == sorted(some)


def test_long_paths_and_states_with_no_order():
    states = [object() for _ in range(5000)]
    following = {state: states[i + 1 : i + 3] for i, state in enumerate(states)}
    paths = dijkstra(states[:1], lambda s: zip(following[s], [1, 2], strict=False))
    assert paths.distance(states[-1]) == 4999
    assert paths.count(states[5]) == 8
    assert paths.count(states[-1]) > 10**1000
    assert len(paths.best_states(states[-1])) == 5000


def test_free_moves():
    graph = {"a": [("c", 1), ("b", 1)], "b": [("c", 0)], "c": []}
    assert dijkstra(["a"], graph.get, lambda state: state == "c").count() == 2
    looping = dijkstra([0], lambda n: [(1 - n, 0)])
    assert looping.path(1) == [0, 1]
    with pytest.raises(ValueError, match="endless"):
        looping.count(1)


def test_refusals():
    with pytest.raises(ValueError, match="-1 is not a cost"):
        dijkstra([0], lambda n: [(n + 1, -1)])
    with pytest.raises(ValueError, match="heuristic"):
        dijkstra([0], lambda n: [(n + 1, 1)], heuristic=lambda n: 9 if n == 0 else 0)
    with pytest.raises(ValueError, match="negative"):
        state_after(-1, 0, abs)


@given(st.lists(nodes, min_size=8, max_size=8), st.integers(0, 40))
def test_state_after(table, steps):
    def step_in_place(grid):
        grid[0, 0] = table[grid[0, 0]]
        return grid

    state = 0
    for _ in range(steps):
        state = table[state]
    assert state_after(steps, 0, table.__getitem__) == state
    assert state_after(steps, Grid([[0]]), step_in_place, Grid.snapshot)[0, 0] == state


@given(st.lists(nodes, min_size=8, max_size=8), st.integers(0, 40))
def test_a_growing_total_is_skipped_ahead(table, steps):
    def step_in_place(state):
        state[:] = table[state[0]], state[1] + state[0]
        return state

    cycle = find_cycle([0, 0], step_in_place, key=lambda s: s[0], total=lambda s: s[1])
    visits = [0]
    while len(visits) <= 40:
        visits.append(table[visits[-1]])
    assert cycle.total_after(steps) == sum(visits[:steps])
    assert cycle.start + cycle.length == len(set(visits))
    assert visits[cycle.start] == visits[cycle.start + cycle.length]


def along(search, chain, start, goal):
    """The distance that the search finds, where each state leads to the next one."""
    pairs = pairwise(chain)
    graph = {state: [after if search is bfs else (after, 1)] for state, after in pairs}
    return search(start, graph.get, goal).distance()


CELLS = [Position(x, 0) for x in range(5)]
MASKS = [Mask.of(5, 1, [cell]) for cell in CELLS]
CUBES = [Cuboid((0, 0, 0), (n, 1, 1)) for n in range(5)]
KEYS = [frozenset("abcd"[:n]) for n in range(5)]


@pytest.mark.parametrize("search", [bfs, dijkstra, longest_path])
@pytest.mark.parametrize(
    ("chain", "start", "goals"),
    [
        (CELLS, CELLS[0], [CELLS[3], (3, 0), MASKS[3], Box((3, 0), (9, 9)), tuple(CELLS[3:])]),
        (CELLS, (0, 0), [frozenset(CELLS[3:]), {(3, 0): "a"}, deque(CELLS[3:])]),
        (CELLS, MASKS[0], [Grid([range(5)]).where(lambda n: n > 2), lambda p: p.x == 3]),
        (range(5), 0, [3, range(3, 10**20), Ranges(range(3, 10**20)), (3, 4, 5), [4, 3], {3}]),
        (["a", "b", "ab", "abc", "x"], "a", ["abc", ("abc", "x"), {"abc": 1}.keys()]),
        (["on", "n", "o", "no"], "on", ["no"]),
        (KEYS, KEYS[:1], [KEYS[3], frozenset(KEYS[3:]), KEYS[3:]]),
        (MASKS, MASKS[:1], [MASKS[3], MASKS[3:]]),
        ([range(n) for n in range(5)], [range(0)], [range(3)]),
        ([Box((0, 0), cell) for cell in CELLS], [Box((0, 0), (0, 0))], [Box((0, 0), (3, 0))]),
        ([Point(n, 3, 3) for n in range(5)], Point(0, 3, 3), [[3, 3, 3], np.array([3, 3, 3])]),
        (CUBES, CUBES[0], [CUBES[3], CUBES[3:]]),
        ([0, 1, 2, Position(0, 1)], 0, [Position(0, 1)]),
    ],
)
def test_every_kind_of_start_and_goal(search, chain, start, goals):
    assert [along(search, chain, start, goal) for goal in goals] == [3] * len(goals)
    assert along(search, chain, iter(chain[:1]), iter(chain[3:])) == 3


@given(st.integers(0, 12), st.integers(0, 12), st.booleans())
def test_rounding_neither_refuses_a_heuristic_nor_hides_a_tie(x, y, is_guided):
    room = Box((0, 0), (12, 12))

    def moves(here):
        return [(here + way, math.hypot(*way)) for way in Direction if here + way in room]

    estimate = (lambda here: math.dist(here, (x, y))) if is_guided else None
    paths = dijkstra(Position(0, 0), moves, (x, y), estimate)
    assert paths.distance() == pytest.approx(min(x, y) * math.sqrt(2) + abs(x - y))
    assert paths.count() == math.comb(max(x, y), min(x, y))


def test_an_endless_cost_is_a_wall():
    paths = dijkstra(0, lambda n: [(n + 1, 1 if n < 2 else math.inf)], goal=3)
    assert not paths and paths.distances == {0: 0, 1: 1, 2: 2}


@given(st.lists(st.tuples(st.integers(0, 7), st.integers(0, 7), st.integers(-3, 9))))
def test_paths_in_a_graph_with_no_cycles(links):
    graph = nx.DiGraph()
    graph.add_nodes_from(range(8))
    graph.add_weighted_edges_from(link for link in links if link[0] < link[1])
    paths = [path for start in (0, 1) for path in nx.all_simple_paths(graph, start, 7)]
    assert count_paths([0, 1], graph_of(graph.edges).get, 7) == len(paths)
    if paths:
        found = longest_path([0, 1], lambda n: [(m, graph[n][m]["weight"]) for m in graph[n]], 7)
        assert found.distance() == max(nx.path_weight(graph, path, "weight") for path in paths)
        assert found.distance() == nx.path_weight(graph, found.path(), "weight")


def test_large_floats_that_differ_by_one_are_no_tie():
    paths = dijkstra("s", {"s": [("a", 1), ("t", 1e13 + 1)], "a": [("t", 1e13 - 1)]}.get, "t")
    assert (paths.distance(), paths.count()) == (1e13, 1)
