"""Reading the capital letters that some puzzles draw in pixels."""

from collections.abc import Iterable

from aoc.grid.mask import Mask
from aoc.grid.plane.position import Pair
from aoc.parse import InputError

# The shapes of the short letters are those that the package advent-of-code-ocr has collected.
_SHORT_FONT = """
.##.. ###.. .##.. ####. ####. .##.. #..#. .###. ..##.
#..#. #..#. #..#. #.... #.... #..#. #..#. ..#.. ...#.
#..#. ###.. #.... ###.. ###.. #.... ####. ..#.. ...#.
####. #..#. #.... #.... #.... #.##. #..#. ..#.. ...#.
#..#. #..#. #..#. #.... #.... #..#. #..#. ..#.. #..#.
#..#. ###.. .##.. ####. #.... .###. #..#. .###. .##..

#..#. #.... .##.. ###.. ###.. .###. #..#. #...# ####.
#.#.. #.... #..#. #..#. #..#. #.... #..#. #...# ...#.
##... #.... #..#. #..#. #..#. #.... #..#. .#.#. ..#..
#.#.. #.... #..#. ###.. ###.. .##.. #..#. ..#.. .#...
#.#.. #.... #..#. #.... #.#.. ...#. #..#. ..#.. #....
#..#. ####. .##.. #.... #..#. ###.. .##.. ..#.. ####.
"""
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
# By height: the letters, their shapes, and the columns from one letter's start to the next one's.
_FONTS = {6: ("ABCEFGHIJKLOPRSUYZ", _SHORT_FONT, 5), 10: ("ABCEFGHJKLNPRXZ", _TALL_FONT, 8)}


def read_letters(pixels: Iterable[Pair], *, or_picture: bool = False) -> str:
    r"""The text that the lit pixels spell, in the font that is six pixels high or the one of ten.

    Pixels that spell nothing raise InputError or, with `or_picture`, are returned as lines of text.

    >>> from aoc.grid import Grid
    >>> read_letters(Grid.parse("#..#\n#..#\n####\n#..#\n#..#\n#..#").mask("#"))
    'H'
    """
    picture = str(Mask.endless(pixels))
    rows = picture.split("\n")
    # The short I leaves its first column dark, and the picture starts at the first lit one.
    if len(rows) in _FONTS and (text := _read(rows) or _read([f".{row}" for row in rows])):
        return text
    if or_picture:
        return picture
    raise InputError(f"these pixels are not all known letters:\n{picture}")


def _read(rows: list[str]) -> str | None:
    letters, shapes, width = _FONTS[len(rows)]
    bands = [band.split("\n") for band in shapes.strip().split("\n\n")]
    glyphs = [glyph for band in bands for glyph in zip(*map(str.split, band), strict=True)]
    font = {
        tuple(row.ljust(width, ".") for row in glyph): letter
        for glyph, letter in zip(glyphs, letters, strict=True)
    }
    starts = range(0, len(rows[0]), width)
    slots = [tuple(row[x : x + width].ljust(width, ".") for row in rows) for x in starts]
    return "".join(font[slot] for slot in slots) if set(slots) <= set(font) else None
