"""Picks a script's answers from the words that it printed.

The output is read first, with no knowledge of the right answers. Only a label with one value gives
a sure answer. Anything else is a candidate, which a known answer may then confirm or replace.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from aoc.scripts.printed import Printed, is_number, value_in, values_in, without_labels, words

_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}(?:[,_]\d{3})+")
_TIMESTAMP = re.compile(r"(?:\d{4}-\d\d-\d\d[ T])?\d\d:\d\d:\d\d(?:[.,]\d+)?")


class WordPlace(NamedTuple):
    """The position of a word, described so that it also fits the output for another text."""

    before: tuple[str, ...]
    """The words before it in its line, with "#" for each number."""
    is_number: bool
    from_end: int
    """How many later lines start in the same way."""


class Found(NamedTuple):
    """A part's answer, with the line of output in which it was found."""

    text: str
    line: str
    is_guess: bool
    place: WordPlace | None = None
    """Where the answer stood, if it is a known answer that has no label."""


class Reading(NamedTuple):
    """The output of one run, from which the answers are read."""

    streams: Sequence[Printed]
    """The script's stdout, and then its stderr."""
    parts: Sequence[int]
    own_part: int | None = None
    """The part that the file is for. It may label the other too, but that is never guessed."""
    earlier: Mapping[int, Found] = {}
    """Each part's known answer for some other text, as it was found then."""

    def labelled(self) -> dict[int, Found]:
        """Return the answers that follow a label such as "Part 1:", by part."""
        found = {}
        for stream in reversed(self.streams):
            for part in self.parts:
                if label := stream.labelled_value(part):
                    value, line = label
                    found[part] = Found(value.text, line, is_guess=not value.is_sure)
        return found

    def answers(
        self, known: Mapping[int, str] = {}, *, is_accepted: bool = False, has_ended: bool = True
    ) -> dict[int, Found]:
        """Return each part's answer. If the script has not ended, only labelled answers count."""
        labelled = self.labelled()
        picked = self._candidates(labelled) if has_ended else labelled
        found = {}
        for part in self.parts:
            earlier_text = self.earlier[part].text if part in self.earlier else None
            pick = picked.get(part)
            answer = pick and _without_thousands(pick, known.get(part, earlier_text))
            # An example's answers are short, so a part that is not written may print one by chance.
            may_have_part = has_ended and (is_accepted or self._may_have(part, labelled))
            if part in known and not (answer and not answer.is_guess):
                answer = self._compared(part, answer, known[part].strip(), may_have_part)
            if answer:
                found[part] = answer
        # A word that is known or placed as one part's answer is not guessed for the other.
        settled = {p: one.text for p, one in found.items() if one.place or one.text == known.get(p)}
        for part in found.keys() - settled.keys() - labelled.keys():
            if found[part].text in settled.values():
                del found[part]
        return found

    def _may_have(self, part: int, labelled: Mapping[int, Found]) -> bool:
        """Return whether the script may solve the part. Labelling only the other rules that out."""
        if part in labelled:
            return True
        return part == self.own_part if self.own_part else not labelled

    def _candidates(self, labelled: Mapping[int, Found]) -> dict[int, Found]:
        """Return the sure answers, and the likeliest word for each other part."""
        unlabelled = [p for p in self.parts if p not in labelled and self._may_have(p, labelled)]
        found = dict(zip(unlabelled, self._last_values(len(unlabelled)), strict=False))
        found |= labelled
        places = {word.place: word for word in self._words()} if self.earlier else {}
        for part, earlier_answer in self.earlier.items():
            is_sure = part in labelled and not labelled[part].is_guess
            if earlier_answer.place in places and self._may_have(part, labelled) and not is_sure:
                found[part] = places[earlier_answer.place]
        return found

    def _last_values(self, count: int) -> list[Found]:
        """Return up to `count` values from the last lines, from stdout if that has any."""
        for stream in self.streams:
            lines = [line for line in stream.last_lines() if value_in(without_labels(line))]
            if len(lines) == 1 and len(values := values_in(without_labels(lines[0]))) == count:
                return [Found(text, lines[0], is_guess=True) for text in values]
            if lines and count:
                pairs = ((value_in(without_labels(line)), line) for line in lines[-count:])
                return [Found(value.text, line, is_guess=True) for value, line in pairs if value]
        return []

    def _compared(
        self, part: int, candidate: Found | None, known: str, may_have_part: bool
    ) -> Found | None:
        """Return the known answer if the output has it, or else the candidate.

        A known answer that stands anywhere but in the candidate's place is marked as a guess.
        """
        words_found = [word for word in self._words(part) if known in _spellings(word.text)]
        if candidate and candidate.text == known:
            places = [word.place for word in words_found if word.line == candidate.line]
            place = places[0] if len(places) == 1 else None
            return Found(known, candidate.line, is_guess=False, place=place)
        if words_found and may_have_part:
            return words_found[0]._replace(text=known)
        picture = "\n".join(line.rstrip() for line in known.split("\n"))
        if "\n" in picture and any(picture in "\n".join(s.last_lines()) for s in self.streams):
            return Found(known, picture, is_guess=True)
        return candidate

    def _words(self, part: int | None = None) -> Iterator[Found]:
        """Yield the words of the last lines and then of the part's labelled lines, last first."""
        places = set()
        for stream in self.streams:
            labels = stream.lines_of(part) if part else []
            for line in reversed(labels + stream.last_lines()):
                line_words = words(without_labels(_TIMESTAMP.sub(" ", line)))
                masked = ["#" if is_number(word) else word for word in line_words]
                for index, word in reversed(list(enumerate(line_words))):
                    place = WordPlace(tuple(masked[:index]), is_number(word), from_end=0)
                    while place in places:
                        place = place._replace(from_end=place.from_end + 1)
                    places.add(place)
                    yield Found(word, line, is_guess=True, place=place)


def _spellings(word: str) -> tuple[str, str]:
    return word, re.sub("[,_]", "", word) if _THOUSANDS.fullmatch(word) else word


def _without_thousands(found: Found, other_answer: str | None) -> Found:
    """Remove the thousands separators from an answer.

    235,601 may also be a coordinate. `other_answer`, for the same part, settles that.
    """
    _, plain = _spellings(found.text)
    if plain == found.text or "," in (other_answer or ""):
        return found
    if other_answer or "_" in found.text:
        return found._replace(text=plain)
    return found._replace(text=plain if found.text.count(",") > 1 else found.text, is_guess=True)
