from itertools import permutations

from aoc.days.y2024 import day08
from tests.days.support import both, cells_of, compare, confirm_examples, random_grids, where


def plain(data):
    cells = cells_of(data)
    pairs = [(a, b) for a, b in permutations(where(cells, "aA0"), 2) if cells[a] == cells[b]]
    mirrored = {(2 * ax - bx, 2 * ay - by) for (ax, ay), (bx, by) in pairs}
    in_line = {
        (x, y)
        for x, y in cells
        for (ax, ay), (bx, by) in pairs
        if (x - ax) * (by - ay) == (y - ay) * (bx - ax)
    }
    return len(mirrored & cells.keys()), len(in_line)


def test_examples_are_right():
    confirm_examples(day08, plain)


def test_random_roofs():
    compare(day08, plain, random_grids("." * 20 + "aA0"))


def test_cells_between_two_antennas_are_in_line():
    assert both(day08, "a...a")[1] == 5
