"""The form of a text: its sections, and what the lines of each have in common."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

Lines = tuple[str, ...]

_TOKEN = re.compile(r"[^\W_]+|.")
_ENOUGH_LINES = 10
_LONG_LINE = 200
_MOST_KEYWORDS = 30
_SEPARATORS = " ,;"


class Form:
    """What some lines have in common, so that a piece of them can keep it."""

    def __init__(self, lines: Sequence[str]) -> None:
        self._lines = lines
        self._is_rectangle = len(lines) > 1 and len(set(map(len, lines))) == 1
        self.is_grid = self._is_rectangle and _is_grid(lines)
        """Whether its columns mean something, as its rows do."""
        cells = Counter("".join(lines) if self.is_grid else "")
        unique = {cell for cell, n in cells.items() if n == 1 and cells.total() >= 100}
        self._landmarks = unique if len(unique) <= 4 else set()
        self._is_walled = self.is_grid and {
            *lines[0],
            *lines[-1],
            *(r[e] for r in lines for e in (0, -1)),
        } == {"#"}
        words = Counter(word for line in lines for word in _TOKEN.findall(line) if word.isalpha())
        is_vocabulary = len(words) <= _MOST_KEYWORDS and any(" " in line for line in lines)
        self._keywords = {word for word, n in words.items() if n > 2 and is_vocabulary}
        self.shapes = {self.shape(line) for line in lines}
        self._lengths = set(map(len, self.shapes))
        self._has_ends = len(lines) >= _ENOUGH_LINES and max(map(len, lines)) < _LONG_LINE
        is_varied = len(lines) >= _ENOUGH_LINES or sum(map(len, self.shapes)) >= _LONG_LINE
        self._triples = set().union(*map(self._triples_of, self.shapes)) if is_varied else None

    def shape(self, line: str) -> tuple[str, ...]:
        """The line's punctuation and keywords, with only the kind of each other word."""
        return tuple(
            word if word in self._keywords else _kind(word) for word in _TOKEN.findall(line)
        )

    def allows(self, line: str) -> bool:
        """Whether a line that has lost some of its text still looks like the others."""
        first = self._lines[0]
        shape = self.shape(line)
        if not line.strip() or (self._is_rectangle and len(self._lines) >= _ENOUGH_LINES):
            return False
        if len(self._lengths) == 1 and len(self._lines) > 2 and len(shape) not in self._lengths:
            return False
        if any(line[end] in _SEPARATORS and line[end] != first[end] for end in (0, -1)):
            return False
        if self._triples is None:
            return _pairs_of(shape) <= set().union(*map(_pairs_of, self.shapes))
        return self._triples_of(shape) <= self._triples

    def fixed_rows(self, rows: Lines) -> set[int]:
        """The rows or columns that a piece of the grid keeps: its wall, and its start or end."""
        marked = {n for n, row in enumerate(rows) if not self._landmarks.isdisjoint(row)}
        return marked | ({0, len(rows) - 1} if self._is_walled else set())

    def _triples_of(self, shape: Sequence[str]) -> set[tuple[str, ...]]:
        padded = ["start", *shape, "end"] if self._has_ends else shape
        return set(zip(padded, padded[1:], padded[2:], strict=False))


def split_sections(text: str) -> list[Lines]:
    """The lines of each block between blank lines."""
    blocks = re.split(r"\n{2,}", text.strip("\n"))
    return [tuple(block.split("\n")) for block in blocks]


def joined(sections: Sequence[Lines]) -> str:
    """The reverse of `split_sections`."""
    return "\n\n".join("\n".join(lines) for lines in sections)


def is_heading(line: str) -> bool:
    """Whether a section's first line is only its title."""
    return line.endswith(":")


def transposed(grid: Lines) -> Lines:
    """The columns of a grid."""
    return tuple(map("".join, zip(*grid, strict=True)))


def _is_grid(lines: Sequence[str]) -> bool:
    """Lines such as "47|53" or "0110" are also of one length, but there are many more of them."""
    inner = transposed(tuple(lines))[1:-1]
    has_separator = any(len(set(column)) == 1 and column[0] in " ,|-:" for column in inner)
    return not has_separator and len(lines) <= 3 * len(lines[0]) and ", " not in lines[0]


def _kind(word: str) -> str:
    """Zero is a kind of its own, since many puzzles promise that there is none."""
    if word.isdigit():
        return "<leading zero>" if word[0] == "0" and len(word) < 20 else "<number>"
    if word.isalpha():
        return "<letters>"
    return "<word>" if word.isalnum() else word


def _pairs_of(shape: Sequence[str]) -> set[tuple[str, str]]:
    return set(pairwise(shape))
