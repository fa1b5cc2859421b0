"""Fencing a garden. A plot is a connected region of one letter, and `regions` measures each."""

from collections.abc import Iterator
from string import ascii_uppercase

from aoc.grid import Grid, Picture, regions


def garden(data: str) -> Grid[str]:
    return Grid.parse(data, alphabet=ascii_uppercase)


def part1(data: str) -> int:
    return sum(plot.area * plot.perimeter for plot in regions(garden(data)))


def part2(data: str) -> int:
    return sum(plot.area * plot.sides for plot in regions(garden(data)))


def show(data: str) -> Iterator[Picture]:
    grid = garden(data)
    yield grid.draw(*regions(grid))
