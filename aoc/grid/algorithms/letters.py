"""Reading the capital letters that some puzzles draw in pixels."""

from collections import defaultdict
from collections.abc import Hashable, Iterable

from aoc.grid.field import Field
from aoc.grid.grid import Grid
from aoc.grid.mask import Mask
from aoc.grid.plane.box import Box
from aoc.grid.plane.position import Pair
from aoc.grid.sparse import SparseGrid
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


def read_letters(pixels: Iterable[Pair] | str, *, or_picture: bool = False) -> str:
    r"""Return the text that the pixels spell, in the puzzles' font of height 6 or 10.

    The pixels are a set of cells, or a grid or lines of text in which any one value is lit. If they
    spell nothing, it raises InputError or, with `or_picture`, returns them as lines of text.

    >>> read_letters("#..#\n#..#\n####\n#..#\n#..#\n#..#")
    'H'
    """
    if isinstance(pixels, str):
        lines = enumerate(pixels.splitlines())
        cells = (((x, y), letter) for y, line in lines for x, letter in enumerate(line))
        picture = pixels
        candidates = _by_value(cells)
    elif isinstance(pixels, Grid):
        picture = str(pixels)
        candidates = _by_value(pixels.items())
    else:
        candidates = [Mask.endless(pixels)]
        picture = str(candidates[0])
        candidates += _by_value(pixels.items()) if isinstance(pixels, SparseGrid | Field) else []
    for lit in candidates:
        rows = str(lit).split("\n")
        # The short I leaves its first column dark, and the picture starts at the first lit one.
        if len(rows) in _FONTS and (text := _read(rows) or _read([f".{row}" for row in rows])):
            return text
    if or_picture:
        return picture
    raise InputError(f"these pixels are not all known letters:\n{picture}")


def _by_value(cells: Iterable[tuple[Pair, object]]) -> list[Mask]:
    lit: defaultdict[object, list[Pair]] = defaultdict(list)
    for position, value in cells:
        lit[value if isinstance(value, Hashable) else None].append(position)
    return [Mask.endless(layer) for layer in lit.values() if Box.around(layer).height in _FONTS]


def _read(rows: list[str]) -> str | None:
    """Return the text that rows of "#" and "." spell, or None if any letter is unknown."""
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
