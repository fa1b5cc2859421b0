"""Whether a piece of a page is written like the user's input, as the example must be."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

_MINIMUM_SHARE = 0.75
"""A true example nearly always scores above 0.9, and a drawing of it below 0.7."""
_COVERAGE_MARGIN = 0.25


class Likeness:
    """Compares pairs of neighbouring characters, with each word or number folded to a sign."""

    def __init__(self, data: str) -> None:
        """`data` is the input. No text is like an empty one."""
        self._pairs = _pairs(data)
        self.is_one_line = "\n" not in data

    def share(self, text: str) -> float:
        """How much of the text is written as something in the input is."""
        return _share(_pairs(text), self._pairs)

    def coverage(self, text: str) -> float:
        """How much of the input is written as something in the text is. A fragment scores low."""
        return _share(self._pairs, _pairs(text))

    def best(self, texts: Iterable[str]) -> list[str]:
        """The texts that are written like the input, less those that are only a piece of one."""
        alike = {
            text: self.coverage(text)
            for text in texts
            if text and self.share(text) >= _MINIMUM_SHARE
        }
        least = max(alike.values(), default=0) - _COVERAGE_MARGIN
        return [text for text, coverage in alike.items() if coverage >= least]


def _pairs(text: str) -> Counter[tuple[str, str]]:
    signs = re.sub("[0-9]", "0", re.sub("[a-z]", "a", re.sub("[A-Z]", "A", text)))
    return Counter(pairwise(re.sub(r"(?s)(.)\1+", r"\1", f"\n{signs}\n")))


def _share(pairs: Counter[tuple[str, str]], others: Counter[tuple[str, str]]) -> float:
    return sum(count for pair, count in pairs.items() if pair in others) / max(pairs.total(), 1)
