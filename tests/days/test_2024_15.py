from random import Random

import pytest

from aoc.days.y2024 import day15
from aoc.parse import InputError
from tests.days.support import STEPS, both, cells_of, compare, confirm_examples, random_grids, where


def total(data, size):
    plan, moves = data.split("\n\n")
    cells = cells_of(plan)
    floor = {(x * size + i, y) for x, y in where(cells, ".O@") for i in range(size)}
    boxes = {(x * size, y) for x, y in where(cells, "O")}
    [(x, y)] = [(x * size, y) for x, y in where(cells, "@")]
    for move in moves.replace("\n", ""):
        dx, dy = STEPS["^>v<".index(move)]
        pushed, entered = set(), {(x + dx, y + dy)}
        while hit := {
            b for b in boxes - pushed for i in range(size) if (b[0] + i, b[1]) in entered
        }:
            pushed |= hit
            entered |= {(bx + i + dx, by + dy) for bx, by in hit for i in range(size)}
        if entered <= floor:
            x, y, boxes = x + dx, y + dy, boxes - pushed | {(bx + dx, by + dy) for bx, by in pushed}
    return sum(100 * y + x for x, y in boxes)


def plain(data):
    return total(data, 1), total(data, 2)


def test_examples_are_right():
    confirm_examples(day15, plain)


def test_random_warehouses():
    plans = random_grids("......OOO#", once="@", sizes=(3, 9))
    inputs = [f"{plan}\n\n{''.join(Random(plan).choices('^>v<', k=200))}" for plan in plans]
    compare(day15, plain, inputs)


def test_a_bad_move_names_its_line():
    with pytest.raises(InputError, match="line 4, column 2"):
        both(day15, "#@.#\n\n<>\n<x")
