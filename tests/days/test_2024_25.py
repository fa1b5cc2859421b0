from itertools import product

import pytest

from aoc.days.y2024 import day25
from aoc.parse import InputError
from tests.days.support import confirm_examples


def plain(data):
    blocks = [block.split("\n") for block in data.split("\n\n")]
    heights = [(b[0][0], [column.count("#") for column in zip(*b, strict=True)]) for b in blocks]
    fits = [
        all(a + b <= len(blocks[0]) for a, b in zip(lock, key, strict=True))
        for (lock_top, lock), (key_top, key) in product(heights, repeat=2)
        if (lock_top, key_top) == ("#", ".")
    ]
    return (sum(fits),)


def test_examples_are_right():
    confirm_examples(day25, plain)


def test_a_schematic_of_another_size():
    with pytest.raises(InputError, match="line 4"):
        day25.part1("##\n..\n\n...\n###")
