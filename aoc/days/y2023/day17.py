"""A crucible loses heat on each block, and must turn after a limited straight run.

A move is a whole run, after which it goes left or right. So a state needs only a place and a
heading, and no count of steps.
"""

from aoc.grid import Grid, cheapest_paths


def least_heat_loss(data: str, straight: tuple[int, int]) -> int:
    city = Grid.parse(data, int)
    return cheapest_paths(city, city.corners[0], city.corners[-1], straight=straight).distance()


def part1(data: str) -> int:
    return least_heat_loss(data, straight=(1, 3))


def part2(data: str) -> int:
    return least_heat_loss(data, straight=(4, 10))
