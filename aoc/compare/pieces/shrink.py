"""Shrinking a text by delta debugging, along its own structure.

The shrinker drops sections, lines, a grid's columns, items and then characters, and goes round
again until nothing more can go. Each pass tries to drop half of the units, then each quarter, and
so on.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache, partial
from typing import TypeVar

from aoc.compare.pieces.form import Form, Lines, is_heading, joined, split_sections, transposed

T = TypeVar("T")

_MANY_SECTIONS = 4
_SEPARATORS = "; ", ", ", ",", " -> ", " "


def shrink(text: str, shows: Callable[[str], bool]) -> Iterator[str]:
    """Ever shorter pieces of the text for which `shows` is true. It is asked once for each piece.

    The caller can stop at any time, and the last piece so far is then the best.
    """
    shrinker = _Shrinker(text, cache(shows))
    while True:
        size = len(shrinker.text)
        yield from shrinker.one_round()
        if len(shrinker.text) == size:
            return


def without_chunks(
    units: Sequence[T], accepts: Callable[[list[T]], bool], fixed: Collection[int] = ()
) -> Iterator[list[T]]:
    """Ever shorter lists that `accepts` takes. None is empty, and the `fixed` indexes stay."""
    free = [index for index in range(len(units)) if index not in fixed]
    size = len(free)
    while size:
        size = (size + 1) // 2
        start = 0
        while start < len(free):
            rest = free[:start] + free[start + size :]
            if (kept := [units[index] for index in sorted([*rest, *fixed])]) and accepts(kept):
                free = rest
                yield kept
            else:
                start += size
        size = min(size, len(free)) if size > 1 else 0


class _Shrinker:
    def __init__(self, text: str, shows: Callable[[str], bool]) -> None:
        self.text = text
        self._shows = shows
        self._sections = split_sections(text)
        self._forms = list(map(Form, self._sections))
        # Many sections of one height are records, such as tiles, whose lines all have a meaning.
        heights = Counter(map(len, self._sections))
        least = max(_MANY_SECTIONS, len(self._sections) - 1)
        self._is_record = [heights[len(lines)] >= least for lines in self._sections]

    def one_round(self) -> Iterator[str]:
        yield from self._drop_sections()
        for drop in self._drop_lines, self._drop_columns, self._drop_items, self._drop_characters:
            for number in reversed(range(len(self._sections))):
                if not (self._is_record[number] and len(self._sections[number]) > 1):
                    yield from (self.text for _ in drop(number))

    def _try(self, sections: list[Lines]) -> bool:
        text = joined(sections)
        if len(text) >= len(self.text) or not self._shows(text):
            return False
        self.text = text
        self._sections = sections
        return True

    def _try_section(self, number: int, lines: Sequence[str]) -> bool:
        return self._try([*self._sections[:number], tuple(lines), *self._sections[number + 1 :]])

    def _try_line(self, number: int, row: int, separator: str, units: list[str]) -> bool:
        lines = self._sections[number]
        line = separator.join(units)
        is_allowed = self._forms[number].allows(line)
        return is_allowed and self._try_section(number, [*lines[:row], line, *lines[row + 1 :]])

    def _drop_sections(self) -> Iterator[str]:
        """A section that is like no other, such as the rules above the data, stays."""
        units = list(zip(self._sections, self._forms, self._is_record, strict=True))
        kinds = Counter(kind for form in self._forms for kind in _kinds(form))
        fixed = {
            n for n, form in enumerate(self._forms) if all(kinds[k] == 1 for k in _kinds(form))
        }
        for kept in without_chunks(units, lambda left: self._try([u[0] for u in left]), fixed):
            self._forms = [u[1] for u in kept]
            self._is_record = [u[2] for u in kept]
            yield self.text

    def _drop_lines(self, number: int) -> Iterator[object]:
        lines = self._sections[number]
        fixed = {0} if len(lines) > 1 and is_heading(lines[0]) else set()
        fixed |= self._forms[number].fixed_rows(lines)
        return without_chunks(lines, partial(self._try_section, number), fixed)

    def _drop_columns(self, number: int) -> Iterator[object]:
        columns = transposed(self._sections[number]) if self._forms[number].is_grid else ()
        return without_chunks(
            columns,
            lambda kept: self._try_section(number, transposed(tuple(kept))),
            self._forms[number].fixed_rows(columns),
        )

    def _drop_items(self, number: int) -> Iterator[object]:
        for row in self._rows_to_cut(number):
            for separator in _SEPARATORS:
                items = self._sections[number][row].split(separator)
                yield from without_chunks(items, partial(self._try_line, number, row, separator))

    def _drop_characters(self, number: int) -> Iterator[object]:
        for row in self._rows_to_cut(number):
            line = list(self._sections[number][row])
            yield from without_chunks(line, partial(self._try_line, number, row, ""))

    def _rows_to_cut(self, number: int) -> list[int]:
        lines = self._sections[number]
        is_grid = self._forms[number].is_grid
        return [] if is_grid else [n for n, line in enumerate(lines) if not is_heading(line)]


def _kinds(form: Form) -> Collection[object]:
    """What two sections share if they are of one kind."""
    return (
        ["grid"]
        if form.is_grid
        else {(shape[0], shape[-1], frozenset(shape)) for shape in form.shapes if shape}
    )
