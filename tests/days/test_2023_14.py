from aoc.days.y2023 import day14
from tests.days.support import compare, confirm_examples, random_grids


def roll_north(rows):
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    return ["#".join("".join(sorted(run, reverse=True)) for run in c.split("#")) for c in columns]


def plain(data):
    rows, history = data.split("\n"), []
    first = sum(
        len(rows) - y for column in roll_north(rows) for y, c in enumerate(column) if c == "O"
    )
    while rows not in history:
        history.append(rows)
        for _ in range(4):
            rows = [column[::-1] for column in roll_north(rows)]
    start = history.index(rows)
    last = history[start + (10**9 - start) % (len(history) - start)]
    return first, sum(row.count("O") * (len(last) - y) for y, row in enumerate(last))


def test_examples_are_right():
    confirm_examples(day14, plain)


def test_random_platforms():
    compare(day14, plain, random_grids("....OO#"))
