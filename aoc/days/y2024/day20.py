"""A racer may jump through walls once.

A cheat's time is the distance to its take-off, plus the jump, plus the distance from its landing
to the end. So each landing and length of jump has a latest take-off. Shifting the distances from
the start by one jump compares every take-off with that at once.
"""

from collections.abc import Iterator

from aoc.grid import Grid, ball, distances


def solve(data: str, *, dt_min: int = 100) -> Iterator[int]:
    grid = Grid.parse(data, alphabet=".#SE")
    track, start, end = ~grid.mask("#"), grid.find("S"), grid.find("E")
    from_start, to_end = distances(track, start), distances(track, end)
    target = from_start[end] - dt_min
    latest = [target - length - to_end for length in range(21)]
    for longest_jump in 2, 20:
        yield sum(
            len(from_start.shift(jump, fill=None) <= latest[jump.manhattan()])
            for jump in ball(longest_jump)
        )
