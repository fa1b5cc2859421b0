"""Robots drift across a floor whose edges wrap.

Their columns repeat every `width` seconds and their rows every `height`, independently. The
picture is the moment when they bunch up on both axes, so each axis is scored over its own short
period, and the answer is the first second at which the two scores add up to the least.
"""

from collections import Counter
from collections.abc import Iterator
from math import lcm, prod

from aoc.grid import DIAGONAL, Position
from aoc.parse import InputError, int_rows


def places(motions: list[tuple[int, int]], size: int, second: int) -> list[int]:
    """Return each robot's coordinate along one axis at that second."""
    return [(start + speed * second) % size for start, speed in motions]


def scatter(numbers: list[int]) -> int:
    """Return the variance, scaled to a whole number."""
    return len(numbers) * sum([n * n for n in numbers]) - sum(numbers) ** 2


def solve(data: str, *, width: int = 101, height: int = 103) -> Iterator[int]:
    robots = int_rows(data, 4)
    for line, (x, y, _, _) in enumerate(robots):
        if not (0 <= x < width and 0 <= y < height):
            raise InputError.at(data, 0, line, f"this robot is off the {width} x {height} floor")
    across, down = [(x, dx) for x, _, dx, _ in robots], [(y, dy) for _, y, _, dy in robots]

    later = map(Position, places(across, width, 100), places(down, height, 100))
    quadrants = Counter((robot * 2 - (width - 1, height - 1)).sign() for robot in later)
    yield prod(quadrants[corner] for corner in DIAGONAL)

    xs = [scatter(places(across, width, second)) for second in range(width)]
    ys = [scatter(places(down, height, second)) for second in range(height)]
    yield min(range(lcm(width, height)), key=lambda t: xs[t % width] + ys[t % height])
