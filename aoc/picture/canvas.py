"""A picture as data: a character and an ink for each cell."""

from collections import Counter
from collections.abc import Iterable
from io import StringIO
from typing import Literal

from aoc.base.errors import Failure
from aoc.picture.palette import BLANKS, COLOURS, MARKS

Rest = Literal["dim", "blank"]
MOST_CELLS = 36_000_000
"""The limit on a box's area, which is more than the largest input needs."""


class TooLarge(Failure, ValueError):
    """Raised for a box with so many cells that it would use up the memory."""


def check_area(width: int, height: int) -> None:
    """Raise TooLarge for a box of more than `MOST_CELLS`."""
    if width * height > MOST_CELLS:
        raise TooLarge(
            f"a box of {width} x {height} is past the limit of {MOST_CELLS:,} cells: "
            "take a part of it, or scale the positions down"
        )


class Canvas:
    """Rows of characters, in which each set of highlighted cells has a colour."""

    def __init__(
        self,
        rows: list[str],
        highlights: Iterable[Iterable[Iterable[int]]] = (),
        rest: Rest = "dim",
        origin: tuple[int, int] = (0, 0),
    ) -> None:
        if rest not in ("dim", "blank"):
            raise ValueError(f'rest is "dim" or "blank", not {rest!r}')
        self.width = len(rows[0])
        self.height = len(rows)
        self.origin = origin
        self.inks = bytearray(self.width * self.height)
        """For each cell in reading order: 0, or its highlight's colour counted from 1."""
        self.dimmed = False
        original = "".join(rows)
        if not original.isprintable():
            original = "".join(c if c.isprintable() else "?" for c in original)
        shown = StringIO(original if rest == "dim" else "." * len(original))
        for number, cells in enumerate(highlights):
            indexes = self._indexes(cells)
            colour = number if number < len(COLOURS) else self._spare_colour(number, indexes)
            for index in indexes:
                self.inks[index] = colour + 1
                shown.seek(index)
                shown.write(MARKS[colour] if original[index] in BLANKS else original[index])
            self.dimmed = True
        self.text = shown.getvalue()

    def _indexes(self, cells: Iterable[Iterable[int]]) -> list[int]:
        """Return the cells' indexes in reading order, leaving out those outside the picture."""
        left, top = self.origin
        width = self.width
        height = self.height
        return [
            (int(y) - top) * width + int(x) - left
            for x, y in cells
            if left <= x < left + width and top <= y < top + height
        ]

    def _spare_colour(self, number: int, indexes: list[int]) -> int:
        """Choose a colour to reuse for a highlight: the one that its cells touch least."""
        beside = (index + step for index in indexes for step in (-1, 1, -self.width, self.width))
        touched = Counter(self.inks[i] - 1 for i in beside if 0 <= i < len(self.inks))
        rotation = [(number + n) % len(COLOURS) for n in range(len(COLOURS))]
        return min(rotation, key=touched.__getitem__)

    def __str__(self) -> str:
        starts = range(0, len(self.text), self.width)
        return "\n".join(self.text[start : start + self.width] for start in starts)

    __repr__ = __str__
