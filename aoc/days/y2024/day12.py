"""Fencing a garden. A plot is a connected region of one letter, and `regions` measures each."""

from collections.abc import Iterator
from string import ascii_uppercase

from aoc.grid import Grid, Picture, regions


def garden(data: str) -> Grid[str]:
    return Grid.parse(data, alphabet=ascii_uppercase)


def solve(data: str) -> Iterator[int]:
    plots = regions(garden(data))
    yield sum(plot.area * plot.perimeter for plot in plots)
    yield sum(plot.area * plot.sides for plot in plots)


def show(data: str) -> Iterator[Picture]:
    grid = garden(data)
    yield grid.draw(*regions(grid))
