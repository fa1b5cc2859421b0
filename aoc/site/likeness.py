"""Measuring how much a text on the page resembles the user's input, as an example must."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

_MINIMUM_SHARE = 0.75
"""A true example nearly always scores above 0.9, and a drawing of it below 0.7."""
_COVERAGE_MARGIN = 0.25


class Likeness:
    """A comparison by pairs of adjacent characters, with words and numbers reduced to symbols."""

    def __init__(self, data: str) -> None:
        """Prepare to compare texts with the input `data`. No text resembles an empty input."""
        self._pairs = _pairs(data)
        self.is_one_line = "\n" not in data

    def share(self, text: str) -> float:
        """Return the fraction of the text's character pairs that also occur in the input."""
        return _share(_pairs(text), self._pairs)

    def coverage(self, text: str) -> float:
        """Return the fraction of the input's character pairs that also occur in the text."""
        return _share(self._pairs, _pairs(text))

    def best(self, texts: Iterable[str]) -> list[str]:
        """Return the texts that resemble the input, except fragments that cover little of it."""
        alike = {
            text: self.coverage(text)
            for text in texts
            if text and self.share(text) >= _MINIMUM_SHARE
        }
        least_coverage = max(alike.values(), default=0) - _COVERAGE_MARGIN
        return [text for text, coverage in alike.items() if coverage >= least_coverage]


def _pairs(text: str) -> Counter[tuple[str, str]]:
    shapes = re.sub("[0-9]", "0", re.sub("[a-z]", "a", re.sub("[A-Z]", "A", text)))
    return Counter(pairwise(re.sub(r"(?s)(.)\1+", r"\1", f"\n{shapes}\n")))


def _share(pairs: Counter[tuple[str, str]], others: Counter[tuple[str, str]]) -> float:
    return sum(count for pair, count in pairs.items() if pair in others) / max(pairs.total(), 1)
