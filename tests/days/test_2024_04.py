import pytest

from aoc.days.y2024 import day04
from aoc.parse import InputError
from tests.days.support import AROUND, cells_of, compare, confirm_examples, random_grids


def plain(data):
    cells = cells_of(data)

    def read(x, y, dx, dy, offsets):
        return "".join(cells.get((x + dx * i, y + dy * i), "") for i in offsets)

    words = sum(read(*cell, *way, range(4)) == "XMAS" for cell in cells for way in AROUND)
    crosses = sum(
        all(read(*c, 1, dy, (-1, 0, 1)) in ("MAS", "SAM") for dy in (1, -1)) for c in cells
    )
    return words, crosses


def test_examples_are_right():
    confirm_examples(day04, plain)


def test_random_grids():
    compare(day04, plain, random_grids("XMASMAS", sizes=(1, 25)))


def test_no_word_runs_round_the_edge_and_a_plus_is_no_cross():
    assert day04.part1("..XM\nAS..") == 0
    assert day04.part2(".M.\nMAS\n.S.") == 0


@pytest.mark.parametrize(
    ("data", "place"), [("XMAS\nXmAS", "line 2, column 2"), ("X M", "line 1, column 2")]
)
def test_foreign_characters(data, place):
    with pytest.raises(InputError, match=place):
        day04.part1(data)
