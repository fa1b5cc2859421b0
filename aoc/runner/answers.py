"""From a solver's value to text, and whether that text is fit to submit."""

import re
from numbers import Integral, Number
from typing import Any


def answer_text(value: Any) -> str:
    if _is_whole(value):
        return str(int(value))
    return str(value).strip("\n")


def why_no_answer(value: Any) -> str | None:
    """Why the site would certainly call the value wrong, or None if it could be right."""
    if _is_whole(value):
        return None
    if isinstance(value, Number) and not isinstance(value, bool):
        return f"{value} is not an exact integer"
    if not isinstance(value, str):
        return f"a value of type {type(value).__name__} is no answer: return an int or a str"
    text = value.strip()
    if not text:
        return "the answer is empty"
    if "\n" in text:
        return "the answer has several lines (aoc.grid.read_letters reads drawn letters)"
    if not text.isprintable():
        return "the answer has control characters in it"
    if text in ("None", "True", "False") or re.fullmatch(r"-?\d+\.\d+(e\+?\d+)?", text):
        return f"{text} is no answer: the site takes integers and words"
    return None


def _is_whole(value: Any) -> bool:
    if isinstance(value, bool | complex) or not isinstance(value, Number):
        return False
    if isinstance(value, Integral):
        return True
    size = abs(value)  # type: ignore[arg-type, var-annotated]
    # Where adding one is lost to rounding, the float may itself be a rounded integer.
    return bool(size + 1 - size == 1 and size % 1 == 0)
