from itertools import count
from math import prod

import pytest

from aoc.days.y2022 import day23
from aoc.parse import InputError
from tests.days.support import AROUND, cells_of, compare, confirm_examples, random_grids, where


def plain(data):
    elves, ways = set(where(cells_of(data), "#")), [(0, -1), (0, 1), (-1, 0), (1, 0)]
    if not elves:
        return None
    history = [elves]
    while len(history) <= 10 or history[-1] != history[-2]:
        wishes = {}
        for x, y in elves:
            near = [(dx, dy) for dx, dy in AROUND if (x + dx, y + dy) in elves]
            free = [(dx, dy) for dx, dy in ways if all(dx * nx + dy * ny < 1 for nx, ny in near)]
            wishes[x, y] = (x + free[0][0], y + free[0][1]) if near and free else (x, y)
        elves = {to if [*wishes.values()].count(to) == 1 else elf for elf, to in wishes.items()}
        history.append(elves)
        ways = ways[1:] + ways[:1]
    box = prod(max(axis) - min(axis) + 1 for axis in zip(*history[10], strict=True))
    return box - len(elves), next(n for n in count(1) if history[n] == history[n - 1])


def test_examples_are_right():
    confirm_examples(day23, plain)


def test_random_groves():
    compare(day23, plain, random_grids("##.", count=30))


def test_no_elves():
    with pytest.raises(InputError, match="no elves"):
        day23.part1("...")
