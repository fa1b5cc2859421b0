import pytest

from aoc.days.y2021 import day13
from aoc.parse import InputError
from tests.days.support import confirm_examples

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


def test_bad_input():
    with pytest.raises(InputError, match="line 3"):
        day13.part2("0,0\n\nfold along z=1")


def test_dots_that_spell_nothing_give_their_picture():
    assert day13.part2("0,0\n3,0\n0,1\n\nfold along x=2") == "##\n#."
