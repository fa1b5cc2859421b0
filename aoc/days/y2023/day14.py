"""Round rocks roll as a platform tilts.

Every rock with a free cell ahead moves at once, until none has one. Spinning soon brings back an
earlier layout, so nearly all of the billion spins can be skipped.
"""

from aoc.grid import Direction, Grid, Mask, state_after

SPIN = [Direction.UP, Direction.LEFT, Direction.DOWN, Direction.RIGHT]


def platform(data: str) -> tuple[Mask, Mask]:
    grid = Grid.parse(data, alphabet="O#.")
    return grid.mask("O"), ~grid.mask("#")


def tilt(rocks: Mask, floor: Mask, ways: list[Direction]) -> Mask:
    for way in ways:
        while rolled := rocks.shift(way) & (floor ^ rocks):
            rocks ^= rolled | rolled.shift(way, -1)
    return rocks


def load(rocks: Mask) -> int:
    return sum(rocks.height - y for _, y in rocks)


def part1(data: str) -> int:
    rocks, floor = platform(data)
    return load(tilt(rocks, floor, [Direction.UP]))


def part2(data: str) -> int:
    rocks, floor = platform(data)
    return load(state_after(1_000_000_000, rocks, lambda now: tilt(now, floor, SPIN)))
