"""What a comparison finds, and the pure rules by which two answers or two faults are judged."""

import re
from collections.abc import Sequence
from decimal import Decimal, InvalidOperation
from typing import Literal, NamedTuple

from aoc.compare.pieces.lines import tokens
from aoc.runner.job import Answer, Fault
from aoc.workspace.cases import Case
from aoc.workspace.days import Day

_NUMBER = re.compile(r"(?<!status )(?<!line )(?<!\d)\d{2,}")
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}(,\d{3})+")

WholeInput = Literal["agrees", "differs", "answered", "unfinished", "failed", "unwritten"]
"""What the user's own input showed. It is "answered" if there is no other solution to agree."""
Symptom = Literal["differs", "crashes", "hangs"]


class Trial(NamedTuple):
    """The answers that the two solutions gave for one text."""

    case: Case
    mine: Answer
    theirs: Answer | None = None
    """None if the other solution was not run."""
    own_seconds: float = 0.0
    their_seconds: float = 0.0
    """These times include all that it takes to make a call."""

    @property
    def seconds(self) -> float:
        """Return the slower solution's time."""
        return max(self.own_seconds, self.their_seconds)

    @property
    def their_text(self) -> str | None:
        """Return the other's answer, without thousands commas unless the day's has commas too."""
        text = text_of(self.theirs)
        if text and _THOUSANDS.fullmatch(text) and "," not in (self.mine.text or ""):
            return text.replace(",", "")
        return text

    @property
    def differs(self) -> bool:
        """Return whether both solutions gave an answer, and the answers differ."""
        mine = text_of(self.mine)
        theirs = self.their_text
        return mine is not None and theirs is not None and mine != theirs

    @property
    def direction(self) -> Literal["higher", "lower"] | None:
        """Return whether the day's answer is higher or lower, or None unless two numbers differ."""
        try:
            mine = Decimal(text_of(self.mine) or "")
            other = Decimal(self.their_text or "")
        except InvalidOperation:
            return None
        if not (mine.is_finite() and other.is_finite()) or mine == other:
            return None
        return "higher" if mine > other else "lower"

    @property
    def agrees(self) -> bool:
        """Return whether both solutions gave the same answer."""
        mine = text_of(self.mine)
        return mine is not None and mine == self.their_text

    @property
    def timed_out(self) -> bool:
        """Return whether either solution timed out."""
        return self.mine.timed_out or (self.theirs is not None and self.theirs.timed_out)

    @property
    def is_mine_right(self) -> bool:
        """Return whether the user's day gave the case's known answer."""
        expected = self.case.expected.get(self.mine.part)
        return expected is not None and expected.strip() == text_of(self.mine)


class Piece(NamedTuple):
    """A small input on which the day crashes, hangs or differs from the other solution."""

    symptom: Symptom
    text: str
    mine: Answer
    theirs: str | None = None
    """None if the other solution gave no answer, or if that is hidden."""
    is_hidden: bool = False
    """The other's answer would give away the one for the input."""
    example: int | None = None
    """Which example the text is, if it is no piece of the input."""
    is_whole: bool = False
    printed: Sequence[str] = ()
    """The first and the last lines that the user's day prints on it."""
    is_checked: bool = False
    """Whether the piece has been run again, to see that it always shows the same."""
    unstable: Day | None = None
    """The solution that gave something else when it was run again."""


class Finding(NamedTuple):
    """The result of comparing one part with one other solution, or of running it alone."""

    part: int
    other: Day | None
    whole: WholeInput = "unfinished"
    piece: Piece | None = None
    agreed: Sequence[int] = ()
    """The size of each piece on which they agreed."""
    obstacle: tuple[Day, Answer] | None = None
    """The solution that gave no answer for the whole input, and what it gave."""
    stopped_by: Literal["timeout", "interrupt"] | None = None
    guessed: Day | None = None
    """A solution whose answer was only guessed from its output."""
    ignores_text: bool = False
    """The other solution gave one answer for every text, so it must have an input of its own."""

    @property
    def is_agreement(self) -> bool:
        """Return whether the solutions agree on the input or, if the other is slow, on pieces."""
        if self.obstacle and self.is_other(self.obstacle[0]):
            return bool(self.agreed)
        return self.whole == "agrees"

    def is_other(self, day: Day) -> bool:
        """Return whether `day` is the other solution, and not the user's day."""
        return self.other is not None and self.other.path == day.path


def text_of(answer: Answer | None) -> str | None:
    """Return the answer's stripped text, or None if the call failed or gave no answer."""
    if answer is None or answer.fault or answer.text is None:
        return None
    return answer.text.strip()


def why_no_answer(answer: Answer) -> WholeInput:
    """Classify a call with no answer. "unfinished" means that a smaller text may still work."""
    if answer.fault is None:
        return "unwritten"
    return "unfinished" if answer.fault.kind in ("timeout", "exhausted") else "failed"


def without_message(answer: Answer) -> Answer:
    """Return a failed answer with its message hidden, since an `assert` may show the answer."""
    fault = answer.fault
    if fault is None or fault.kind == "load":
        return answer
    name = fault.cause.partition(": ")[0]
    place = f" at {fault.stack[-1].file}, line {fault.stack[-1].line}" if fault.stack else ""
    what = f"{name}{place}" if name and fault.stack else "It ended with an error"
    message = f"{what}. Its message is not shown, since that may have the answer for your input."
    return answer._replace(fault=fault._replace(message=message))


def without_numbers_of(secret: Answer, answer: Answer) -> Answer:
    """Return a failed answer, with the numbers of the `secret` failure masked in its message.

    A program with the input compiled in shows the same numbers for any text.
    """
    assert secret.fault and answer.fault
    hidden = set(_NUMBER.findall(secret.fault.cause))
    message = _NUMBER.sub(lambda n: "..." if n[0] in hidden else n[0], answer.fault.message)
    return answer._replace(fault=answer.fault._replace(message=message))


def is_same_outcome(one: Answer, other: Answer) -> bool:
    """Return whether two calls gave the same answer, or failed in the same way."""
    if one.fault and other.fault:
        return _signature(one.fault) == _signature(other.fault)
    return not (one.fault or other.fault) and text_of(one) == text_of(other)


def _signature(fault: Fault) -> object:
    """Return what identifies a fault: its exception, the words of its message, and its line."""
    name, _, message = fault.cause.partition(": ")
    if fault.kind in ("timeout", "exhausted"):  # These strike at any line of a loop.
        return fault.kind, name
    words = tokens(message)
    # A position or a count changes with the piece. Another missing key is another fault.
    if not (name == "KeyError" and len(words) == 1):
        words = ["0" if token.removeprefix("-")[:1].isdigit() else token for token in words]
    return name, set(words), fault.stack[:1], fault.stack[-1:]
