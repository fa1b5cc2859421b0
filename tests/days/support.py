"""Comparing a day with the plain version in its test file, which uses no toolkit."""

import tomllib
from pathlib import Path
from random import Random

STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]
AROUND = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def cells_of(data):
    return {(x, y): c for y, row in enumerate(data.split("\n")) for x, c in enumerate(row)}


def where(cells, characters):
    return [cell for cell, c in cells.items() if c in characters]


def steps_from(start, floor):
    found, queue = {start: 0}, [start]
    for x, y in queue:
        for near in ((x + dx, y + dy) for dx, dy in STEPS):
            if near in floor and near not in found:
                found[near] = found[x, y] + 1
                queue.append(near)
    return found


def random_grids(alphabet, once="", count=60, sizes=(1, 9)):
    """Seeded grids of many shapes, with each character of `once` in exactly one cell."""
    for rng in map(Random, range(count)):
        width, height = rng.randint(*sizes), rng.randint(*sizes)
        cells = rng.choices(alphabet, k=width * height)
        if len(cells) >= len(once):
            cells[: len(once)] = once
            rng.shuffle(cells)
            yield "\n".join("".join(cells[y * width :][:width]) for y in range(height))


def confirm_examples(day, plain):
    examples = tomllib.loads(Path(day.__file__).with_suffix(".toml").read_text())["example"]
    assert examples
    for example in examples:
        answers = plain(example["input"].rstrip("\n"), **example.get("params", {}))
        for name, answer in zip(("part1", "part2"), answers, strict=False):
            assert example.get(name, answer) == answer


def both(day, data, **params):
    if hasattr(day, "solve"):
        return tuple(day.solve(data, **params))
    return day.part1(data, **params), day.part2(data, **params)


def compare(day, plain, inputs):
    """`plain` gives None for an input that has no answer."""
    solvable = [(data, answers) for data in inputs if (answers := plain(data))]
    assert len(solvable) >= 10
    for data, answers in solvable:
        assert both(day, data) == answers, data
