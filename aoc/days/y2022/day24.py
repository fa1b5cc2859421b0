"""Crossing a valley of blizzards that wrap round.

After any number of minutes, each kind of blizzard is its first mask shifted with wrap-around.
The cells that can be reached are a mask too: it grows a step a minute and loses the cells under a
blizzard. Waiting at the entrance is always safe, so the cell beside it can be tried every minute.
"""

from collections.abc import Iterator
from math import lcm

from aoc.grid import Direction, Grid, Mask, Unreachable
from aoc.parse import InputError


def cross(winds: dict[Direction, Mask], door: Mask, goal: Mask, minute: int) -> int:
    """Return the first minute at which the expedition can step out beyond the goal."""
    reached, seen, period = door - door, set(), lcm(door.width, door.height)
    while not reached & goal:
        if minute % period == 0:  # The blizzards are back where they began.
            if reached in seen:
                raise Unreachable("the blizzards leave no way across")
            seen.add(reached)
        minute, reached = minute + 1, reached.grow() | door
        for way, blizzards in winds.items():
            reached -= blizzards.shift(way, minute, wrap=True)
    return minute + 1


def solve(data: str) -> Iterator[int]:
    grid = Grid.parse(data, alphabet="#.^>v<")
    gaps = [cell for cell in grid.border if grid[cell] != "#"]
    if [gap.y for gap in gaps] != [0, grid.height - 1] or min(grid.width, grid.height) < 3:
        raise InputError("expected a walled valley with a gap at the top and one at the bottom")
    valley = grid[grid.box.grow(-1)]
    winds = {Direction.parse(arrow): valley.mask(arrow) for arrow in "^>v<"}
    top = Mask.of(valley.width, valley.height, [(gaps[0].x - 1, 0)])
    bottom = Mask.of(valley.width, valley.height, [(gaps[1].x - 1, valley.height - 1)])
    yield (there := cross(winds, top, bottom, 0))
    yield cross(winds, top, bottom, cross(winds, bottom, top, there))
