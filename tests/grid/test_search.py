import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from aoc.grid import Grid, Unreachable, bfs, dijkstra, state_after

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
    with pytest.raises(TypeError, match="did you mean"):
        bfs((0, 0), lambda state: [])
    with pytest.raises(ValueError, match="negative"):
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
