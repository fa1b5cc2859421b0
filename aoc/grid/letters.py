"""Reading the capital letters that some puzzles draw in pixels."""

from collections.abc import Iterable
from contextlib import suppress

from aoc.grid.mask import Mask
from aoc.grid.position import Pair
from aoc.parse import InputError

_TALL_LETTERS = "ABCEFGHJKLNPRXZ"
_TALL_FONT = """
..##.. #####. .####. ###### ###### .####. #....# ...###
.#..#. #....# #....# #..... #..... #....# #....# ....#.
#....# #....# #..... #..... #..... #..... #....# ....#.
#....# #....# #..... #..... #..... #..... #....# ....#.
#....# #####. #..... #####. #####. #..... ###### ....#.
###### #....# #..... #..... #..... #..### #....# ....#.
#....# #....# #..... #..... #..... #....# #....# ....#.
#....# #....# #..... #..... #..... #....# #....# #...#.
#....# #....# #....# #..... #..... #...## #....# #...#.
#....# #####. .####. ###### #..... .###.# #....# .###..

#....# #..... #....# #####. #####. #....# ######
#...#. #..... ##...# #....# #....# #....# .....#
#..#.. #..... ##...# #....# #....# .#..#. .....#
#.#... #..... #.#..# #....# #....# .#..#. ....#.
##.... #..... #.#..# #####. #####. ..##.. ...#..
##.... #..... #..#.# #..... #..#.. ..##.. ..#...
#.#... #..... #..#.# #..... #...#. .#..#. .#....
#..#.. #..... #...## #..... #...#. .#..#. #.....
#...#. #..... #...## #..... #....# #....# #.....
#....# ###### #....# #..... #....# #....# ######
"""
_TALL_HEIGHT, _TALL_WIDTH, _TALL_SLOT = 10, 6, 8


def read_letters(pixels: Iterable[Pair], *, or_picture: bool = False) -> str:
    r"""The text that the lit pixels spell, in the font that is six pixels high or the one of ten.

    Pixels that spell nothing raise InputError or, with `or_picture`, are returned as lines of text.

    >>> from aoc.grid import Grid
    >>> read_letters(Grid.parse("#..#\n#..#\n####\n#..#\n#..#\n#..#").mask("#"))
    'H'
    """
    picture = str(Mask.endless(pixels))
    rows = picture.split("\n")
    if text := _read_tall(rows) if len(rows) == _TALL_HEIGHT else _read_short(rows):
        return text
    if or_picture:
        return picture
    raise InputError(f"these pixels are not all known letters:\n{picture}")


def _read_short(rows: list[str]) -> str | None:
    from advent_of_code_ocr import convert_6

    # A letter's slot is five columns, and some letters leave the first or the last ones dark.
    for indent in "", ".":
        slots = "\n".join(indent + row + "." * (-len(indent + row) % 5) for row in rows)
        with suppress(KeyError, ValueError):
            return str(convert_6(slots))
    return None


def _read_tall(rows: list[str]) -> str | None:
    bands = [band.split("\n") for band in _TALL_FONT.strip().split("\n\n")]
    glyphs = [glyph for band in bands for glyph in zip(*map(str.split, band), strict=True)]
    gap = "." * (_TALL_SLOT - _TALL_WIDTH)
    font = {
        tuple(row + gap for row in glyph): letter
        for glyph, letter in zip(glyphs, _TALL_LETTERS, strict=True)
    }
    starts = range(0, len(rows[0]), _TALL_SLOT)
    slots = [tuple((row + gap)[x : x + _TALL_SLOT] for row in rows) for x in starts]
    return "".join(font[slot] for slot in slots) if set(slots) <= set(font) else None
