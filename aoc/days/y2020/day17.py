"""The game of life in three dimensions, and in four.

Only a cube that touches an active one can be active next, so counting outward from the active
cubes covers all of the endless space.
"""

from aoc.grid import Grid
from aoc.points import neighbour_counts


def active_after_boot(data: str, dimensions: int) -> int:
    flat = Grid.parse(data, alphabet=".#").find_all("#")
    active = {(x, y, *[0] * (dimensions - 2)) for x, y in flat}
    for _ in range(6):
        around = neighbour_counts(active)
        active = {cube for cube, n in around.items() if n == 3 or (n == 2 and cube in active)}
    return len(active)


def part1(data: str) -> int:
    return active_after_boot(data, 3)


def part2(data: str) -> int:
    return active_after_boot(data, 4)
