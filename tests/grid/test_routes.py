"""The searches on flat indexes, against those over any state."""

import pickle
from itertools import pairwise

import networkx as nx
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from aoc.grid import (
    ORTHOGONAL,
    Box,
    Direction,
    Field,
    Grid,
    Mask,
    Patrol,
    Position,
    SparseGrid,
    Unreachable,
    bfs,
    cheapest_paths,
    dijkstra,
    distances,
    junctions,
    longest_path,
    segment,
)
from tests.grid.strategies import cell_sets, either_threshold, groups_of_steps, rows

headings = st.sampled_from(ORTHOGONAL)
runs = st.sampled_from([None, (1, 1), (1, 3), (2, 3), (2, 99)])


def outcome(call):
    try:
        return call()
    except (Unreachable, ValueError) as error:
        return type(error)


@settings(max_examples=400)
@given(rows("01129#"), st.none() | headings, st.sampled_from([0, 0, 3]), runs, st.data())
def test_cheapest_paths_are_dijkstras(lines, heading, turn_cost, straight, data):
    costs = Grid(lines).map(lambda c: None if c == "#" else int(c))
    places = st.lists(st.sampled_from(list(costs)), min_size=1, max_size=2)
    starts, goals = data.draw(places), data.draw(st.none() | places)
    has_headings = heading or turn_cost or straight
    firsts = [(p, way) for p in starts for way in ([heading] if heading else ORTHOGONAL)]

    def steps(here):
        return [(p, costs[p]) for p in costs.neighbours(here) if costs[p] is not None]

    def turns_and_runs(state):
        (here, facing), (least, most) = state, straight or (1, 1)
        turns = [1, -1] if straight else [0, 1, -1, 2]
        if state in firsts:
            turns = {0, *turns} if heading else [0]
        for turn in turns:
            way, total = facing.turn_right(90 * turn), abs(turn) * turn_cost
            for length, there in enumerate(costs.ray(here, way)[:most], 1):
                if costs[there] is None:
                    break
                total += costs[there]
                if length >= least:
                    yield (there, way), total

    if has_headings:
        wanted = dijkstra(firsts, turns_and_runs, goals and (lambda state: state[0] in goals))
    else:
        wanted = dijkstra(starts, steps, goals)
    options = {"heading": heading, "turn_cost": turn_cost, "straight": straight}
    found = cheapest_paths(
        data.draw(st.sampled_from([costs, Field.of(costs)])), starts, goals, **options
    )
    assert found.distances == wanted.distances and set(found.goals) == set(wanted.goals)
    targets = [] if goals else list(wanted.distances)[-1:]
    for name in "distance", "best_states", "count":
        ours, theirs = (getattr(paths, name) for paths in (found, wanted))
        assert outcome(lambda: ours(*targets)) == outcome(lambda: theirs(*targets))  # noqa: B023
    if wanted:
        path, moves = found.path(), turns_and_runs if has_headings else steps
        total = sum(dict(moves(a))[b] for a, b in zip(path, path[1:], strict=False))  # noqa: RUF007
        assert total == wanted.distance() and path[0] in (firsts if has_headings else starts)


@given(cell_sets())
def test_junctions_keep_the_distances(shaped):
    floor = Mask.of(*shaped)
    assume(floor)
    start, end = min(floor), max(floor)
    paths = dijkstra([start], junctions(floor, [start, end]).get)
    assert paths.distances.get(end) == distances(floor, start).get(end)


@given(
    st.dictionaries(st.tuples(st.integers(0, 6), st.integers(0, 6)), st.integers(0, 9), max_size=25)
)
def test_the_longest_path(edges):
    graph = nx.DiGraph([(a, b, {"weight": cost}) for (a, b), cost in edges.items()])
    graph.add_nodes_from(range(7))

    def moves(a):
        return [(b, edges[a, b]) for b in graph[a]]

    for goal, ends in (6, [6]), (None, range(7)):
        paths = [path for end in ends for path in nx.all_simple_paths(graph, 0, end)]
        if paths:
            found = longest_path([0], moves, goal)
            assert found.distance() == max(nx.path_weight(graph, path, "weight") for path in paths)
            assert (
                found.path() in paths
                and nx.path_weight(graph, found.path(), "weight") == found.distance()
            )


@given(rows("...#"), headings, st.sampled_from([90, -90, 180]), st.data())
def test_a_patrol(lines, heading, turn, data):
    grid = Grid(lines)
    start = data.draw(st.sampled_from(list(grid)))

    def walk(wall):
        here, way, seen = start, heading, {}
        while here in grid and (here, way) not in seen:
            seen[here, way] = None
            ahead = here + way
            is_blocked = ahead != start and (ahead == wall or grid.get(ahead) == "#")
            here, way = (here, way.turn_right(turn)) if is_blocked else (ahead, way)
        return list(dict.fromkeys(cell for cell, _ in seen)), here in grid

    patrol = Patrol(~grid.mask("#"), start, heading, turn)
    assert (patrol.cells, patrol.loops) == walk(None)
    assert all(patrol.loops_with(wall) == walk(wall)[1] for wall in grid if wall != start)


@pytest.mark.parametrize(
    "call",
    [
        lambda floor: cheapest_paths(Grid([[1, -1]]), (0, 0)),
        lambda floor: cheapest_paths(floor, (0, 0), straight=(3, 2)),
        lambda floor: cheapest_paths(floor, (0, 0), heading=Direction.UP_LEFT),
        lambda floor: junctions(floor, Position(1, 0)),
        lambda floor: Patrol(floor, (0, 0), Direction.UP, turn=45),
        lambda floor: Patrol(floor, (0, 0), Direction.UP).loops_with((0, 0)),
    ],
)
def test_what_makes_no_sense_is_refused(call):
    with pytest.raises(ValueError):
        call(Mask.of(2, 1, [(0, 0)]))


def test_a_pools_worker_can_return_any_searchs_paths():
    grid = Grid.filled(3, 2, 1)
    for paths in (
        bfs([(0, 0)], grid.neighbours, (2, 1)),
        dijkstra([(0, 0)], lambda p: [(near, 1) for near in grid.neighbours(p)], (2, 1)),
        cheapest_paths(grid, (0, 0), (2, 1)),
        cheapest_paths(grid, (0, 0), (2, 1), straight=(1, 2)),
    ):
        returned = pickle.loads(pickle.dumps(paths))
        assert (returned.distance(), returned.count()) == (3, 3)


@either_threshold
@given(rows("0129#"), groups_of_steps, st.data())
def test_cheapest_paths_and_junctions_take_any_steps(lines, ways, data):
    costs = Grid(lines).map(lambda cell: None if cell == "#" else int(cell))
    field, start = Field.of(costs), data.draw(st.sampled_from(list(costs)))
    wanted = dijkstra(start, lambda p: [(n, field[n]) for n in field.neighbours(p, ways)])
    for source in costs, field, Field.of(SparseGrid(None, costs)):
        assert cheapest_paths(source, start, directions=ways).distances == wanted.distances
    floor = field.cells | start
    steps, graph = distances(floor, start, ways), junctions(floor, start, directions=ways)
    assert dijkstra(start, graph.get).distances == {p: steps[p] for p in graph if p in steps}


def test_cheapest_paths_take_every_kind_of_start_and_goal():
    floor, end, down = ~Mask(30, 20), Position(3, 2), Direction.DOWN
    far = Box(end, (99, 99))
    for goal in end, [end], frozenset([end]), far, floor & far, {end: 1}, end.__eq__:
        assert cheapest_paths(floor, Mask.of(30, 20, (0, 0)), goal).goals == [end]
    for goal in (end, down), {(end, down)}, lambda state: state == (end, down):
        assert cheapest_paths(floor, ((0, 0), down), goal, turn_cost=10).distance() == 25
    for goal in end, far:
        assert cheapest_paths(floor, [((0, 0), down)], goal, turn_cost=10).distance() == 15


def test_a_run_may_be_long():
    corners = [Position(3 * (n - n // 2), 3 * (n // 2)) for n in range(40)]
    stairs = {cell for a, b in pairwise(corners) for cell in segment(a, b)}
    costs = Grid.from_function(300, 300, lambda p: 1 if p in stairs else None)
    assert cheapest_paths(costs, (0, 0), corners[-1], straight=(3, 4)).distance() == len(stairs) - 1
