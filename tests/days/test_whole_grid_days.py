"""The days that `plain.py` solves with no toolkit."""

from random import Random

import pytest

from aoc.days.y2015 import day06
from aoc.days.y2020 import day24
from aoc.days.y2021 import day15, day20
from aoc.days.y2023 import day17, day23
from aoc.parse import InputError
from tests.days import plain
from tests.days.support import both, compare, confirm_examples, random_grids


def light_instructions():
    for rng in map(Random, range(10)):
        lines = []
        for action in rng.choices(["turn on", "turn off", "toggle"], k=12):
            (left, right), (top, bottom) = (
                sorted(rng.choices(range(970, 1000), k=2)) for _ in "xy"
            )
            lines.append(f"{action} {left},{top} through {right},{bottom}")
        yield "\n".join(lines)


def walks():
    for rng in map(Random, range(10)):
        yield "\n".join(
            "".join(rng.choices(["e", "w", "ne", "nw", "se", "sw"], k=3)) for _ in "abcde"
        )


def images():
    for rng, picture in zip(map(Random, range(10)), random_grids("#."), strict=False):
        yield "".join(rng.choices("#.", k=511)) + f".\n\n{picture}"


def trails():
    for inside in random_grids("......##^>v<", count=300, sizes=(2, 5)):
        wall = "#" * (inside.index("\n") - 1)
        yield f".{wall}\n{inside}\n{wall}."


DAYS = [
    (day06, plain.y2015_06, light_instructions),
    (day24, plain.y2020_24, walks),
    (day15, plain.y2021_15, lambda: random_grids("123456789", count=20)),
    (day20, plain.y2021_20, images),
    (day17, plain.y2023_17, lambda: random_grids("0123456789", sizes=(2, 14))),
    (day23, plain.y2023_23, trails),
]


@pytest.mark.parametrize(("day", "solution", "inputs"), DAYS, ids=[s.__name__ for _, s, _ in DAYS])
def test_against_plain_python(day, solution, inputs):
    confirm_examples(day, solution)
    compare(day, solution, inputs())


@pytest.mark.parametrize(
    ("day", "data", "message"),
    [
        (day06, "toggle 0,0 through 1,1\ntoggle 0,0 through 1000,0", "line 2"),
        (day24, "ew\nex", "line 2, column 2"),
        (day24, "nn", "not a step"),
        (day15, "12\n10", "line 2, column 2"),
        (day20, "#" * 512 + "\n\n#", "far pixels"),
        (day23, "..\n#.", "one gap"),
    ],
)
def test_bad_input(day, data, message):
    with pytest.raises(InputError, match=message):
        both(day, data)
