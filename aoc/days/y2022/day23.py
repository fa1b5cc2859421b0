"""Elves spread out, all moving at once, so a round is a handful of mask operations.

Two elves can want the same cell only from opposite sides: from any other pair of sides, each
would be in the other's way.
"""

from aoc.grid import Direction, Grid, Mask, neighbour_counts
from aoc.parse import InputError

PREFERENCE = [Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT]


def spread(elves: Mask, rounds_done: int) -> Mask:
    undecided = elves & (neighbour_counts(elves) > 0)
    wanted = {}
    for way in PREFERENCE[rounds_done % 4 :] + PREFERENCE[: rounds_done % 4]:
        blocked = neighbour_counts(elves, [way.turn_left(45), way, way.turn_right(45)]) > 0
        wanted[way] = (undecided - blocked).shift(way)
        undecided &= blocked
    for way in PREFERENCE:
        arrivals = wanted[way] - wanted[-way]
        elves ^= arrivals | arrivals.shift(-way)
    return elves


def grove(data: str) -> Mask:
    if not (elves := Grid.parse(data, alphabet=".#").mask("#")):
        raise InputError("there are no elves")
    return Mask.endless(elves)


def part1(data: str) -> int:
    elves = grove(data)
    for rounds_done in range(10):
        elves = spread(elves, rounds_done)
    return elves.box.area - len(elves)


def part2(data: str) -> int:
    elves, rounds_done = grove(data), 0
    while (moved := spread(elves, rounds_done)) != elves:
        elves, rounds_done = moved, rounds_done + 1
    return rounds_done + 1
