import pytest

from aoc.days.y2022 import day24
from aoc.grid import Unreachable
from aoc.parse import InputError
from tests.days.support import STEPS, both, cells_of, compare, confirm_examples, random_grids, where


def plain(data):
    cells = cells_of(data)
    width, height = (n - 1 for n in max(cells))
    here, goal = where(cells, ".")[0], where(cells, ".")[-1]
    winds = [(*cell, *STEPS["^>v<".index(cells[cell])]) for cell in where(cells, "^>v<")]
    reached, arrivals = {here}, []
    for t in range(1, 400):
        storm = {
            ((x - 1 + dx * t) % width + 1, (y - 1 + dy * t) % height + 1) for x, y, dx, dy in winds
        }
        moved = {(x + dx, y + dy) for x, y in reached for dx, dy in [*STEPS, (0, 0)]}
        reached = {cell for cell in moved - storm if cells.get(cell, "#") != "#"}
        if goal in reached:
            arrivals.append(t)
            reached, here, goal = {goal}, goal, here
        if len(arrivals) == 3:
            return arrivals[0], arrivals[2]
    return None


def test_examples_are_right():
    confirm_examples(day24, plain)


def test_random_valleys():
    def walled(inside):
        rows = inside.split("\n")
        wall = "#" * len(rows[0])
        return "\n".join([f"#.{wall}", *(f"#{row}#" for row in rows), f"{wall}.#"])

    compare(day24, plain, map(walled, random_grids("....^>v<", sizes=(2, 7))))


def test_bad_valleys():
    with pytest.raises(Unreachable):
        both(day24, "#.#\n#>#\n#.#")
    with pytest.raises(InputError, match="gap"):
        both(day24, "###\n#.#\n#.#")
