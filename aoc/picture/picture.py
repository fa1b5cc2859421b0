"""A picture as data: a character and an ink for each cell.

The code that renders it is imported only when it is needed, so that solving never pays for it.
"""

import os
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from aoc.picture.palette import BLANKS, COLOURS, MARKS

Rest = Literal["dim", "blank"]


class Picture:
    r"""What `draw` returns. `str` of it is plain text, and a notebook shows it as an image.

    A highlighted cell that is empty gets a mark, so that a path shows without colour too.

    >>> print(Picture(["S..", "#.E"], [[(1, 0), (1, 1)]]))
    So.
    #oE
    """

    def __init__(
        self,
        rows: list[str],
        highlights: Iterable[Iterable[tuple[int, int]]] = (),
        rest: Rest = "dim",
        origin: tuple[int, int] = (0, 0),
    ) -> None:
        if rest not in ("dim", "blank"):
            raise ValueError(f'rest is "dim" or "blank", not {rest!r}')
        self.width, self.height, self.origin = len(rows[0]), len(rows), origin
        self.inks = bytearray(self.width * self.height)
        """For each cell in reading order: 0, or its highlight's colour counted from 1."""
        self.dimmed = False
        original = "".join(rows)
        if not original.isprintable():
            original = "".join(c if c.isprintable() else "?" for c in original)
        shown = list(original if rest == "dim" else "." * len(original))
        for number, cells in enumerate(highlights):
            indexes = self._indexes(cells)
            colour = number if number < len(COLOURS) else self._spare_colour(number, indexes)
            for index in indexes:
                self.inks[index] = colour + 1
                shown[index] = MARKS[colour] if original[index] in BLANKS else original[index]
            self.dimmed = True
        self.text = "".join(shown)

    def _indexes(self, cells: Iterable[tuple[int, int]]) -> list[int]:
        """Highlighted cells outside the picture are left out."""
        (left, top), width, height = self.origin, self.width, self.height
        return [
            (y - top) * width + x - left
            for x, y in cells
            if 0 <= x - left < width and 0 <= y - top < height
        ]

    def _spare_colour(self, number: int, indexes: list[int]) -> int:
        """Once the colours run out, reuse the one that the set touches least."""
        beside = (index + step for index in indexes for step in (-1, 1, -self.width, self.width))
        touched = Counter(self.inks[i] - 1 for i in beside if 0 <= i < len(self.inks))
        in_turn = [(number + n) % len(COLOURS) for n in range(len(COLOURS))]
        return min(in_turn, key=touched.__getitem__)

    def __str__(self) -> str:
        starts = range(0, len(self.text), self.width)
        return "\n".join(self.text[start : start + self.width] for start in starts)

    __repr__ = __str__

    def show(self) -> None:
        """Print it: in colour and fitted to the window on a terminal, else as plain text."""
        play([self])

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write it as a PNG."""
        from aoc.base.files import write_whole

        write_whole(Path(path), self._repr_png_())

    def _repr_png_(self) -> bytes:
        from aoc.picture.image import png

        return png(self)


def play(pictures: Iterable[Picture], fps: float = 20) -> None:
    """Animate the pictures on a terminal. Elsewhere, print them with a blank line between."""
    from aoc.picture import terminal

    terminal.play(pictures, fps)


def save_gif(pictures: Iterable[Picture], path: str | os.PathLike[str], fps: float = 20) -> None:
    """Write an animated GIF. A long sequence is sampled evenly; its first and last are kept."""
    from aoc.base.files import write_whole
    from aoc.picture.animation import gif

    write_whole(Path(path), gif(pictures, fps))
