import pytest

from aoc.days.y2024 import day06
from aoc.parse import InputError
from tests.days.support import both, cells_of, compare, confirm_examples, random_grids, where


def walk(cells):
    [(x, y)], (dx, dy), seen = where(cells, "^"), (0, -1), set()
    while (x, y) in cells:
        if (x, y, dx, dy) in seen:
            return None
        seen.add((x, y, dx, dy))
        if cells.get((x + dx, y + dy)) == "#":
            dx, dy = -dy, dx
        else:
            x, y = x + dx, y + dy
    return {state[:2] for state in seen}


def plain(data):
    cells = cells_of(data)
    route = walk(cells)
    return route and (len(route), sum(not walk(cells | {c: "#"}) for c in where(cells, ".")))


def test_examples_are_right():
    confirm_examples(day06, plain)


def test_random_labs():
    compare(day06, plain, random_grids("...#", once="^", count=400))


def test_a_guard_who_is_shut_in():
    with pytest.raises(InputError, match="never leaves"):
        both(day06, ".#.\n#^#\n.#.")
