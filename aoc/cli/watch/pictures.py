"""Finds the pictures in a day's prints, so that folding can leave them whole."""

import re
from collections.abc import Iterator
from itertools import groupby

from aoc.base.terminal import ESCAPE_SEQUENCE

_LEAST_SIZE = 5
_MOST_ROWS = 500
_MOST_WORDS = 9
_LONGEST_WORD = 19


def pictures_in(text: str) -> Iterator[range]:
    """Yield the offsets of each picture: a series of equally long rows that is not a log."""
    end = 0
    for width, group in groupby(re.findall(r"(?m)^.*\n", text), _width):
        rows = list(group)
        end += sum(map(len, rows))
        if len(rows) > _MOST_ROWS:  # Such a series is most likely many pictures with no gap.
            rows = rows[-min(2 * width, _MOST_ROWS) :]
        if min(width, len(rows)) >= _LEAST_SIZE and not _is_log(rows):
            yield range(end - sum(map(len, rows)), end)


def _width(row: str) -> int:
    return len(ESCAPE_SEQUENCE.sub("", row) if "\x1b" in row else row) - 1


def _is_log(rows: list[str]) -> bool:
    """Return whether the rows look like a log: a few short words, repeated or with a number."""
    is_repeated = len(set(rows)) == 1
    for row in rows:
        visible = ESCAPE_SEQUENCE.sub("", row)
        words = visible.split()
        if len(words) > _MOST_WORDS or any(len(word) > _LONGEST_WORD for word in words):
            return False
        if not (is_repeated or re.search("[0-9]", visible)):
            return False
    return True
