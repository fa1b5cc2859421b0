"""Bytes fall on a square of memory, which must be crossed from corner to corner.

Each cell holds the number of the first byte that hits it, so one comparison gives the floor at any
time. Once the way is cut it stays cut, so a binary search finds the first byte that cuts it.
"""

from bisect import bisect_left
from collections.abc import Iterator

from aoc.grid import Field, Grid, distances, flood
from aoc.parse import InputError, int_rows


def solve(data: str, *, width: int = 71, n_bytes: int = 1024) -> Iterator[int | str]:
    falling = int_rows(data, 2)
    for line, (x, y) in enumerate(falling):
        if not (0 <= x < width and 0 <= y < width):
            raise InputError.at(data, 0, line, f"this byte is off the {width} x {width} memory")
    start, end = (0, 0), (width - 1, width - 1)
    memory = Grid.filled(width, width, max(len(falling), n_bytes))
    for index in reversed(range(len(falling))):
        memory[falling[index]] = index
    first_hit = Field.of(memory)
    yield distances(first_hit >= n_bytes, start)[end]

    def is_cut_by(index: int) -> bool:
        floor = first_hit > index
        return start not in floor or end not in flood(floor, start)

    first = bisect_left(range(len(falling)), True, key=is_cut_by)
    if first == len(falling):
        raise InputError("no byte cuts the way to the exit")
    x, y = falling[first]
    yield f"{x},{y}"
