"""Reading the capital letters that some puzzles draw in pixels."""

from collections.abc import Iterable
from contextlib import suppress

from aoc.grid.position import Pair
from aoc.grid.sparse import SparseGrid
from aoc.parse import InputError


def read_letters(pixels: Iterable[Pair]) -> str:
    r"""The text that the lit pixels spell, in the font that is six pixels high.

    >>> from aoc.grid import Grid
    >>> read_letters(Grid.parse("#..#\n#..#\n####\n#..#\n#..#\n#..#").mask("#"))
    'H'
    """
    from advent_of_code_ocr import convert_6

    picture = SparseGrid(".", dict.fromkeys(pixels, "#"))
    # A letter's slot is five columns, and some letters leave the first or the last ones dark.
    for indent in "", ".":
        rows = [indent + "".join(row) for row in picture.rows()]
        slots = "\n".join(row + "." * (-len(row) % 5) for row in rows)
        with suppress(KeyError, ValueError):
            return str(convert_6(slots))
    raise InputError(f"these pixels are not all known letters:\n{picture}")
