"""A million lights, switched a rectangle at a time.

Which lights are on is a Mask, and their brightness is a Field. Both take a whole Box in one step.
"""

import re
from collections.abc import Iterator

from aoc.grid import Box, Field, Mask
from aoc.parse import InputError, ints

SIZE = 1000
INSTRUCTION = r"(turn on|turn off|toggle) \d{1,3},\d{1,3} through \d{1,3},\d{1,3} *"


def instructions(data: str) -> Iterator[tuple[str, Box]]:
    for number, line in enumerate(data.splitlines()):
        found = re.fullmatch(INSTRUCTION, line, re.ASCII)
        if not found:
            raise InputError.at(data, 0, number, "expected a line like 'toggle 0,0 through 999,0'")
        left, top, right, bottom = ints(line)
        yield found[1], Box((left, top), (right, bottom))


def part1(data: str) -> int:
    lit = Mask(SIZE, SIZE)
    for action, box in instructions(data):
        if action == "turn on":
            lit |= box
        elif action == "turn off":
            lit -= box
        else:
            lit ^= box
    return len(lit)


def part2(data: str) -> int:
    brightness = Field.filled(SIZE, SIZE, 0)
    for action, box in instructions(data):
        if action == "turn off":
            brightness -= (brightness > 0) & box
        else:
            brightness[box] += 1 if action == "turn on" else 2
    return brightness.sum()
