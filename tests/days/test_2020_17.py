from itertools import product

import numpy as np

from aoc.days.y2020 import day17
from tests.days.support import compare, confirm_examples, random_grids


def plain(data):
    def active(dimensions):
        flat = np.array([[c == "#" for c in row] for row in data.split()], np.int8)
        space, axes = (
            np.pad(flat.reshape(flat.shape + (1,) * (dimensions - 2)), 7),
            range(dimensions),
        )
        for _ in range(6):
            near = sum(
                np.roll(space, way, tuple(axes)) for way in product((-1, 0, 1), repeat=dimensions)
            )
            space = ((near == 3) | (near == 4) & (space == 1)).astype(np.int8)
        return int(space.sum())

    return active(3), active(4)


def test_examples_are_right():
    confirm_examples(day17, plain)


def test_random_slices():
    compare(day17, plain, random_grids("#.", count=10, sizes=(2, 3)))
