from itertools import product

import pytest

from aoc.days.y2023 import day10
from aoc.parse import InputError
from tests.days.support import STEPS, cells_of, confirm_examples, steps_from, where


def plain(data):
    """Draws the pipes at twice the size, so that a flood gets between them."""
    cells = cells_of(data)
    opens = dict(zip(STEPS, ["|LJS", "-LFS", "|7FS", "-J7S"], strict=True))
    pipes = {(2 * x, 2 * y) for x, y in cells} | {
        (2 * x + dx, 2 * y + dy)
        for (x, y), (dx, dy) in product(cells, STEPS)
        if cells[x, y] in opens[dx, dy] and cells.get((x + dx, y + dy), ".") in opens[-dx, -dy]
    }
    [(x, y)], (right, bottom) = where(cells, "S"), max(pipes)
    loop = steps_from((2 * x, 2 * y), pipes)
    ground = set(product(range(-1, right + 2), range(-1, bottom + 2))) - loop.keys()
    inside = ground - steps_from((-1, -1), ground).keys()
    return max(loop.values()) // 2, sum(x % 2 == y % 2 == 0 for x, y in inside)


def test_examples_are_right():
    confirm_examples(day10, plain)


def test_a_stray_pipe_that_points_at_the_start():
    assert day10.part1("|..\nS-7\n|.|\nL-J") == 4


def test_no_loop():
    with pytest.raises(InputError, match="line 1, column 2"):
        day10.part1(".S-7")
