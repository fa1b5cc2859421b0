"""Showing and saving pictures.

The code that renders them is imported only when it is needed, so that solving never pays for it.
"""

import os
import sys
from collections.abc import Iterable
from itertools import chain, islice
from pathlib import Path

from aoc.base.terminal import in_notebook
from aoc.picture.canvas import Canvas


class Picture(Canvas):
    r"""The result of `draw`. Its `str` is plain text, and a notebook shows it as an image.

    A highlighted cell that is empty gets a mark, so that a path shows without colour too.

    >>> print(Picture(["S..", "#.E"], [[(1, 0), (1, 1)]]))
    So.
    #oE
    """

    def show(self) -> None:
        """Print the picture: in colour and fitted to the window on a terminal, else as plain text.

        >>> Picture(["S.E"], [[(1, 0)]]).show()
        SoE
        """
        play([self])

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the picture to a PNG file.

        >>> Picture(["S.E"]).save("maze.png")  # doctest: +SKIP
        """
        from aoc.base.files import write_whole

        write_whole(Path(path), self._repr_png_())

    def _repr_png_(self) -> bytes:
        from aoc.picture.image import png

        return png(self)


def play(pictures: Iterable[Picture], fps: float = 20) -> None:
    """Animate the pictures in a terminal or a notebook. Elsewhere, print one after another.

    >>> play(Picture(["..."], [[(x, 0)]]) for x in range(2))
    o..
    <BLANKLINE>
    .o.
    """
    if in_notebook():
        _play_in_notebook(pictures, fps)
    else:
        from aoc.picture.terminal import play_as_text

        play_as_text(pictures, fps)


def _play_in_notebook(pictures: Iterable[Picture], fps: float) -> None:
    from base64 import b64encode

    from aoc.picture.animation import gif

    display = sys.modules["IPython.display"].display
    rest = iter(pictures)
    first_two = list(islice(rest, 2))
    if len(first_two) == 2:
        display({"image/gif": b64encode(gif(chain(first_two, rest), fps)).decode()}, raw=True)
    elif first_two:
        display(first_two[0])


def save_gif(pictures: Iterable[Picture], path: str | os.PathLike[str], fps: float = 20) -> None:
    """Write an animated GIF. A long sequence is sampled evenly, and keeps its first and last.

    >>> save_gif([Picture(["#."]), Picture([".#"])], "walk.gif")  # doctest: +SKIP
    """
    from aoc.base.files import write_whole
    from aoc.picture.animation import gif

    write_whole(Path(path), gif(pictures, fps))
