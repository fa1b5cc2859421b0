import re
from random import Random

import numpy as np
import pytest

from aoc.days.y2021 import day22
from aoc.parse import InputError
from tests.days.support import compare, confirm_examples


def plain(data):
    """Switches each cube, from -60 to 60."""
    cubes = np.zeros((121, 121, 121), bool)
    for line in data.split("\n"):
        ends = [int(end) + 60 for end in re.findall(r"-?\d+", line)]
        cubes[tuple(slice(ends[n], ends[n + 1] + 1) for n in (0, 2, 4))] = line.startswith("on")
    return cubes[10:111, 10:111, 10:111].sum(), cubes.sum()


def reboot(seed):
    rng = Random(seed)

    def span(axis):
        return "{}={}..{}".format(axis, *sorted(rng.choices(range(-60, 61, 5), k=2)))

    return "\n".join(f"{rng.choice(['on', 'off'])} {','.join(map(span, 'xyz'))}" for _ in range(9))


def test_examples_are_right():
    confirm_examples(day22, plain)


def test_random_reboots():
    compare(day22, plain, map(reboot, range(30)))


def test_a_bad_step():
    with pytest.raises(InputError, match="line 2"):
        day22.solve("on x=1..2,y=1..2,z=1..2\nflip x=1..2,y=1..2,z=1..2")
