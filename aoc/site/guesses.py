"""The site's verdicts, and what aocd's history of them rules out."""

import json
import re
from typing import Literal, NamedTuple

import aocd

from aoc.base.files import read_cache

Verdict = Literal["right", "too high", "too low", "wrong", "not judged"]


class Guess(NamedTuple):
    part: int
    value: str
    verdict: Verdict


def verdict_in(message: str) -> Verdict:
    folded = " ".join(message.split())
    if folded.startswith("That's the right answer"):
        return "right"
    if "That's not the right answer" not in folded:
        return "not judged"
    return "too high" if "too high" in folded else "too low" if "too low" in folded else "wrong"


def wait_in(message: str) -> int:
    """The seconds of waiting that a message states, or 0."""
    if left := re.search(r"(?:(\d+)m ?)?(?:(\d+)s )?left to wait", message):
        return 60 * int(left[1] or 0) + int(left[2] or 0)
    if wait := re.search(r"wait (one|\d+) minute", message):
        return 60 if wait[1] == "one" else 60 * int(wait[1])
    return 0


def read_guesses(puzzle: aocd.models.Puzzle) -> list[Guess]:
    text = read_cache(puzzle.submit_results_path, lambda text: _parse(text) is not None)
    return _parse(text or "[]") or []


def _parse(text: str) -> list[Guess] | None:
    if not isinstance(entries := json.loads(text), list):
        return None
    return [
        Guess({"a": 1, "b": 2}[entry["part"]], str(entry["value"]), verdict_in(entry["message"]))
        for entry in entries
    ]


def known_bounds(guesses: list[Guess], part: int) -> tuple[int | None, int | None]:
    """The highest guess that was too low, and the lowest that was too high."""

    def judged(verdict: Verdict) -> list[int]:
        values = (_number(g.value) for g in guesses if (g.part, g.verdict) == (part, verdict))
        return [value for value in values if value is not None]

    return max(judged("too low"), default=None), min(judged("too high"), default=None)


def why_certainly_wrong(guesses: list[Guess], part: int, answer: str) -> str | None:
    for guess in guesses:
        if (guess.part, guess.value) == (part, answer) and guess.verdict != "not judged":
            return f"{answer} was already judged {guess.verdict}"
    (low, high), number = known_bounds(guesses, part), _number(answer)
    if low is not None and (number is None or number <= low):
        return f"{low} was too low, so {answer} cannot be right"
    if high is not None and (number is None or number >= high):
        return f"{high} was too high, so {answer} cannot be right"
    return None


def _number(text: str) -> int | None:
    return int(text) if re.fullmatch(r"[-+]?[0-9]{1,4000}", text) else None
