"""Guesses from the words in a name. They are the last resort, where there is no evidence."""

import re
from pathlib import PurePath

_SAMPLE = {"demo", "eg", "ex", "example", "examples", "sample", "samples", "small", "test", "tests"}
_NO_INPUT = {"answer", "answers", "cookie", "expected", "log", "out", "output", "session"}
_INPUT = {"data", "in", "inp", "input", "inputs", "puzzle"}
_SUFFIXES = {"", ".csv", ".dat", ".data", ".in", ".input", ".txt"}
_PART_LIKE = re.compile(
    r"(?!test)(?:\w*?part_?(?P<after_part>[12ab]|one|two)(?:_\w+)?"
    r"|(?:solve|solution|run|get|day\d+)?_?"
    r"(?:(?:p|pt|star|solve|solution|task|puzzle|answer|problem)_?(?P<number>[12ab]|one|two)"
    r"|(?P<word>first|second|silver|gold)(?:_?(?:part|star|task|puzzle))?))",
    re.IGNORECASE,
)
_FIRST = {"1", "a", "one", "first", "silver"}


def part_named(function: str) -> int | None:
    """Return the part that a function's name refers to, such as 1 for `p1`, or None."""
    if not (found := _PART_LIKE.fullmatch(function)):
        return None
    return 1 if found[found.lastgroup or 0].lower() in _FIRST else 2


def is_about_a_sample(text: str) -> bool:
    """Return whether a path or a line of output mentions an example."""
    return not _SAMPLE.isdisjoint(_words(text)) or "testinput" in text.lower()


def may_be_input(name: str) -> bool:
    """Return whether a path could be the input: it names no example, log, cache or the like."""
    file = PurePath(name).name
    is_other = file.startswith(".") or "cache" in _words(file)  # A folder may cache downloads.
    return not (is_other or is_about_a_sample(name)) and _NO_INPUT.isdisjoint(_words(name))


def looks_like_input(name: str, day: int) -> bool:
    """Return whether a path could be the input, and has a word like "input" or the day's number."""
    words = {word.lstrip("0") for word in _words(name)}
    is_named = not words.isdisjoint({*_INPUT, str(day)})
    return is_named and may_be_input(name) and PurePath(name).suffix.lower() in _SUFFIXES


def _words(text: str) -> list[str]:
    return [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+", text)]
