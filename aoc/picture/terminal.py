"""Pictures as text for a terminal."""

import shutil
import sys
import time
from collections.abc import Iterable
from itertools import chain, groupby, islice
from math import ceil

from aoc.base.terminal import wants_colour
from aoc.picture.canvas import Canvas
from aoc.picture.palette import BACKGROUND, BLANKS, COLOURS, Colour, block_colour

_RESET = "\x1b[0m"


def play_as_text(pictures: Iterable[Canvas], fps: float) -> None:
    """On a terminal, draw each picture over the one before. Elsewhere, print them in turn."""
    if not sys.stdout.isatty():
        for number, picture in enumerate(pictures):
            print(f"\n{picture}" if number else picture)
        return
    rest = iter(pictures)
    first_two = list(islice(rest, 2))
    if len(first_two) == 1:
        [only] = first_two
        print("\n".join(_fit(only, shutil.get_terminal_size().columns, rows=only.height + 1)))
        return
    lines_drawn = 0
    for picture in chain(first_two, rest):
        columns, rows = shutil.get_terminal_size()
        lines = _fit(picture, columns, max(rows - 1, 2))
        cursor_up = f"\x1b[{lines_drawn}F" if lines_drawn else ""
        # Erasing after each line, and not the whole screen first, avoids flicker.
        print(cursor_up + "".join(f"{line}\x1b[K\n" for line in lines), end="\x1b[J", flush=True)
        lines_drawn = len(lines)
        time.sleep(1 / fps)


def _fit(picture: Canvas, columns: int, rows: int) -> list[str]:
    """Return the picture's lines. If it is too large, shrink it or, without colour, crop it."""
    columns = max(columns - 1, 1)  # A full line would wrap, or lose its last cell to the erase.
    coloured = wants_colour(sys.stdout)
    if picture.width <= columns and picture.height <= rows:
        return _coloured_lines(picture) if coloured else str(picture).split("\n")
    size = f"{picture.width} x {picture.height}"
    if not coloured:
        cut = [*str(picture).split("\n")[: rows - 1], f"({size}, cut to fit)"]
        return [line[:columns] for line in cut]
    scale = ceil(max(picture.width / columns, picture.height / (2 * (rows - 1))))
    return [*_blocks(picture, scale), f"({size}, shrunk to fit)"[:columns]]


def _coloured_lines(picture: Canvas) -> list[str]:
    styles = [
        "\x1b[2m" if picture.dimmed else "",
        *(f"\x1b[1;38;5;{_ansi_code(c)}m" for c in COLOURS),
    ]
    lines = []
    for start in range(0, len(picture.text), picture.width):
        stretches = groupby(range(start, start + picture.width), picture.inks.__getitem__)
        line = ""
        for ink, indexes in stretches:
            line += styles[ink] + "".join(picture.text[index] for index in indexes) + _RESET
        lines.append(line)
    return lines


def _blocks(picture: Canvas, scale: int) -> list[str]:
    """Shrink the picture to half-block characters, each half showing `scale` x `scale` cells.

    A half that has a highlighted cell takes the highlight's colour.
    """
    width = picture.width
    height = picture.height
    text = picture.text
    inks = picture.inks

    def colour_at(x: int, y: int) -> int:
        if y >= height:
            return _ansi_code(BACKGROUND)
        starts = range(y * width + x, min(y + scale, height) * width, width)
        across = min(scale, width - x)
        ink = max(max(inks[start : start + across]) for start in starts)
        cells = "".join(text[start : start + across] for start in starts)
        return _ansi_code(block_colour(cells.strip(BLANKS)[:1] or ".", ink, picture.dimmed))

    return [
        "".join(
            f"\x1b[38;5;{colour_at(x, y)};48;5;{colour_at(x, y + scale)}m\N{UPPER HALF BLOCK}"
            for x in range(0, width, scale)
        )
        + _RESET
        for y in range(0, height, 2 * scale)
    ]


def _ansi_code(colour: Colour) -> int:
    """Return the nearest of the 256 ANSI colours, which more terminals support than true colour."""
    if max(colour) - min(colour) <= 20:
        return 232 + min(min(colour) // 10, 23)
    red, green, blue = (max(round((value - 55) / 40), 0) for value in colour)
    return 16 + 36 * red + 6 * green + blue
