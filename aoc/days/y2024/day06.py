"""A guard walks straight and turns right at obstacles.

A new obstacle matters only if it is on her route, so those are the places to try.
"""

from collections.abc import Iterator

from aoc.grid import Direction, Grid, Patrol, Picture, Position
from aoc.parse import InputError


def guard(data: str) -> Patrol:
    lab = Grid.parse(data, alphabet=".#^>v<")
    start = lab.find(*"^>v<")
    patrol = Patrol(~lab.mask("#"), start, Direction.parse(lab[start]))
    if patrol.loops:
        raise InputError("the guard never leaves the map")
    return patrol


def traps(patrol: Patrol) -> list[Position]:
    return [obstacle for obstacle in patrol.cells[1:] if patrol.loops_with(obstacle)]


def solve(data: str) -> Iterator[int]:
    patrol = guard(data)
    yield len(patrol.cells)
    yield len(traps(patrol))


def show(data: str, part: int) -> Iterator[Picture]:
    lab, patrol = Grid.parse(data), guard(data)
    route = patrol.cells
    for now in range(0, len(route), len(route) // 150 + 1):
        yield lab.draw(route[:now], [route[now]])
    yield lab.draw(route, traps(patrol) if part == 2 else [])
