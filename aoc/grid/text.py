"""Rows of cells: from text, and to text."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from aoc.parse import InputError, check_alphabet

T = TypeVar("T")


def split_rows(text: str, alphabet: str | None, pad: str | None) -> list[str]:
    """The lines of a rectangle of text. Short ones are an error, or are filled out with `pad`."""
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
    y, odd = next((y, len(row)) for y, row in enumerate(rows) if len(row) != usual)
    raise InputError.at(text, min(odd, usual), y, f"this row has {odd} cells, not {usual}")


def convert_rows(text: str, rows: list[str], convert: Callable[[str], T]) -> list[list[T]]:
    """Every character converted, with the place in `text` of one that cannot be."""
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
    """Rows as text: cells side by side, or in aligned columns if any is not one character."""
    texts = [list(map(str, row)) for row in rows]
    widths = {len(cell) for row in texts for cell in row}
    gap = "" if widths == {1} else " "
    width = max(widths, default=0)
    return "\n".join(gap.join(cell.rjust(width) for cell in row) for row in texts)


def symbol(cell: object) -> str:
    """The one character that stands for a cell in a picture."""
    text = str(cell)
    if len(text) == 1:
        return text
    return "#" if cell else "."
