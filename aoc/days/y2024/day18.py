"""Bytes fall on a square of memory, and we cross it from corner to corner.

Once the way is cut it stays cut, so a binary search over the number of fallen bytes finds the
first one that cuts it.
"""

from bisect import bisect_left

from aoc.grid import Mask, distances, flood
from aoc.parse import InputError, int_rows

START = (0, 0)


def falling(data: str, width: int) -> list[tuple[int, int]]:
    cells = [(x, y) for x, y in int_rows(data, 2)]
    for line, (x, y) in enumerate(cells):
        if not (0 <= x < width and 0 <= y < width):
            raise InputError.at(data, 0, line, f"this byte is off the {width} x {width} memory")
    return cells


def part1(data: str, *, width: int = 71, n_bytes: int = 1024) -> int:
    floor = ~Mask.of(width, width, falling(data, width)[:n_bytes])
    return distances(floor, [START])[width - 1, width - 1]


def part2(data: str, *, width: int = 71) -> str:
    cells = falling(data, width)

    def is_cut_after(index: int) -> bool:
        floor = ~Mask.of(width, width, cells[: index + 1])
        return START not in floor or (width - 1, width - 1) not in flood(floor, [START])

    first = bisect_left(range(len(cells)), True, key=is_cut_after)
    if first == len(cells):
        raise InputError("no byte cuts the way to the exit")
    x, y = cells[first]
    return f"{x},{y}"
