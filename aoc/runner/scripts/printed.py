"""What a script printed: its last lines, and what follows each label that names a part."""

import re
from collections import deque
from itertools import groupby
from typing import NamedTuple

from aoc.runner.drawn_letters import letters_in
from aoc.runner.scripts.names import is_about_a_sample

NEAR_THE_END = 20
"""How many of the last lines may hold an answer that has no label."""
_LONGEST_LINE = 1000
_TALLEST_PICTURE = 12

_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_LABEL = re.compile(
    r"(?<![a-z\d])(?:(?P<strong>part)|pt|p|star|answer|ans|solution|result|puzzle|task)"
    r"(?:[ _#.-]*(?P<digit>[12])|[ _-]*(?P<name>one|two|(?<=[t _-])[ab]))(?![a-z\d]|[.,]\d)",
    re.IGNORECASE,
)
_WORD = re.compile(r"""[^\s()\[\]{}<>"'|;:=]+(?:(?<![a-zA-Z])=[\d=-]*)*""")
_TIMING = re.compile(
    r"(?:\d[\d.e-]*\s*[mnuµμ]?s|\d*\.\d[\d.e-]*\s*[a-z]*sec\w*|\d+:\d\d:[\d.,]+"
    r"|(?:took|time|elapsed|\bin)\W+[\d.]+\s*[a-z]*sec\w*)\b",
    re.IGNORECASE,
)
_FILLER = {"answer", "final", "for", "is", "result", "solution", "the", "time", "took", "in"}


class Value(NamedTuple):
    """A word that may be an answer. It `is_sure` if nothing else in its text could be."""

    text: str
    is_sure: bool


class Section(NamedTuple):
    """A label, the rest of its line, and the last lines before the next label."""

    part: int
    is_strong: bool
    """The label has the word "part". A `p1` may as well be a player, in a line of debugging."""
    is_sample: bool
    text: str
    below: deque[str]

    def lines(self) -> list[str]:
        """Where its answer may stand."""
        return [self.text] if value_in(self.text) else [self.text, *_spelled(list(self.below))]

    def value(self) -> Value | None:
        """The answer that it gives."""
        if value := value_in(self.text):
            has_sign = re.match(r"[^:=>]*[:=>]|.*\bis\b|\s*-\s|[\])]", self.text)
            is_word_of_label = not (has_sign or is_number(value.text) or value.text.isupper())
            return None if is_word_of_label else value
        if _TIMING.search(self.text):
            return None
        lines = _spelled(list(self.below))
        drawn = [line for line in lines if _is_drawn(line) and not words(line)]
        drawn = [line for line in drawn if not _is_rule(line)]
        if len(drawn) > 1:
            return Value("\n".join(drawn), True)
        values = list(filter(None, map(value_in, lines)))
        return Value(values[-1].text, len(values) == 1 and values[0].is_sure) if values else None


class Printed:
    """One stream of a script. It keeps only a few lines, however many are printed."""

    def __init__(self) -> None:
        self._recent: deque[str] = deque(maxlen=NEAR_THE_END + 2 * _TALLEST_PICTURE)
        self._sections: dict[int, deque[Section]] = {1: deque(maxlen=8), 2: deque(maxlen=8)}
        self._below: deque[str] = deque(maxlen=0)

    def add(self, printed: str) -> None:
        """Take the next line."""
        if len(printed) > _LONGEST_LINE:
            printed = f"{printed[: _LONGEST_LINE // 2]}…{printed[-_LONGEST_LINE // 2 :]}"
        if not (line := _COLOUR.sub("", printed).rstrip()):
            return
        self._recent.append(line)
        if not _LABEL.search(line):
            self._below.append(line)
            return
        for label, text in _split_at_labels(line)[1:]:
            assert label
            self._below = deque(maxlen=_TALLEST_PICTURE + 2)
            part = _part_of(label)
            is_strong = bool(label["strong"])
            section = Section(part, is_strong, is_about_a_sample(line), text, self._below)
            self._sections[part].append(section)

    def last_lines(self) -> list[str]:
        """The lines near the end, with drawn letters as those letters."""
        return _spelled(list(self._recent))[-NEAR_THE_END:]

    def section(self, part: int) -> Section | None:
        """The last label of that part that gives a value. A sample's own answer is passed over."""
        ranked = [
            ((section.is_strong, not section.is_sample, value.is_sure, number), section)
            for number, section in enumerate(self._sections[part])
            if (value := section.value())
        ]
        return max(ranked)[1] if ranked else None

    @property
    def has_labels(self) -> bool:
        """Whether either part has a label with a value."""
        return bool(self.section(1) or self.section(2))


def words(text: str) -> list[str]:
    """The words of a text, without their punctuation. A whole float counts as its integer."""
    found = (word.strip(".,!?*#") for word in _WORD.findall(text))
    return [re.sub(r"^(-?\d+)\.0$", r"\1", word) for word in found if any(map(str.isalnum, word))]


def unlabelled(line: str, but_for: int | None) -> str:
    """The line without its labels, and without what they give for the part `but_for`."""
    pieces = _split_at_labels(line)
    return " ".join(
        text
        for label, text in pieces
        if not (label and label["strong"] and _part_of(label) == but_for)
    )


def is_number(word: str) -> bool:
    """Whether it starts as a number does. So do a coordinate, such as 6,1, and SNAFU."""
    return word.removeprefix("-")[:1].isdigit()


def values_in(text: str) -> list[str]:
    """The words that may be answers: its numbers, but for timings, or else a lone word."""
    rest = _TIMING.sub(" ", re.sub(r"(?i)\bday\W*\d+", "", text))
    said = [word for word in words(rest) if word.lower() not in _FILLER]
    if numbers := [word for word in said if is_number(word) and "." not in word]:
        return numbers
    is_announcement = rest.rstrip().endswith((":", "...")) or any(map(is_number, said))
    if is_announcement or (_TIMING.search(text) and not (len(said) == 1 and "(" in text)):
        return []
    return said[-1:] if len(said) == 1 or re.search(r"(?:[:=]|\bis)\s*\S+\s*$", rest) else []


def value_in(text: str) -> Value | None:
    """The likeliest answer in a text."""
    if not (values := values_in(text)):
        return None
    said = [word for word in words(_TIMING.sub(" ", text)) if word.lower() not in _FILLER]
    if said[0] == values[0] and re.search(rf"{re.escape(values[0])}\s*[,;(\[\t]\s*\D", text):
        return Value(values[0], True)  # A remark follows it, as in "42, after 7 steps".
    return Value(values[-1], len(values) == 1 and values[0] in (said[0], said[-1]))


def _split_at_labels(line: str) -> list[tuple[re.Match[str] | None, str]]:
    """The text before the first label, and then each label with the text up to the next."""
    pieces: list[tuple[re.Match[str] | None, str]] = []
    label = None
    start = 0
    for next_label in _LABEL.finditer(line):
        pieces.append((label, line[start : next_label.start()]))
        label = next_label
        start = label.end()
    pieces.append((label, line[start:]))
    return pieces


def _part_of(label: re.Match[str]) -> int:
    return 1 if (label["digit"] or label["name"].lower()) in ("1", "a", "one") else 2


def _is_drawn(line: str) -> bool:
    return len(set(line) - {" "}) <= 2 and not any(map(str.isalnum, set(line) - set("01oOxX")))


def _is_rule(line: str) -> bool:
    return set(line.strip()) <= set("-=_─")


def _spelled(lines: list[str]) -> list[str]:
    """The lines, with each picture of letters replaced by those letters."""
    result = []
    for is_picture, group in groupby(lines, _is_drawn):
        block = list(group)
        letters = is_picture and len(block) > 5 and letters_in("\n".join(block))
        result += [letters] if letters else block
    return result
