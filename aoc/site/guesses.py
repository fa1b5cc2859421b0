"""Parsing the site's verdicts, and finding the answers that earlier guesses rule out."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

SiteVerdict = Literal["right", "too high", "too low", "wrong", "not judged", "unknown"]
JUDGED = "right", "too high", "too low", "wrong"
_NOT_JUDGED = "You gave an answer too recently", "You don't seem to be solving the right level"


class Guess(NamedTuple):
    """An answer that was sent, with the site's verdict."""

    part: int
    value: str
    verdict: SiteVerdict


def verdict_in(message: str) -> SiteVerdict:
    """Parse the verdict from the text of the site's reply."""
    folded = " ".join(message.split())
    if folded.startswith("That's the right answer"):
        return "right"
    if "That's not the right answer" not in folded:
        return "not judged" if folded.startswith(_NOT_JUDGED) else "unknown"
    if "too high" in folded:
        return "too high"
    if "too low" in folded:
        return "too low"
    return "wrong"


def wait_in(message: str) -> int:
    """Parse the cooldown from the site's reply, in seconds. Return 0 if it states none."""
    if left := re.search(r"(?:(\d+)m ?)?(?:(\d+)s )?left to wait", message):
        return 60 * int(left[1] or 0) + int(left[2] or 0)
    if wait := re.search(r"wait (one|\d+) minute", message):
        return 60 if wait[1] == "one" else 60 * int(wait[1])
    return 0


def known_bounds(guesses: Sequence[Guess], part: int) -> tuple[int | None, int | None]:
    """Return the part's highest guess that was too low, and its lowest that was too high."""

    def judged(verdict: SiteVerdict) -> list[int]:
        values = (_number(g.value) for g in guesses if (g.part, g.verdict) == (part, verdict))
        return [value for value in values if value is not None]

    return max(judged("too low"), default=None), min(judged("too high"), default=None)


def why_certainly_wrong(guesses: Sequence[Guess], part: int, answer: str) -> str | None:
    """Return the reason that earlier guesses rule out the answer, or None if they do not."""
    for guess in guesses:
        if (guess.part, guess.value) == (part, answer) and guess.verdict in JUDGED:
            return f"{answer} was already judged {guess.verdict}"
    low, high = known_bounds(guesses, part)
    number = _number(answer)
    if low is not None and (number is None or number <= low):
        return f"{low} was too low, so {answer} cannot be right"
    if high is not None and (number is None or number >= high):
        return f"{high} was too high, so {answer} cannot be right"
    return None


def _number(text: str) -> int | None:
    return int(text) if re.fullmatch(r"[-+]?[0-9]{1,4000}", text) else None
