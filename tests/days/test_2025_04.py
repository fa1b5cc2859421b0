from aoc.days.y2025 import day04
from tests.days.support import AROUND, cells_of, compare, confirm_examples, random_grids, where


def plain(data):
    rolls = set(where(cells_of(data), "@"))
    before = len(rolls)

    def free():
        return [(x, y) for x, y in rolls if sum((x + dx, y + dy) in rolls for dx, dy in AROUND) < 4]

    first = len(free())
    while free():
        rolls.remove(free()[0])
    return first, before - len(rolls)


def test_examples_are_right():
    confirm_examples(day04, plain)


def test_random_floors():
    compare(day04, plain, random_grids("@@@.", count=30))
