"""What the lines of a section have in common, so that a piece can keep it."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import groupby

from aoc.compare.pieces.chunks import Count
from aoc.compare.pieces.lists import ItemList, Syntax

ENOUGH = 10
"""What holds for this many lines or lists is no accident."""
_SHORT_LIST = 4
_TOKEN = re.compile(r"(?<!\w)-\d+|[^\W_]+|\S")
_MOST_KEYWORDS = 30
_LONG_LINE = 200


class LineStructure:
    """The keywords and punctuation of some lines, and how long their lists are."""

    def __init__(self, lines: Sequence[str], examples: Sequence[str]) -> None:
        """Analyse a section's lines. `examples` are the same section's lines in the examples."""
        self._syntax = Syntax(lines)
        self._input_lengths = self._lengths_in(lines)
        self._example_lengths = self._lengths_in(examples)
        self._keywords = _keywords_of(lines)
        self._has_long_names = False
        self._name_index = _index_of_unique_name(list(map(self.names_in, lines)))
        if self._name_index is None:
            self._has_long_names = True  # Such as `shiny gold`.
            self._name_index = _index_of_unique_name(list(map(self.names_in, lines)))
        self._marks_line_ends = len(lines) >= ENOUGH and max(map(len, lines)) < _LONG_LINE
        self._triples = {
            triple for line in [*lines, *examples] for triple in self._triples_of(line)
        }

    def names_in(self, text: str) -> list[str]:
        """Return the words that are neither keywords nor numbers, joined if names are phrases."""
        phrases = (list(run) for is_name, run in groupby(tokens(text), self._is_name) if is_name)
        if self._has_long_names:
            return [" ".join(run) for run in phrases]
        return [name for run in phrases for name in run]

    def name_defined_by(self, line: str) -> str | None:
        """Return the line's first or last name, if every line has a unique name in that place."""
        names = self.names_in(line)
        return names[self._name_index] if names and self._name_index is not None else None

    def lists_in(self, line: str) -> list[ItemList]:
        """Return the lists in the line, outermost first."""
        return self._syntax.lists_in(line)

    def count_of(self, found: ItemList) -> Count:
        """Return how short the list may get, and in what steps."""
        lengths = self._input_lengths[found.role] or [len(found.items)]
        return count_of_items(lengths, self._example_lengths[found.role])

    def allows(self, line: str) -> bool:
        """Return whether every run of three tokens in the line also occurs in a valid line."""
        return self._triples_of(line) <= self._triples

    def _is_name(self, token: str) -> bool:
        return token not in self._keywords and any(map(str.isalpha, token))

    def _lengths_in(self, lines: Sequence[str]) -> defaultdict[object, list[int]]:
        lengths = defaultdict[object, list[int]](list)
        for line in lines:
            for found in self.lists_in(line):
                lengths[found.role].append(len(found.items))
        return lengths

    def _triples_of(self, line: str) -> set[tuple[str, ...]]:
        shape = [token if token in self._keywords else _kind(token) for token in tokens(line)]
        if self._marks_line_ends:
            shape = ["<start>", *shape, "<end>"]
        return set(zip(shape, shape[1:], shape[2:], strict=False))


def count_of_items(in_input: Sequence[int], in_examples: Sequence[int]) -> Count:
    """Return how short a list may get, from its lengths in the input and in the examples."""
    lengths = {*in_input, *in_examples}
    if len(set(in_input)) == 1:
        is_shared = bool(in_examples) and len(lengths) == 1
        if len(in_input) > 2 or in_input[0] <= _SHORT_LIST or is_shared:
            return Count(in_input[0])
    least = min(lengths) if len(in_input) >= ENOUGH else 1
    # Seeds come in pairs, and a list with a middle item is odd.
    has_one_parity = len({length % 2 for length in lengths}) == 1
    return Count(least, 2 if has_one_parity else 1)


def tokens(line: str) -> list[str]:
    """Split a line into words, signed numbers and punctuation marks."""
    return _TOKEN.findall(line)


def words(line: str) -> set[str]:
    """Return the words and numbers in a line."""
    return {token for token in tokens(line) if token[-1].isalnum()}


def punctuation(line: str) -> frozenset[str]:
    """Return a line's punctuation marks, which distinguish one kind of line from another."""
    return frozenset(token for token in tokens(line) if not token[-1].isalnum())


def _keywords_of(lines: Sequence[str]) -> set[str]:
    """Return the words that recur in the lines. Among many names, they must recur more often."""
    if not any(" " in line for line in lines):
        return set()
    counts = Counter(word for line in lines for word in words(line) if word.isalpha())
    least = 3 if len(counts) <= _MOST_KEYWORDS else max(3, len(lines) // 4)
    return {word for word, count in counts.items() if count >= least}


def _index_of_unique_name(names_by_line: Sequence[Sequence[str]]) -> int | None:
    """Return 0 or -1 if each line's first or last name is unlike any other's, or else None."""
    if len(names_by_line) >= ENOUGH and all(names_by_line):
        for index in 0, -1:
            if len({names[index] for names in names_by_line}) == len(names_by_line):
                return index
    return None


def _kind(token: str) -> str:
    if not token[-1].isalnum():
        return token
    if token.removeprefix("-").isdigit():
        return "<number>"
    return "<letters>" if token.isalpha() else "<word>"
