"""Parses a script's output into its last lines, and the values that follow a part's label."""

import re
from collections import defaultdict, deque
from itertools import groupby
from typing import NamedTuple

from aoc.runner.drawn_letters import letters_in
from aoc.scripts.names import is_about_a_sample

_NEAR_THE_END = 20
"""How many of the last lines may hold an answer that has no label."""
_LONGEST_LINE = 1000
_TALLEST_PICTURE = 12

_LABEL = re.compile(
    r"(?<![a-z\d])(?P<word>part|pt|p|star|answer|ans|solution|result|puzzle|task)"
    r"(?:[ _#.-]*(?P<digit>[12]|[03](?=\s*[-:=>)\]]|\s+is\b))"
    r"|[ _-]*(?P<name>one|two|(?<=[t _-])[ab]))(?![a-z\d]|[.,]\d)",
    re.IGNORECASE,
)
"""A label with 0 or 3 names no part, but shows that the labels beside it may not either."""
_BOTH_PARTS = re.compile(
    r"(?:part|pt|p)[ _]?1\s*(?:[,&/+]|and)\s*(?:(?:part|pt|p)[ _]?)?2\s*[:=]", re.I
)
_WORD = re.compile(r"""[^\s()\[\]{}<>"'|;:=/]+(?:(?<![a-zA-Z])=[\d=-]*)*""")
_TIMING = re.compile(
    r"(?:\d[\d.e-]*\s*[mnuµμ]?s|\d*\.\d[\d.e-]*\s*[a-z]*sec\w*|\d+:\d\d:[\d.,]+"
    r"|(?:took|time|elapsed|\bin)\W+[\d.]+\s*[a-z]*sec\w*)\b",
    re.IGNORECASE,
)
_NAMES_A_TIME = re.compile(
    r"[^:=]*\b(?:run ?time|duration|elapsed|took|timing|[mnuµμ]s)\b"
    r"|\W*(?:(?:exec\w*|run\w*|solve|solution|total|cpu)\W)?time\W*(?:\(\w+\)\W*)?[\d.]+\W*$",
    re.IGNORECASE,
)
"""What follows a label, as in "Part 1 time (ms): 12". A puzzle may ask for a "least time"."""
_EXPECTATION = re.compile(r"\b(?:expect\w*|should be|want\w*)\W+\S+", re.IGNORECASE)
"""A script that says what its answer should be has not given that answer."""
_FILLER = {"answer", "final", "for", "is", "result", "solution", "the", "time", "took", "in"}
_FILLER |= {"none"}  # A part that is not written yet returns that.


class Value(NamedTuple):
    """A word that may be an answer. It `is_sure` if nothing else in its text could be."""

    text: str
    is_sure: bool


class Section(NamedTuple):
    """A label, the rest of its line, and the last lines before the next label."""

    word: str
    line: str
    text: str
    below: deque[str]

    @property
    def weight(self) -> tuple[bool, bool]:
        """Return a key that prefers a label with the word "part", and then one not for a sample."""
        return self.word == "part", not is_about_a_sample(self.line)

    def value(self) -> Value | None:
        """Return the answer that follows the label, on its line or below, or None."""
        if _NAMES_A_TIME.match(_TIMING.sub(" ", self.text)) and not re.match(r"\s*[:=]", self.text):
            return None
        lines = _with_letters_read(list(self.below))
        if value := value_in(self.text):
            has_separator = re.match(r"[^:=>]*[:=>]|.*\bis\b|\s*-\s|[\])]", self.text)
            if not (has_separator or is_number(value.text) or value.text.isupper()):
                return None  # The word belongs to the label, as in "Part 1 done".
            # With more values below it, "Part 1: 2 digits" is a heading, and `p1` may be a player.
            is_plain = self.word != "p" and len(_content_words(self.text)) == 1
            may_be_self_test = _EXPECTATION.search(self.text)
            if may_be_self_test or (not is_plain and any(map(value_in, lines))):
                return value._replace(is_sure=False)
            return value
        if _TIMING.search(self.text):
            return None
        drawn = [line for line in lines if _is_drawn(line) and not words(line)]
        drawn = [line for line in drawn if not _is_rule(line)]
        if len(drawn) > 1:
            return Value("\n".join(drawn), is_sure=True)
        values = list(filter(None, map(value_in, lines)))
        return Value(values[-1].text, len(values) == 1 and values[0].is_sure) if values else None


class Printed:
    """One output stream of a script. Only a few lines are kept, however many are printed."""

    def __init__(self) -> None:
        self._recent: deque[str] = deque(maxlen=_NEAR_THE_END + 2 * _TALLEST_PICTURE)
        self._sections: dict[int, deque[Section]] = {1: deque(maxlen=8), 2: deque(maxlen=8)}
        self._numbers: defaultdict[str, set[int]] = defaultdict(set)
        """For each word of a label, the numbers that have followed it."""
        self._below: deque[str] = deque(maxlen=0)

    def add(self, line: str) -> None:
        """Record a line with no colour codes or line end, and start a section at each label."""
        if not line:
            return
        if len(line) > _LONGEST_LINE:
            line = f"{line[: _LONGEST_LINE // 2]}…{line[-_LONGEST_LINE // 2 :]}"
        self._recent.append(line)
        if len(fragments := _split_at_labels(line)) == 1:
            self._below.append(fragments[0][1])
            return
        for number, (label, text) in enumerate(fragments[1:]):
            assert label
            part = _part_of(label)
            word = label["word"].lower()
            self._numbers[word].add(part)
            if word == "part" or not number:  # What follows "p1=3 p2=4" puts both in doubt.
                self._below = deque(maxlen=_TALLEST_PICTURE + 2)
            if part in self._sections:
                self._sections[part].append(Section(word, line, text, self._below))

    def _counts_parts_with(self, word: str) -> bool:
        """Return whether labels with this word number the parts, and not some other list."""
        numbers = self._numbers[word]
        if word == "part":  # Some call their parsing part 0, or an extra challenge part 3.
            return 0 not in numbers or 2 in numbers
        return numbers <= {1, 2}

    def last_lines(self) -> list[str]:
        """Return the last lines, with each picture of letters replaced by its letters."""
        return _with_letters_read(list(self._recent))[-_NEAR_THE_END:]

    def lines_of(self, part: int) -> list[str]:
        """Return the lines that have the part's label, however early they were printed."""
        return [section.line for section, _ in self._labels(part)]

    def labelled_value(self, part: int) -> tuple[Value, str] | None:
        """Return the value and line of the part's last label, as unsure if its labels disagree."""
        if not (labels := self._labels(part)):
            return None
        section, last = next((pair for pair in reversed(labels) if pair[1].is_sure), labels[-1])
        is_sure = last.is_sure and all(value.text == last.text for _, value in labels)
        lines = [line for line in _with_letters_read(list(section.below)) if last.text in line]
        line = section.line if last.text in section.line or not lines else lines[-1]
        return Value(last.text, is_sure), line

    def _labels(self, part: int) -> list[tuple[Section, Value]]:
        valued = [
            (section, value)
            for section in self._sections[part]
            if self._counts_parts_with(section.word) and (value := section.value())
        ]
        best = max((section.weight for section, _ in valued), default=None)
        return [(section, value) for section, value in valued if section.weight == best]


def words(text: str) -> list[str]:
    """Split a text into words without punctuation. A float such as 12.0 becomes 12."""
    found = (word.strip(".,!?*#") for word in _WORD.findall(text))
    return [re.sub(r"^(-?\d+)\.0$", r"\1", word) for word in found if any(map(str.isalnum, word))]


def without_labels(line: str) -> str:
    """Return the line without its labels, and without any phrase such as "expected 42"."""
    return _EXPECTATION.sub("", " ".join(text for _, text in _split_at_labels(line)))


def is_number(word: str) -> bool:
    """Return whether a word starts like a number, as the coordinate 6,1 and SNAFU also do."""
    return word.removeprefix("-")[:1].isdigit()


def values_in(text: str) -> list[str]:
    """Return a text's possible answers: its numbers other than timings, or else a lone word."""
    rest = _TIMING.sub(" ", re.sub(r"(?i)\bday\W*\d+", "", _EXPECTATION.sub("", text)))
    content = [word for word in words(rest) if word.lower() not in _FILLER]
    if numbers := [word for word in content if is_number(word) and "." not in word]:
        return numbers
    is_announcement = rest.rstrip().endswith((":", "...")) or any(map(is_number, content))
    if is_announcement or (_TIMING.search(text) and not (len(content) == 1 and "(" in text)):
        return []
    return content[-1:] if len(content) == 1 or re.search(r"(?:[:=]|\bis)\s*\S+\s*$", rest) else []


def value_in(text: str) -> Value | None:
    """Return the likeliest answer in a text, or None."""
    if not (values := values_in(text)):
        return None
    content = _content_words(text)
    first = re.escape(values[0])
    if len(content) > 1 and re.search(rf"[(\[{{]\s*['\"]?{first}['\"]?\s*,", text):
        return Value(values[-1], is_sure=False)  # The values are a tuple or a list.
    if content[0] == values[0] and re.search(rf"{first}\s*[,;(\[\t]\s*[^\W\d]", text):
        # A remark follows the answer, as in "42, after 7 steps".
        return Value(values[0], is_sure=len(values) == 1)
    return Value(values[-1], is_sure=len(values) == 1)


def _content_words(text: str) -> list[str]:
    return [word for word in words(_TIMING.sub(" ", text)) if word.lower() not in _FILLER]


def _split_at_labels(line: str) -> list[tuple[re.Match[str] | None, str]]:
    """Return the text before the first label, then each label with the text up to the next."""
    fragments: list[tuple[re.Match[str] | None, str]] = []
    label = None
    start = 0
    for next_label in _LABEL.finditer(line):
        fragments.append((label, line[start : next_label.start()]))
        label = next_label
        start = label.end()
    fragments.append((label, line[start:]))
    # In "12 (part 1)" and in "part 1 & 2: 12 34", a label does not start its value.
    ends_in_label = label and not words(fragments[-1][1]) and ":" not in fragments[-1][1]
    if ends_in_label and any(map(is_number, values_in(fragments[0][1]))):
        return [(None, _LABEL.sub(" ", line))]
    return [(None, _BOTH_PARTS.sub(" ", line))] if _BOTH_PARTS.search(line) else fragments


def _part_of(label: re.Match[str]) -> int:
    if label["digit"]:
        return int(label["digit"])
    return 1 if label["name"].lower() in ("a", "one") else 2


def _is_drawn(line: str) -> bool:
    return len(set(line) - {" "}) <= 2 and not any(map(str.isalnum, set(line) - set("01oOxX")))


def _is_rule(line: str) -> bool:
    return set(line.strip()) <= set("-=_─")


def _with_letters_read(lines: list[str]) -> list[str]:
    """Return the lines, with each picture of letters replaced by its letters."""
    result = []
    for is_picture, group in groupby(lines, _is_drawn):
        block = list(group)
        letters = is_picture and len(block) > 5 and _letters_of(block)
        result += [letters] if letters else block
    return result


def _letters_of(picture: list[str]) -> str | None:
    """Return the letters in a picture whose pixels are one or two characters wide, or None."""
    for columns in slice(None), slice(0, None, 2), slice(1, None, 2):
        if letters := letters_in("\n".join(line[columns] for line in picture)):
            return letters
    return None
