"""The lists within a line: items between separators, or inside brackets."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

_SEPARATORS = ": ", " | ", " => ", " -> ", "; ", ", ", " ", ","
"""The loosest separator comes first, so `1,2 -> 3,4` is a list of two lists."""
_DEPTH_CHANGES = dict.fromkeys("([{", 1) | dict.fromkeys(")]}", -1)
_DEEPEST = 40

_Span = tuple[int, int]


class ItemList(NamedTuple):
    """A list within a line, split into its items."""

    role: tuple[object, ...]
    """Lists with the same role stand in the same place, in this line or in another."""
    start: int
    end: int
    separator: str
    items: list[str]

    def line_with(self, line: str, items: Sequence[str]) -> str:
        """Return the line, with `items` in place of this list's items."""
        return line[: self.start] + self.separator.join(items) + line[self.end :]


class Syntax:
    """The separators and brackets that some lines use."""

    def __init__(self, lines: Sequence[str]) -> None:
        self._separators = [mark for mark in _SEPARATORS if any(mark in line for line in lines)]
        self._has_brackets = all(map(_is_balanced, lines))
        self._is_one_word = not self._separators and _are_long_words(lines)

    def lists_in(self, line: str) -> list[ItemList]:
        """Return the line's lists, outermost first. One long word is a list of characters."""
        if self._is_one_word:
            return [ItemList((), 0, len(line), "", list(line))]
        depths = _depths(line) if self._has_brackets else [0] * (len(line) + 1)
        return list(self._lists(line, depths, span=(0, len(line)), level=0, role=()))

    def _lists(
        self, line: str, depths: list[int], span: _Span, level: int, role: tuple[object, ...]
    ) -> Iterator[ItemList]:
        """Yield the span's lists, split at separator `level` and tighter ones, then in brackets."""
        if level == len(self._separators):
            for inside in _bracketed(depths, span):
                yield from self._lists(line, depths, inside, level=0, role=(line[inside[0] - 1],))
            return
        separator = self._separators[level]
        spans = _split(line, depths, span, separator)
        if separator == ", " and len(spans) > 1:
            spans = _without_sentence(line, spans)
        if spans:
            items = [line[start:end] for start, end in spans]
            yield ItemList(role, spans[0][0], spans[-1][1], separator, items)
        for number, item in enumerate(spans):
            # The first item is often a label, which is unlike the others.
            yield from self._lists(line, depths, item, level + 1, (*role, number == 0))


def _are_long_words(lines: Sequence[str]) -> bool:
    """Return whether the lines are strings of symbols, and not values like `R252` or `14-17`."""
    longest = max(map(len, lines))
    has_letters = not all(line.isdigit() for line in lines)
    return longest > 40 or (longest >= 10 and has_letters and all(map(str.isalnum, lines)))


def _depths(line: str) -> list[int]:
    """Return how many brackets are open before each character, and after the last."""
    return list(accumulate((_DEPTH_CHANGES.get(character, 0) for character in line), initial=0))


def _is_balanced(line: str) -> bool:
    depths = _depths(line)
    return depths[-1] == min(depths) == 0 and max(depths) <= _DEEPEST


def _bracketed(depths: list[int], span: _Span) -> Iterator[_Span]:
    """Yield the span inside each outermost pair of brackets."""
    outside = depths[span[0]]
    start = 0
    for index in range(*span):
        if depths[index] == outside < depths[index + 1]:
            start = index + 1
        elif depths[index] > outside == depths[index + 1]:
            yield start, index


def _split(line: str, depths: list[int], span: _Span, separator: str) -> list[_Span]:
    """Split a span at the separator, and drop the empty items that aligned columns leave."""
    start, end = span
    spans = []
    for found in re.compile(re.escape(separator)).finditer(line, start, end):
        if depths[found.start()] == depths[span[0]]:
            spans.append((start, found.start()))
            start = found.end()
    return [(first, last) for first, last in [*spans, (start, end)] if first < last]


def _without_sentence(line: str, spans: list[_Span]) -> list[_Span]:
    """Trim the sentence around a list, such as `It holds` and `.` in `It holds 1 pear, 2 figs.`"""
    first, second = (line[start:end].split(" ") for start, end in spans[:2])
    end = spans[0][1]
    if _is_balanced(item := " ".join(first[-len(second) :])):
        spans = [(end - len(item), end), *spans[1:]]
    start, end = spans[-1]
    if line[end - 1] == ".":
        spans[-1] = start, end - 1
    return spans
