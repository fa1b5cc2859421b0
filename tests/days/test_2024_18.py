from itertools import count, product
from random import Random

import pytest

from aoc.days.y2024 import day18
from aoc.parse import InputError
from tests.days.support import both, confirm_examples, steps_from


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
    assert both(day18, data, width=6, n_bytes=1) == plain(data, 6, 1)


@pytest.mark.parametrize(("data", "message"), [("1,1", "no byte cuts"), ("1,1\n3,0", "line 2")])
def test_bad_input(data, message):
    with pytest.raises(InputError, match=message):
        both(day18, data, width=3)


def test_the_real_inputs_size_and_count():
    """The first 1024 bytes leave the way straight, and the next one would make it longer."""
    wall = [(x, 1) for x in range(70)] + [(x, 3) for x in range(1, 71)]
    spare = [(x, y) for y in range(40, 60) for x in range(10, 60)]
    for fallen, steps in (885, 140), (884, 280):
        cells = [*spare[:fallen], *wall, (0, 3)]
        assert both(day18, "\n".join(f"{x},{y}" for x, y in cells)) == (steps, "0,3")


def test_a_blocked_maze_is_one_line(user):
    user.write("blocked.txt", "0,1\n1,0")
    [_, said] = user.run("run 2024 18 --input blocked.txt", status=1).stderr.splitlines()
    assert "(70, 70) has no number: it is unreachable" in said and "day18.py, line" in said
