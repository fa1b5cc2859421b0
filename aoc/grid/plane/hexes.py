"""Hexagons, as a square grid that is slanted: each cell touches six of its eight neighbours."""

import re

from aoc.grid.plane.direction import Direction
from aoc.grid.plane.position import Pair, Position, remember_steps
from aoc.parse import InputError

HEXAGONAL = tuple(way for way in Direction if way.x != way.y)
"""The six steps between hexagons, clockwise. Pass them as any `directions` argument."""
remember_steps(HEXAGONAL)

_POINTY = dict(zip(["nw", "ne", "e", "se", "sw", "w"], HEXAGONAL, strict=True))
_FLAT = dict(zip(["n", "ne", "se", "s", "sw", "nw"], HEXAGONAL, strict=True))


def hex_steps(text: str, *, flat: bool = False) -> list[Direction]:
    """Parse steps between hexagons, such as `esenw` or, for `flat` tops, `n,se,s`.

    >>> hex_distance(sum(hex_steps("nwwswee"), Position(0, 0)))
    0
    """
    names = _FLAT if flat else _POINTY
    steps = []
    for found in re.finditer(r"[ns][ew]|[^,\s]", text.lower()):
        if found[0] not in names:
            advice = f"use {', '.join(names)}, or pass flat={not flat}"
            raise InputError(f"{found[0]!r} is not a step between hexagons: {advice}")
        steps.append(names[found[0]])
    return steps


def hex_distance(start: Pair, end: Pair = (0, 0)) -> int:
    """Return the number of steps between two hexagons.

    >>> hex_distance((2, -1))
    2
    """
    dx, dy = Position(*end) - start
    return max(abs(dx), abs(dy), abs(dx + dy))
