from aoc.days.y2024 import day10
from tests.days.support import STEPS, cells_of, compare, confirm_examples, random_grids


def plain(data):
    cells = cells_of(data)

    def ends(x, y, height):
        if cells.get((x, y)) != str(height):
            return []
        if height == 9:
            return [(x, y)]
        return [end for dx, dy in STEPS for end in ends(x + dx, y + dy, height + 1)]

    trails = [ends(*cell, 0) for cell in cells]
    return sum(len(set(t)) for t in trails), sum(map(len, trails))


def test_examples_are_right():
    confirm_examples(day10, plain)


def test_random_slopes():
    def slope(data):
        rows = enumerate(data.split("\n"))
        return "\n".join(
            "".join(c if c == "." else str((x + y) % 10) for x, c in enumerate(row))
            for y, row in rows
        )

    compare(day10, plain, map(slope, random_grids("xxxxxx.", sizes=(4, 12))))
