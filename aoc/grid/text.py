"""Conversions between text and rows of cells."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from aoc.parse import InputError, check_alphabet

T = TypeVar("T")


def split_rows(text: str, alphabet: str | None, pad: str | None) -> list[str]:
    """Split text into rows of equal width. Short rows are filled with `pad`, or are an error."""
    if alphabet is not None:
        check_alphabet(text, alphabet)
    clean = text.replace("\r\n", "\n") if "\r" in text else text
    rows = clean.rstrip("\n").split("\n")
    widths = set(map(len, rows))
    if widths == {0}:
        raise InputError.at(text, 0, 0, "the grid is empty")
    if len(widths) == 1:
        return rows
    if pad is not None:
        widest = max(widths)
        return [row.ljust(widest, pad) for row in rows]
    # The commonest width is taken as right, so that a title is blamed and not the grid below it.
    [(usual, _)] = Counter(len(row) for row in rows if row).most_common(1)
    y, width = next((y, len(row)) for y, row in enumerate(rows) if len(row) != usual)
    raise InputError.at(text, min(width, usual), y, f"this row has {width} cells, not {usual}")


def convert_rows(text: str, rows: list[str], convert: Callable[[str], T]) -> list[list[T]]:
    """Convert every character. If one fails, raise an InputError that points to it in `text`."""
    converted: list[list[T]] = []
    for y, row in enumerate(rows):
        cells: list[T] = []
        try:
            cells.extend(map(convert, row))
        except (ValueError, KeyError) as error:
            x = len(cells)
            raise InputError.at(text, x, y, f"cannot read {row[x]!r}") from error
        converted.append(cells)
    return converted


def join_rows(rows: Iterable[Sequence[object]]) -> str:
    """Format rows as text, in aligned columns unless every cell is a single character."""
    texts = [list(map(str, row)) for row in rows]
    widths = {len(cell) for row in texts for cell in row}
    gap = "" if widths == {1} else " "
    width = max(widths, default=0)
    return "\n".join(gap.join(cell.rjust(width) for cell in row) for row in texts)


def symbol(cell: object) -> str:
    """Return the single character that stands for a cell in a picture."""
    text = str(cell)
    if len(text) == 1:
        return text
    return "#" if cell else "."
