"""A guard walks straight and turns right at obstacles.

A new obstacle matters only on her route, and only from the moment she first meets it. It changes
no straight leg that misses it, so legs are worked out once and linked, and each trial hops from
turn to turn until she leaves or a leg repeats.
"""

from collections.abc import Iterator
from functools import cache, cached_property, partial

from aoc.grid import Direction, Grid, Picture, Position, segment
from aoc.parse import InputError


class Lab:
    def __init__(self, data: str) -> None:
        self.grid = Grid.parse(data, alphabet=".#^>v<")
        self.floor = ~self.grid.mask("#")
        self.leg = cache(partial(Leg, self))

    def route(self) -> dict[Position, "Leg"]:
        """Each cell that she visits, in order, with the leg on which she first does."""
        start = self.grid.find(*"^>v<")
        leg: Leg | None = self.leg(start, Direction.parse(self.grid[start]))
        if loops(leg, (-1, -1)):
            raise InputError("the guard never leaves the map")
        visits: dict[Position, Leg] = {}
        while leg:
            visits |= {cell: leg for cell in segment(leg.start, leg.end) if cell not in visits}
            leg = leg.next
        return visits

    def traps(self) -> list[Position]:
        return [cell for cell, leg in list(self.route().items())[1:] if loops(leg, cell)]


class Leg:
    def __init__(self, lab: Lab, start: Position, heading: Direction) -> None:
        self.lab, self.start, self.heading = lab, start, heading
        self.end = lab.floor.slide(start, heading)
        (self.left, self.top), (self.right, self.bottom) = sorted([start, self.end])

    def turn_at(self, position: Position) -> "Leg":
        return self.lab.leg(position, self.heading.turn_right())

    @cached_property
    def next(self) -> "Leg | None":
        return self.turn_at(self.end) if self.end + self.heading in self.lab.grid else None


def loops(leg: Leg | None, obstacle: tuple[int, int]) -> bool:
    (x, y), seen = obstacle, set()
    while leg and leg not in seen:
        seen.add(leg)
        if leg.left <= x <= leg.right and leg.top <= y <= leg.bottom:
            leg = leg.turn_at(obstacle - leg.heading)
        else:
            leg = leg.next
    return leg is not None


def part1(data: str) -> int:
    return len(Lab(data).route())


def part2(data: str) -> int:
    return len(Lab(data).traps())


def show(data: str, part: int) -> Iterator[Picture]:
    lab = Lab(data)
    route = list(lab.route())
    for now in range(0, len(route), len(route) // 150 + 1):
        yield lab.grid.draw(route[:now], [route[now]])
    yield lab.grid.draw(route, lab.traps() if part == 2 else [])
