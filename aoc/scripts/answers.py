"""Which of the words that a script printed are its answers.

The best evidence is an answer that we know: the accepted one, or an example's. Next come the place
where an example's answer stood, and labels that agree. The last lines are only a guess.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from aoc.scripts.printed import (
    EXPECTATION,
    Printed,
    Section,
    is_number,
    unlabelled,
    value_in,
    values_in,
    words,
)
from aoc.scripts.slots import (
    LINES_OF_A_TRACE,
    Sighting,
    WordSlot,
    WordSlots,
    rivals_of,
    series_of,
)

_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}(?:[,_]\d{3})+")
_TIMESTAMP = re.compile(r"(?:\d{4}-\d\d-\d\d[ T])?\d\d:\d\d:\d\d(?:[.,]\d+)?")
_SHORT_ANSWER = 3
_MOST_NUMBERS_BEFORE = 3
"""A word with more numbers before it is in a list, where another text would put it elsewhere."""


class Found(NamedTuple):
    """A part's answer, and whether it is only a guess."""

    text: str
    is_guess: bool = False


class Reading(NamedTuple):
    """The output of one run, and what is known about it."""

    streams: Sequence[Printed]
    """Standard output, and then standard error."""
    parts: Sequence[int]
    """The parts that the puzzle has."""
    expected: Mapping[int, str] = {}
    slots: Mapping[int, WordSlots] = {}
    own_part: int | None = None
    """The part that the file is for. It may print the other too, but that is never guessed."""
    samples: Mapping[int, str] = {}
    """Each part's known answer for some other text."""
    is_guessed: bool = False
    """Whether the expected answers are only our guess from the puzzle's page."""

    def answers(self) -> dict[int, Found]:
        """The answer of each part that has one."""
        found = {part: answer for part in self.parts if (answer := self._by_evidence(part))}
        guesses = self._guesses({part: answer.text for part, answer in found.items()})
        found = {part: Found(text, True) for part, text in guesses.items()} | found
        return {part: self._as_meant(part, answer) for part, answer in found.items()}

    def labelled(self) -> dict[int, Found]:
        """The answers that have a label, which are all that a crash leaves."""
        labels = ((part, self._by_label(part)) for part in self.parts)
        return {part: self._as_meant(part, found) for part, found in labels if found}

    def slots_of(self, part: int) -> WordSlots:
        """Where the part's known answer stands, unless a label gives it."""
        expected = self.expected[part].strip()
        if self._by_label(part) == Found(expected) or not self._was_printed(part, expected):
            return {}
        with_traces = self._replace(expected={})._slots(part)
        others = {text.strip() for text in self.expected.values()} - {expected}
        sightings = {}
        for slot, word in self._slots(part).items():
            if expected in (word, _without_separators(word)):
                series = series_of(slot, with_traces)
                earlier = len(series) - 1 - slot.from_end
                later = set(map(_without_separators, series[earlier + 1 :]))
                ends_a_series = earlier > 0 and later <= others
                last = self._last_value(self.streams[slot.stream], part, but_for=others)
                may_be_a_step = self.is_guessed and last != expected
                rivals = rivals_of(word, set(with_traces.values()) - others)
                sightings[slot] = Sighting(word, len(series), ends_a_series, may_be_a_step, rivals)
        return sightings

    def _last_value(self, stream: Printed, part: int, but_for: set[str]) -> str | None:
        said = (value for line in self._open_lines(stream, part) for value in values_in(line))
        values = [value for value in map(_without_separators, said) if value not in but_for]
        return values[-1] if values else None

    def _as_meant(self, part: int, found: Found) -> Found:
        """235,601 may be a number or a place, which another answer to the part shows."""
        plain = _without_separators(found.text)
        sample = self.expected.get(part) or self.samples.get(part)
        if plain == found.text or "," in (sample or ""):
            return found
        if sample or "_" in found.text:
            return found._replace(text=plain)
        return Found(plain if found.text.count(",") > 1 else found.text, True)

    def _by_evidence(self, part: int) -> Found | None:
        label = self._by_label(part)
        if part in self.expected:
            expected = self.expected[part].strip()
            return Found(expected) if self._was_printed(part, expected) else label
        slot = self._by_slot(part)
        if slot and label and slot.text != label.text and self._plain_label(part):
            return slot._replace(is_guess=True)
        return slot or label

    def _was_printed(self, part: int, expected: str) -> bool:
        """Whether the known answer stands where it cannot well be by chance."""
        sections = [section for stream in self.streams for section in stream.sections(part)]
        lines = [line for section in sections for line in section.lines()]
        is_short = len(expected) <= _SHORT_ANSWER
        if is_short and (plain := self._plain_label(part)):
            lines = [plain.text, *list(plain.below)[:1]]
        else:
            lines += [line for stream in self.streams for line in self._answer_lines(stream, part)]
        if not (is_short or sections):
            lines += [stream.mention_of(expected) for stream in self.streams]
        said = [word for line in lines for word in words(EXPECTATION.sub("", line))]
        return expected in [*said, *map(_without_separators, said)] or self._is_drawn(expected)

    def _plain_label(self, part: int) -> Section | None:
        """A label such as "Part 1: 12", which no other of its part disagrees with."""
        for stream in self.streams:
            if value := stream.labelled_value(part):
                section = stream.sections(part)[-1]
                return section if value.is_sure and section.is_strong and section.is_bare else None
        return None

    def _is_drawn(self, expected: str) -> bool:
        picture = "\n".join(line.rstrip() for line in expected.split("\n"))
        return "\n" in picture and any(picture in "\n".join(s.last_lines()) for s in self.streams)

    def _by_label(self, part: int) -> Found | None:
        output, log = self.streams
        if value := output.labelled_value(part):
            return Found(value.text, not value.is_sure)
        if value := log.labelled_value(part):
            # A log line such as "part 1: 200 rows" may only announce an answer that is printed.
            may_announce = not self._plain_label(part) and any(map(value_in, output.last_lines()))
            return Found(value.text, may_announce or not value.is_sure)
        return None

    def _by_slot(self, part: int) -> Found | None:
        here = self._slots(part)
        known = self.slots.get(part, {})
        given = {here[slot]: slot for slot in known if slot in here}
        # A word that has not changed with the text is most likely the script's own sample.
        fresh = [word for word, slot in given.items() if word != known[slot].word] or list(given)
        if not fresh:
            return None
        if len(fresh) == 2 and known.keys() == self.slots.get(3 - part, known).keys():
            return Found(fresh[part - 1], True)  # The example had one answer for both parts.
        slot = given[fresh[-1]]
        rivals = rivals_of(fresh[-1], here.values())
        is_same_place = known[slot].holds_for(len(series_of(slot, here)), rivals)
        return Found(fresh[-1], len(fresh) > 1 or not is_same_place)

    def _slots(self, part: int) -> dict[WordSlot, str]:
        """Each word near the end, in the order of printing."""
        found: dict[WordSlot, str] = {}
        for number, stream in enumerate(self.streams):
            for line in reversed(self._answer_lines(stream, part)):
                said = words(_TIMESTAMP.sub(" ", line))
                shape = ["#" if is_number(word) else word for word in said]
                for at, word in reversed(list(enumerate(said))):
                    if shape[:at].count("#") > _MOST_NUMBERS_BEFORE:
                        continue
                    slot = WordSlot(number, tuple(shape[:at]), is_number(word), 0)
                    while slot in found:
                        slot = slot._replace(from_end=slot.from_end + 1)
                    found[slot] = word
        return dict(reversed(found.items()))

    def _answer_lines(self, stream: Printed, part: int) -> list[str]:
        """A short answer is soon met by chance in a trace, so it is not sought there."""
        lines = self._open_lines(stream, part)
        if part not in self.expected or len(self.expected[part].strip()) > _SHORT_ANSWER:
            return lines
        lengths = Counter(len(words(line)) for line in lines)
        earlier = [line for line in lines[:-2] if lengths[len(words(line))] < LINES_OF_A_TRACE]
        return earlier + lines[-2:]

    def _open_lines(self, stream: Printed, part: int) -> list[str]:
        """The last lines, less what a label gives to the other part."""
        other: int | None = 3 - part
        # A label that was copied from the other part gives two values, and so binds neither.
        is_copied = len({section.value() for section in stream.sections(3 - part)}) > 1
        if part == self.own_part or is_copied or not stream.counts_parts_with("part"):
            other = None
        return [unlabelled(line, other) for line in stream.last_lines()]

    def _guesses(self, sure: Mapping[int, str]) -> dict[int, str]:
        """The last values, for the parts that have no answer yet."""
        wanted = [part for part in self.parts if part not in sure and self.own_part in (None, part)]
        if not wanted or (not self.own_part and any(s.has_labels for s in self.streams)):
            return {}
        for stream in self.streams:
            lines = [line for line in self._open_lines(stream, wanted[0]) if value_in(line)]
            values = [value.text for line in lines if (value := value_in(line))]
            if len(lines) == 1 and len(values_in(lines[0])) == 2 and not self.own_part:
                values = values_in(lines[0])
            for part, text in sure.items():  # Part 1 is printed before part 2.
                if text in values and not self.own_part:
                    at = len(values) - 1 - values[::-1].index(text)
                    values = values[at + 1 :] if part == 1 else values[:at]
            if lines:
                return dict(zip(wanted, values[-len(wanted) :], strict=False))
        return {}


def _without_separators(word: str) -> str:
    return re.sub("[,_]", "", word) if _THOUSANDS.fullmatch(word) else word
