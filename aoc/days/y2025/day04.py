"""Rolls with fewer than four neighbours can be removed.

Removing one never blocks another, so the order does not matter and each round can take all that
are free, from one count of the whole grid.
"""

from collections.abc import Iterator

from aoc.grid import Grid, Mask, Picture, neighbour_counts


def floor(data: str) -> Grid[str]:
    return Grid.parse(data, alphabet="@.")


def rounds(grid: Grid[str]) -> Iterator[Mask]:
    """Yield the rolls that each round removes."""
    rolls = grid.mask("@")
    while free := rolls & (neighbour_counts(rolls) < 4):
        yield free
        rolls -= free


def part1(data: str) -> int:
    return len(next(rounds(floor(data)), ()))


def part2(data: str) -> int:
    return sum(len(removed) for removed in rounds(floor(data)))


def show(data: str, part: int) -> Iterator[Picture]:
    grid = floor(data)
    for removed in rounds(grid):
        yield grid.draw(removed)
        if part == 1:
            return
        for roll in removed:
            grid[roll] = "."
    yield grid.draw(())
