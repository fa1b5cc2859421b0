"""Crossing a valley of blizzards that wrap round.

After any number of minutes, each kind of blizzard is its first mask shifted with wrap-around.
Everywhere we could be is a mask too: it grows a step a minute and loses the cells under a
blizzard. We can always wait at the entrance, so the cell beside it is always on offer.
"""

from itertools import count
from math import lcm

from aoc.grid import Direction, Grid, Mask, Unreachable
from aoc.parse import InputError


def minutes_for(trips: int, data: str) -> int:
    grid = Grid.parse(data, alphabet="#.^>v<")
    gaps = [x for y in (0, grid.height - 1) for x in range(grid.width) if grid[x, y] != "#"]
    if len(gaps) != 2 or min(grid.width, grid.height) < 3:
        raise InputError("expected a walled valley with a gap at the top and one at the bottom")
    width, height = grid.width - 2, grid.height - 2
    valley = grid.subgrid((1, 1), width, height)
    winds = {Direction.parse(arrow): valley.mask(arrow) for arrow in "^>v<"}
    doors = [(gaps[0] - 1, 0), (gaps[1] - 1, height - 1)]

    def cross(start: int, door: Mask, goal: Mask) -> int:
        reached, seen = Mask(width, height), set()
        for minute in count(start + 1):
            state = (minute % lcm(width, height), reached)
            if reached & goal or state in seen:
                break
            seen.add(state)
            reached = reached.grow() | door
            for way, blizzards in winds.items():
                reached -= blizzards.shift(way, minute, wrap=True)
        if not reached & goal:
            raise Unreachable("the blizzards leave no way across")
        return minute

    minute, (door, goal) = 0, (Mask.of(width, height, [cell]) for cell in doors)
    for _ in range(trips):
        minute, door, goal = cross(minute, door, goal), goal, door
    return minute


def part1(data: str) -> int:
    return minutes_for(1, data)


def part2(data: str) -> int:
    return minutes_for(3, data)
