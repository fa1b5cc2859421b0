"""A reactor's cubes are turned on and off, a cuboid at a time.

The cubes that are on are kept as cuboids that share none. Each step cuts its own cuboid out of
those, and one that turns cubes on then adds it whole.
"""

import re
from collections.abc import Iterator

from aoc.parse import InputError, ints
from aoc.points import Cuboid

CORE = Cuboid((-50, -50, -50), (50, 50, 50))
STEP = r"(on|off) x=-?\d+\.\.-?\d+,y=-?\d+\.\.-?\d+,z=-?\d+\.\.-?\d+ *"


def steps(data: str) -> Iterator[tuple[str, Cuboid]]:
    for number, line in enumerate(data.splitlines()):
        found = re.fullmatch(STEP, line, re.ASCII)
        if not found:
            raise InputError.at(data, 0, number, "expected a line like 'on x=1..2,y=3..4,z=5..6'")
        ends = ints(line)
        yield found[1], Cuboid(ends[0::2], ends[1::2])


def solve(data: str) -> tuple[int, int]:
    lit: list[Cuboid] = []
    for action, cuboid in steps(data):
        lit = [block for before in lit for block in before - cuboid]
        if action == "on":
            lit.append(cuboid)
    return sum((block & CORE).volume for block in lit), sum(block.volume for block in lit)
