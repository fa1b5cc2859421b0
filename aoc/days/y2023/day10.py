"""One loop of pipes runs through S.

The farthest point is half way round. The loop's cells are the corners of a polygon, so the tiles
that it encloses are that polygon's interior points, with no flood between the pipes.
"""

from itertools import permutations

from aoc.grid import ORTHOGONAL, Direction, Grid, Position, interior_points
from aoc.parse import InputError

ENDS = {"|": "NS", "-": "EW", "L": "NE", "J": "NW", "7": "SW", "F": "SE"}
WAY_OUT = {
    (pipe, Direction.parse(way_in).opposite): Direction.parse(way_out)
    for pipe, ends in ENDS.items()
    for way_in, way_out in permutations(ends)
}


def loop(data: str) -> list[Position]:
    grid = Grid.parse(data, alphabet="|-LJ7F.SIO")  # Examples mark ground with I and O.
    start = grid.find("S")
    for heading in ORTHOGONAL:
        cells = [start + heading]
        while (turn := (grid.get(cells[-1], "."), heading)) in WAY_OUT:
            heading = WAY_OUT[turn]
            cells.append(cells[-1] + heading)
        if cells[-1] == start:
            return cells
    raise InputError.at(data, *start, "no loop of pipes runs through S")


def part1(data: str) -> int:
    return len(loop(data)) // 2


def part2(data: str) -> int:
    return interior_points(loop(data))
