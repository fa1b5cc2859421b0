from aoc.days.y2024 import day12
from tests.days.support import (
    STEPS,
    cells_of,
    compare,
    confirm_examples,
    random_grids,
    steps_from,
    where,
)


def plain(data):
    cells = cells_of(data)
    plots = {frozenset(steps_from(cell, where(cells, letter))) for cell, letter in cells.items()}
    by_length = by_sides = 0
    for plot in plots:
        edges = {
            (x, y, dx, dy) for x, y in plot for dx, dy in STEPS if (x + dx, y + dy) not in plot
        }
        by_length += len(plot) * len(edges)
        by_sides += len(plot) * sum((x + dy, y + dx, dx, dy) not in edges for x, y, dx, dy in edges)
    return by_length, by_sides


def test_examples_are_right():
    confirm_examples(day12, plain)


def test_random_gardens():
    compare(day12, plain, random_grids("AAB", count=30))
