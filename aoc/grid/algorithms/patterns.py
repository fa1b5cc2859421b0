"""Finding words and two-dimensional patterns.

Each letter's mask is shifted back to where a match would start. What survives the intersection
of them all is the set of starts.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from aoc.grid.grid import Grid
from aoc.grid.mask import mask_on
from aoc.grid.plane.direction import Direction, unit_steps
from aoc.grid.plane.position import Position

T = TypeVar("T")


class WordMatch(NamedTuple):
    start: Position
    direction: Direction


class PatternMatch(NamedTuple):
    corner: Position
    """The top left of the pattern's box."""
    cells: list[Position]
    """The cells matched by anything but a wildcard."""


class _Shape(NamedTuple):
    width: int
    height: int
    letters: tuple[tuple[Position, str], ...]


def count_word(
    grid: Grid[T], word: Sequence[T], directions: Iterable[Direction] = Direction
) -> int:
    r"""How many matches `find_word` has, without listing them.

    >>> count_word(Grid.parse("CAT\nA..\nT.."), "CAT")
    2
    """
    return sum(starts.bit_count() for starts, _ in _word_starts(grid, word, directions))


def find_word(
    grid: Grid[T], word: Sequence[T], directions: Iterable[Direction] = Direction
) -> list[WordMatch]:
    """Each start and direction from which the word can be read. A palindrome has two.

    >>> find_word(Grid.parse(".TAC"), "CAT")
    [WordMatch(start=Position(x=3, y=0), direction=Direction.LEFT)]
    """
    found = _word_starts(grid, word, directions)
    return [
        WordMatch(start, direction)
        for starts, direction in found
        for start in mask_on(grid.frame, starts)
    ]


def count_pattern(
    grid: Grid[str], pattern: str, *, wildcard: str | None = ".", any_orientation: bool = False
) -> int:
    r"""How many matches `find_pattern` has, without listing them.

    >>> count_pattern(Grid.parse("abx\nxxa"), "a.\n.b", any_orientation=True)
    1
    """
    shapes = _shapes(pattern, wildcard, any_orientation)
    return sum(corners.bit_count() for corners, _ in _pattern_corners(grid, shapes))


def find_pattern(
    grid: Grid[str], pattern: str, *, wildcard: str | None = ".", any_orientation: bool = False
) -> list[PatternMatch]:
    """Each place where the lines of `pattern` fit, with the wildcard matching any cell.

    With `any_orientation`, each distinct rotation and reflection is looked for.

    >>> find_pattern(Grid.parse("xaxb"), "a.b")[0].corner
    Position(x=1, y=0)
    """
    return [
        PatternMatch(corner, [corner + offset for offset, _ in shape.letters])
        for corners, shape in _pattern_corners(grid, _shapes(pattern, wildcard, any_orientation))
        for corner in mask_on(grid.frame, corners)
    ]


def _word_starts(
    grid: Grid[T], word: Sequence[T], directions: Iterable[Direction]
) -> Iterator[tuple[int, Direction]]:
    if not word:
        raise ValueError("the word is empty")
    frame = grid.frame
    bits = {letter: grid.mask(letter).bits for letter in set(word)}
    for direction in unit_steps(directions):
        # From the last letter back, a cell at a time, so the guard bit is all the clipping needed.
        starts, offset = bits[word[-1]], -frame.offset(direction)
        for letter in word[-2::-1]:
            starts = frame.moved(starts, offset) & bits[letter]
        yield starts, direction


def _pattern_corners(grid: Grid[str], shapes: Sequence[_Shape]) -> Iterator[tuple[int, _Shape]]:
    frame = grid.frame
    bits = {letter: grid.mask(letter).bits for letter in {c for _, c in shapes[0].letters}}
    for shape in shapes:
        # Only where the whole box fits, wildcards too. So no shift below needs clipping.
        corners = frame.shifted(frame.everywhere, 1 - shape.width, 1 - shape.height)
        for step, letter in shape.letters:
            corners &= frame.moved(bits[letter], -frame.offset(step))
        yield corners, shape


@lru_cache(maxsize=64)
def _shapes(pattern: str, wildcard: str | None, any_orientation: bool) -> list[_Shape]:
    forms = [Grid.parse(pattern.strip("\n"))]
    if any_orientation:
        forms = [side.rotate(n) for side in (forms[0], forms[0].transpose()) for n in range(4)]
    shapes = (
        _Shape(form.width, form.height, tuple(item for item in form.items() if item[1] != wildcard))
        for form in forms
    )
    return list(dict.fromkeys(shapes))
