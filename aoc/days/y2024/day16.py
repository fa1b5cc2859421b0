"""A maze where a step costs 1 and a quarter turn 1000: Dijkstra over (position, heading).

No best path enters a dead end, so masks fill those in first. A straight corridor offers no
choice, so one move slides along all of it to the next corner.
"""

from collections.abc import Iterator
from functools import cache

from aoc.grid import (
    ORTHOGONAL,
    Direction,
    Grid,
    Mask,
    Paths,
    Picture,
    Position,
    dijkstra,
    neighbour_counts,
    segment,
)

UP, RIGHT, DOWN, LEFT = ORTHOGONAL
Reindeer = tuple[Position, Direction]


def race(data: str) -> tuple[Paths[Reindeer], Mask]:
    grid = Grid.parse(data, alphabet=".#SE")
    start, end = grid.find("S"), grid.find("E")
    floor, ends = ~grid.mask("#"), grid.mask("S", "E")
    while dead_ends := (floor - ends) & (neighbour_counts(floor, ORTHOGONAL) < 2):
        floor -= dead_ends
    corners = (floor.shift(UP) | floor.shift(DOWN)) & (floor.shift(LEFT) | floor.shift(RIGHT))
    corridors = floor - corners - ends

    @cache
    def exits(here: Position) -> list[tuple[Reindeer, int]]:
        found = [
            (corridors.slide(here, way) + way, way) for way in ORTHOGONAL if here + way in floor
        ]
        return [((there, way), here.manhattan(there)) for there, way in found]

    def moves(reindeer: Reindeer) -> Iterator[tuple[Reindeer, int]]:
        here, (dx, dy) = reindeer
        for after, steps in exits(here):
            quarter_turns = 1 - dx * after[1].x - dy * after[1].y
            yield after, steps + 1000 * quarter_turns

    return dijkstra([(start, RIGHT)], moves, goal=lambda state: state[0] == end), corridors


def best_tiles(data: str) -> set[Position]:
    paths, corridors = race(data)
    tiles = set()
    for here, heading in paths.best_states():
        at_start = paths.distance((here, heading)) == 0
        tiles.update(segment(here, here if at_start else corridors.slide(here, heading.opposite)))
    return tiles


def part1(data: str) -> int:
    paths, _ = race(data)
    return paths.distance()


def part2(data: str) -> int:
    return len(best_tiles(data))


def show(data: str) -> Iterator[Picture]:
    yield Grid.parse(data).draw(best_tiles(data))
