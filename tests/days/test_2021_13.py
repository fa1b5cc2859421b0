import pytest

from aoc.days.y2021 import day13
from aoc.parse import InputError
from tests.days.support import (
    confirm_examples,
)

GLYPHS = {
    "H": ["#..#", "#..#", "####", "#..#", "#..#", "#..#"],
    "L": ["#...", "#...", "#...", "#...", "#...", "####"],
}


def plain(data):
    sheet, folds = data.split("\n\n")
    dots, counts = [[int(n) for n in line.split(",")] for line in sheet.split("\n")], []
    for fold in folds.split("\n"):
        axis, line = "xy".index(fold[11]), int(fold[13:])
        for dot in dots:
            if dot[axis] > line:
                dot[axis] = 2 * line - dot[axis]
        counts.append(len(set(map(tuple, dots))))
    slots = [
        ["".join(".#"[[left + x, y] in dots] for x in range(4)) for y in range(6)]
        for left in range(0, max(dots)[0], 5)
    ]
    return counts[0], "".join(name for slot in slots for name in GLYPHS if GLYPHS[name] == slot)


def test_examples_are_right():
    confirm_examples(day13, plain)


@pytest.mark.parametrize(
    ("data", "message"),
    [("0,0\n\nfold along z=1", "line 3"), ("0,0\n3,0\n\nfold along x=2", "letters:\n##")],
)
def test_bad_input(data, message):
    with pytest.raises(InputError, match=message):
        day13.part2(data)
