"""Finding words and two-dimensional patterns.

Each letter's mask is shifted back to where a match would start. What survives the intersection
of them all is the set of starts.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from aoc.grid.bits.frame import Frame
from aoc.grid.bits.rows import RowBits
from aoc.grid.container import Container
from aoc.grid.field import Field
from aoc.grid.grid import Grid
from aoc.grid.mask import Mask
from aoc.grid.plane.box import Box
from aoc.grid.plane.direction import Direction
from aoc.grid.plane.position import Position, Steps, as_steps, reach_of
from aoc.grid.sparse import SparseGrid
from aoc.picture.canvas import check_area

_DIRECTIONS = {tuple(direction): direction for direction in Direction}
_MASK_LETTERS = {"#": True, ".": False}


class WordMatch(NamedTuple):
    """A word that was found: its `start`, and the `direction` from each letter to the next."""

    start: Position
    direction: Position


class PatternMatch(NamedTuple):
    """A pattern that was found: its top-left `corner`, and its `cells` other than wildcards."""

    corner: Position
    cells: list[Position]


class _Shape(NamedTuple):
    width: int
    height: int
    letters: tuple[tuple[Position, str], ...]


def count_word(grid: Container[Any], word: Sequence[Any], directions: Steps = Direction) -> int:
    r"""Count the matches that `find_word` would return, without listing them.

    >>> count_word(Grid.parse("CAT\nA..\nT.."), "CAT")
    2
    """
    return sum(starts.bit_count() for _, starts, _ in _word_starts(grid, word, directions))


def find_word(
    grid: Container[Any], word: Sequence[Any], directions: Steps = Direction
) -> list[WordMatch]:
    """Return each start and direction from which the word can be read. A palindrome has two.

    It reads every cell of any container. In a Mask, "#" is one of its cells, and "." is any other.

    >>> find_word(Grid.parse(".TAC"), "CAT")
    [WordMatch(start=Position(x=3, y=0), direction=Direction.LEFT)]
    """
    return [
        WordMatch(start, _DIRECTIONS.get(step) or Position(*step))
        for frame, starts, step in _word_starts(grid, word, directions)
        for start in frame.to_rows(starts).cells()
    ]


def count_pattern(
    grid: Container[Any], pattern: str, *, wildcard: str | None = ".", any_orientation: bool = False
) -> int:
    r"""Count the matches that `find_pattern` would return, without listing them.

    >>> count_pattern(Grid.parse("abx\nxxa"), "a.\n.b", any_orientation=True)
    1
    """
    shapes = _shapes(pattern, wildcard, any_orientation)
    return sum(corners.bit_count() for _, corners, _ in _pattern_corners(grid, shapes))


def find_pattern(
    grid: Container[Any], pattern: str, *, wildcard: str | None = ".", any_orientation: bool = False
) -> list[PatternMatch]:
    """Return each place where the lines of `pattern` match. The wildcard matches any cell.

    With `any_orientation`, each distinct rotation and reflection is looked for. It reads every cell
    of any container. In a Mask, "#" is one of its cells. Among numbers, a digit is that number.

    >>> find_pattern(Grid.parse("xaxb"), "a.b")[0].corner
    Position(x=1, y=0)
    """
    shapes = _shapes(pattern, wildcard, any_orientation)
    return [
        PatternMatch(corner, [corner + offset for offset, _ in shape.letters])
        for frame, corners, shape in _pattern_corners(grid, shapes)
        for corner in frame.to_rows(corners).cells()
    ]


def _word_starts(
    grid: Container[Any], word: Sequence[Any], directions: Steps
) -> Iterator[tuple[Frame, int, tuple[int, int]]]:
    """Yield, for each direction, a frame, the bits where the word starts, and the step."""
    if not word:
        raise ValueError("the word is empty")
    steps = as_steps(directions)
    reach = reach_of(steps)
    frame, bits = _letter_bits(grid, set(word), reach * len(word))
    for dx, dy in steps:
        # The word is read from its end. A single step off a side lands on a 0 between rows.
        starts = bits[word[-1]]
        offset = -frame.offset((dx, dy))
        for letter in word[-2::-1]:
            moved = frame.moved(starts, offset) if reach == 1 else frame.shifted(starts, -dx, -dy)
            starts = moved & bits[letter]
        yield frame, starts, (dx, dy)


def _pattern_corners(
    grid: Container[Any], shapes: Sequence[_Shape]
) -> Iterator[tuple[Frame, int, _Shape]]:
    """Yield, for each shape, a frame, the bits of its matches' top-left cells, and the shape."""
    has_numbers = isinstance(grid, Field)
    if isinstance(grid, Grid | SparseGrid):
        has_numbers = hasattr(next(grid.values(), None), "__index__")
    letters = {letter for _, letter in shapes[0].letters}
    values = {c: int(c) if has_numbers and c.isdecimal() else c for c in letters}
    frame, bits = _letter_bits(grid, values.values(), max(shapes[0].width, shapes[0].height))
    for shape in shapes:
        # The whole box must fit, wildcards too, so no shift below needs clipping.
        corners = frame.shifted(frame.everywhere, 1 - shape.width, 1 - shape.height)
        for step, letter in shape.letters:
            corners &= frame.moved(bits[values[letter]], -frame.offset(step))
        yield frame, corners, shape


def _letter_bits(
    grid: Container[Any], letters: Collection[Any], span: int
) -> tuple[Frame, dict[Any, int]]:
    """Return a frame that covers every match up to `span` long, and each letter's cells on it."""
    if not isinstance(grid, Container):
        raise TypeError(f"expected a grid, not {type(grid).__name__}: Grid.parse(text) makes one")
    if isinstance(grid, Grid):
        return grid._frame, {letter: grid.mask(letter)._bits for letter in letters}
    cells = {letter: _cells_of(grid, letter) for letter in letters}
    # Each match has a cell of every letter, so it lies near those of any one.
    boxes = [rows.box.grow(span) for rows in cells.values() if not rows.is_inverted]
    if grid._grid:
        boxes = [box.overlap(grid._grid.box) for box in boxes] or [grid._grid.box]
    if not boxes:
        raise ValueError("that matches the background, and so is found in endlessly many places")
    box = min(boxes, key=len) or Box((0, 0), (0, 0))
    check_area(box.width, box.height)
    frame = Frame(box.left, box.top, box.width, box.height)
    return frame, {letter: frame.from_rows(rows) for letter, rows in cells.items()}


def _cells_of(grid: Container[Any], letter: Any) -> RowBits:
    if not isinstance(grid, Mask):
        return grid.mask(letter)._rows
    if (value := _MASK_LETTERS.get(letter, letter)) not in (True, False):
        raise ValueError(f'a mask has no {letter!r}: write "#" for its cells, and "." for the rest')
    return grid._rows if value else grid._rows.inverted()


@lru_cache(maxsize=64)
def _shapes(pattern: str, wildcard: str | None, any_orientation: bool) -> list[_Shape]:
    drawn = Grid.parse(pattern.strip("\n"))
    variants = drawn.orientations() if any_orientation else [drawn]
    shapes = (
        _Shape(grid.width, grid.height, tuple(item for item in grid.items() if item[1] != wildcard))
        for grid in variants
    )
    return list(dict.fromkeys(shapes))
