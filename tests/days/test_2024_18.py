from itertools import count, product
from random import Random

import pytest

from aoc.days.y2024 import day18
from aoc.parse import InputError
from tests.days.support import (
    confirm_examples,
    steps_from,
)


def plain(data, width, n_bytes):
    lines = data.split("\n")

    def steps(fallen):
        floor = {
            (x, y) for x, y in product(range(width), repeat=2) if f"{x},{y}" not in lines[:fallen]
        }
        return steps_from((0, 0), floor).get((width - 1, width - 1))

    return steps(n_bytes), next(lines[n - 1] for n in count(1) if steps(n) is None)


def test_examples_are_right():
    confirm_examples(day18, plain)


@pytest.mark.parametrize("seed", range(20))
def test_random_falls(seed):
    lines = [f"{x},{y}" for x, y in product(range(6), repeat=2)][1:-1]
    Random(seed).shuffle(lines)
    data = "\n".join(lines)
    assert (day18.part1(data, width=6, n_bytes=1), day18.part2(data, width=6)) == plain(data, 6, 1)


@pytest.mark.parametrize(("data", "message"), [("1,1", "no byte cuts"), ("1,1\n3,0", "line 2")])
def test_bad_input(data, message):
    with pytest.raises(InputError, match=message):
        day18.part2(data, width=3)
