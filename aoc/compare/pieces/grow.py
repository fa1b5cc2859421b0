"""Ever larger pieces of a text, for a solution that is too slow for the whole of it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from typing import Literal, TypeVar

from aoc.compare.pieces.form import Form, Lines, is_heading, joined, split_sections, transposed

T = TypeVar("T")
Trial = Literal["differs", "agrees", "invalid", "slow"]
_Cut = Callable[[int, float], str]
"""The piece of a size, taken from a place between 0, the text's start, and 1, its end."""

_PLACES = 6
_MOST_PLACES = 400
_SWEEPS = 19


def grow(text: str, trial: Callable[[str], Trial]) -> str | None:
    """The first piece that differs. It is asked once for each piece, and never for the whole."""
    ask = cache(lambda piece: "invalid" if piece == text or not piece.strip() else trial(piece))
    sections = [(lines, Form(lines)) for lines in split_sections(text)]
    cuts: list[_Cut] = [partial(_cut_all, sections, is_across) for is_across in (False, True)]
    if len(sections) > 1:
        cuts += [partial(_cut_last, sections), partial(_some_sections, sections)]
    largest = dict.fromkeys(cuts, 0)
    growing = list(cuts)
    for size in _sizes(len(text)):
        for cut in growing[:]:
            for place in range(_PLACES):
                piece = cut(size, place / (_PLACES - 1))
                outcome = ask(piece)
                if outcome == "differs":
                    return piece
                if outcome == "slow":
                    growing.remove(cut)
                    break
                if outcome == "agrees":
                    largest[cut] = size
    # Growing looked at a few places only. A size that is still quick now goes over all the text.
    for cut, size in largest.items():
        places = min(_MOST_PLACES, 2 * len(text) // max(len(cut(size, 0)), 1) + 2) if size else 0
        for place in range(places):
            piece = cut(size, place / (places - 1))
            outcome = ask(piece)
            if outcome == "differs":
                return piece
            if outcome == "slow":
                size = size * 2 // 3
                if size == 0:
                    break
    return None


def _sizes(most: int) -> Iterator[int]:
    size = 1
    while size < most:
        yield size
        size += (size + 1) // 2


def _cut_all(sections: list[tuple[Lines, Form]], is_across: bool, size: int, place: float) -> str:
    return joined(
        [_piece_of_section(lines, form, size, place, is_across) for lines, form in sections]
    )


def _cut_last(sections: list[tuple[Lines, Form]], size: int, place: float) -> str:
    """Rules mostly come first, and the data for them last."""
    return joined(
        [
            *(lines for lines, _ in sections[:-1]),
            _piece_of_section(*sections[-1], size, place, False),
        ]
    )


def _some_sections(sections: list[tuple[Lines, Form]], size: int, place: float) -> str:
    return joined([lines for lines, _ in _window(sections, size, place)])


def _piece_of_section(lines: Lines, form: Form, size: int, place: float, is_across: bool) -> Lines:
    """That many lines. `is_across` cuts each of them to that many items or characters too."""
    if form.is_grid:
        rows = tuple(_window(lines, size, place, form.fixed_rows(lines)))
        columns = transposed(rows)
        across = place * _SWEEPS % 1  # Going down the grid, it crosses it many times.
        return transposed(tuple(_window(columns, size, across, form.fixed_rows(columns))))
    kept = _window(lines, size, place, {0} if is_heading(lines[0]) else set())
    return tuple(_start_of(line, form, size) if is_across else line for line in kept)


def _start_of(line: str, form: Form, size: int) -> str:
    separator = next((mark for mark in (", ", ",", " ") if mark in line), "")
    start = separator.join((line.split(separator) if separator else list(line))[:size])
    return start if form.allows(start) else line


def _window(units: Sequence[T], size: int, place: float, fixed: Iterable[int] = ()) -> list[T]:
    start = round(place * max(len(units) - size, 0))
    return [units[n] for n in sorted({*range(start, min(start + size, len(units))), *fixed})]
