"""Locks hang from the top row and keys stand on the bottom one.

A key fits a lock when no cell is filled in both, so there are no heights to work out.
"""

from aoc.grid import Grid
from aoc.parse import InputError, sections


def part1(data: str) -> int:
    texts = sections(data)
    shapes = [Grid.parse(text, alphabet="#.").mask("#") for text in texts]
    for text, shape in zip(texts, shapes, strict=True):
        if (shape.width, shape.height) != (shapes[0].width, shapes[0].height):
            raise InputError.at(text, 0, 0, "this schematic differs in size from the first")
    locks = [shape for shape in shapes if (0, 0) in shape]
    keys = [shape for shape in shapes if (0, 0) not in shape]
    return sum(sum(map(lock.isdisjoint, keys)) for lock in locks)
