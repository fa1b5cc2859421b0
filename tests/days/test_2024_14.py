from fractions import Fraction
from itertools import product
from math import prod
from random import Random
from statistics import pvariance

import pytest

from aoc.days.y2024 import day14
from aoc.parse import InputError
from tests.days.support import both, confirm_examples


def plain(data, width=7, height=5):
    robots = [
        [int(n) for n in line[2:].replace(" v=", ",").split(",")] for line in data.split("\n")
    ]

    def places(t):
        return [((x + dx * t) % width, (y + dy * t) % height) for x, y, dx, dy in robots]

    def spread(t):
        return sum(pvariance(map(Fraction, axis)) for axis in zip(*places(t), strict=True))

    safety = prod(
        sum((x - width // 2) * sx > 0 and (y - height // 2) * sy > 0 for x, y in places(100))
        for sx, sy in product((-1, 1), repeat=2)
    )
    return safety, min(range(width * height), key=spread)


def test_examples_are_right():
    confirm_examples(day14, plain)


@pytest.mark.parametrize("seed", range(3))
def test_finds_a_picture_hidden_among_stray_robots(seed):
    rng = Random(seed)
    second, left, top, lines = rng.randrange(101 * 103), rng.randrange(70), rng.randrange(70), []
    for number in range(500):
        x, y = left + rng.randrange(31), top + rng.randrange(33)
        if number >= 350:
            x, y = rng.randrange(101), rng.randrange(103)
        dx, dy = rng.randint(-99, 99), rng.randint(-99, 99)
        lines.append(f"p={(x - dx * second) % 101},{(y - dy * second) % 103} v={dx},{dy}")
    assert both(day14, "\n".join(lines))[1] == second


def test_an_empty_quadrant_and_a_robot_off_the_floor():
    assert both(day14, "p=0,0 v=0,0")[0] == 0
    with pytest.raises(InputError, match="line 1"):
        both(day14, "p=50,0 v=0,0", width=11, height=7)
