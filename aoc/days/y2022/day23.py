"""Elves spread out, all moving at once, so a round is a handful of mask operations.

Two elves can want the same cell only from opposite sides: from any other pair of sides, each
would be in the other's way. The mask is padded whenever an elf reaches its edge.
"""

from collections.abc import Iterator
from itertools import count, islice

from aoc.grid import Direction, Grid, Mask, bounds, neighbour_counts
from aoc.parse import InputError

PREFERENCE = [Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT]


def spread(elves: Mask, order: list[Direction]) -> Mask:
    undecided = elves & (neighbour_counts(elves) > 0)
    wanted = {}
    for way in order:
        blocked = neighbour_counts(elves, [way.turn_left(45), way, way.turn_right(45)]) > 0
        wanted[way] = (undecided - blocked).shift(way)
        undecided &= blocked
    for way in order:
        arrivals = wanted[way] - wanted[way.opposite]
        elves ^= arrivals | arrivals.shift(way.opposite)
    return elves


def rounds(data: str) -> Iterator[tuple[Mask, Mask]]:
    """The elves before and after each round."""
    elves = Grid.parse(data, alphabet=".#").mask("#")
    if not elves:
        raise InputError("there are no elves")
    for number in count():
        if any(len(elves.shift(way)) < len(elves) for way in PREFERENCE):
            elves = elves.pad(10)
        before, elves = elves, spread(elves, PREFERENCE[number % 4 :] + PREFERENCE[: number % 4])
        yield before, elves


def part1(data: str) -> int:
    _, elves = next(islice(rounds(data), 9, None))
    low, high = bounds(elves)
    return (high.x - low.x + 1) * (high.y - low.y + 1) - len(elves)


def part2(data: str) -> int:
    return next(n for n, (before, after) in enumerate(rounds(data), 1) if before == after)
