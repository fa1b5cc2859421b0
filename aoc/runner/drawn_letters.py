"""Reading the answer of a part that returns its letters as a picture."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from contextlib import suppress

from aoc.grid import Grid, Mask, SparseGrid, read_letters
from aoc.grid.plane.position import Pair
from aoc.parse import InputError

_MOST_PIXELS = 2000
"""More than any line of letters has lit."""


def letters_in(value: object) -> str | None:
    """What a Mask spells, or the cells of any one value in a grid or in lines of text."""
    layers: dict[object, list[Pair]] = defaultdict(list)
    for position, cell in _cells(value):
        if isinstance(cell, Hashable) and len(layers[cell]) <= _MOST_PIXELS:
            layers[cell].append(position)
    for pixels in layers.values():
        with suppress(InputError, ValueError):
            if len(pixels) <= _MOST_PIXELS:
                return read_letters(pixels)
    return None


def _cells(value: object) -> Iterable[tuple[Pair, object]]:
    if isinstance(value, Mask):
        return ((position, True) for position in value)
    if isinstance(value, Grid | SparseGrid):
        return value.items()
    rows = value.split("\n") if isinstance(value, str) else []
    return (((x, y), cell) for y, row in enumerate(rows) for x, cell in enumerate(row))
