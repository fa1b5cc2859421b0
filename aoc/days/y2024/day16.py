"""A maze where a step costs 1 and a quarter turn 1000, so a state is a place and a heading.

One search gives the best score, and every state that lies on a path with that score.
"""

from collections.abc import Iterator

from aoc.grid import Direction, Grid, Paths, Picture, Position, cheapest_paths


def race(data: str) -> Paths[tuple[Position, Direction]]:
    maze = Grid.parse(data, alphabet=".#SE")
    floor, start, end = ~maze.mask("#"), maze.find("S"), maze.find("E")
    return cheapest_paths(floor, start, end, heading=Direction.RIGHT, turn_cost=1000)


def solve(data: str) -> Iterator[int]:
    paths = race(data)
    yield paths.distance()
    yield len({tile for tile, _ in paths.best_states()})


def show(data: str) -> Iterator[Picture]:
    yield Grid.parse(data).draw(tile for tile, _ in race(data).best_states())
