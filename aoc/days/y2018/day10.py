"""Points of light drift together, spell a message, and drift apart.

The height of the box around them falls and then rises, with no other dip, so a binary search finds
the first second after which it no longer falls.
"""

from bisect import bisect_left

from aoc.grid import Box, Position, read_letters
from aoc.parse import int_rows


def solve(data: str) -> tuple[str, int]:
    lights = [(Position(x, y), Position(dx, dy)) for x, y, dx, dy in int_rows(data, 4)]

    def sky(second: int) -> list[Position]:
        return [start + velocity * second for start, velocity in lights]

    def height(second: int) -> int:
        return Box.around(sky(second)).height

    # The height falls by at least 1 a second, so its first value is a limit on the time.
    second = bisect_left(range(height(0)), True, key=lambda t: height(t + 1) >= height(t))
    return read_letters(sky(second), or_picture=True), second
