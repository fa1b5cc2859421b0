"""Robots drift across a floor whose edges wrap.

Their columns repeat every `width` seconds and their rows every `height`, independently. The
picture is the moment when they bunch up on both axes, so each axis is scored over its own short
period, and the answer is the first second at which the two scores add up to the least.
"""

from collections import Counter
from math import lcm, prod

from aoc.parse import InputError, int_rows

SECONDS = 100


def robots(data: str, width: int, height: int) -> list[list[int]]:
    rows = int_rows(data, 4)
    for line, (x, y, _, _) in enumerate(rows):
        if not (0 <= x < width and 0 <= y < height):
            raise InputError.at(data, 0, line, f"this robot is off the {width} x {height} floor")
    return rows


def part1(data: str, *, width: int = 101, height: int = 103) -> int:
    quadrants: Counter[tuple[bool, bool]] = Counter()
    for x, y, dx, dy in robots(data, width, height):
        across = 2 * ((x + dx * SECONDS) % width) - (width - 1)
        down = 2 * ((y + dy * SECONDS) % height) - (height - 1)
        if across and down:
            quadrants[across > 0, down > 0] += 1
    return prod(quadrants.values()) if len(quadrants) == 4 else 0


def scatter(motions: list[tuple[int, int]], size: int, second: int) -> int:
    """The variance along one axis, scaled to a whole number."""
    places = [(start + speed * second) % size for start, speed in motions]
    return len(places) * sum([place * place for place in places]) - sum(places) ** 2


def part2(data: str, *, width: int = 101, height: int = 103) -> int:
    rows = robots(data, width, height)
    across, down = [(x, dx) for x, _, dx, _ in rows], [(y, dy) for _, y, _, dy in rows]
    xs = [scatter(across, width, second) for second in range(width)]
    ys = [scatter(down, height, second) for second in range(height)]
    return min(range(lcm(width, height)), key=lambda t: xs[t % width] + ys[t % height])
