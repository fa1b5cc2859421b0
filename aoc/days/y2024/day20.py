"""A racer may jump through walls once.

A cheat's time is the distance to its take-off, plus the jump, plus the distance from its landing
to the end. For one jump, shifting the first field of distances onto the second and adding gives
that time for every take-off at once.
"""

from collections.abc import Iterator

from aoc.grid import Grid, ball, distances


def solve(data: str, *, dt_min: int = 100) -> Iterator[int]:
    grid = Grid.parse(data, alphabet=".#SE")
    track, start, end = ~grid.mask("#"), grid.find("S"), grid.find("E")
    from_start, to_end = distances(track, start), distances(track, end)
    target = from_start[end] - dt_min
    for longest_jump in 2, 20:
        yield sum(
            len(from_start.shift(jump, fill=None) + to_end <= target - jump.manhattan())
            for jump in ball(longest_jump)
        )
