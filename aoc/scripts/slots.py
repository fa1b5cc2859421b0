"""Where a known answer stood among a script's words, and whether that holds for another text."""

import re
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

LINES_OF_A_TRACE = 5
"""So many lines with one number of words were printed in a loop."""
_NATURAL = re.compile(r"[0-9]+")
_Side = Literal["above", "below"]


class WordSlot(NamedTuple):
    """Where a word stands, in a form that holds for the output on another text too."""

    stream: int
    before: tuple[str, ...]
    """The words before it in its line, with "#" for each number."""
    is_number: bool
    from_end: int
    """How many later lines start in the same way."""


class Sighting(NamedTuple):
    """A known answer, as it stood in a slot."""

    word: str
    series: int
    """How many lines started as its own did."""
    ends_a_series: bool
    """Whether some of those came before it, and none but the other part's answer after it."""
    may_be_a_step: bool
    """Whether we only guessed the answer, and the script went on to print some other value."""
    rivals: set[_Side]
    """On which sides of it the script printed numbers of about its size."""

    def holds_for(self, series: int, rivals: set[_Side]) -> bool:
        """Whether the slot has the answer in an output with that many such lines and rivals."""
        if self.may_be_a_step:
            return False
        if self.rivals and not rivals <= self.rivals:  # Its author reads off the least, say.
            return False
        return self.ends_a_series or self.series == series < LINES_OF_A_TRACE


WordSlots = Mapping[WordSlot, Sighting]
"""The places where an example's answer stood."""


def series_of(slot: WordSlot, slots: Mapping[WordSlot, str]) -> list[str]:
    """The word in that place of each line that starts in the same way, from the first."""
    return [word for one, word in slots.items() if one._replace(from_end=slot.from_end) == slot]


def rivals_of(word: str, printed: Iterable[str]) -> set[_Side]:
    """The sides of a number on which others were printed, within a tenth of it."""
    if not _NATURAL.fullmatch(word):
        return set()
    gaps = (int(other) - int(word) for other in printed if _NATURAL.fullmatch(other))
    return {"above" if gap > 0 else "below" for gap in gaps if 0 < 10 * abs(gap) <= int(word)}
