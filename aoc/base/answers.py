"""Converting a part's return value to text, and checking that it can be submitted."""

import re
from numbers import Integral, Number
from typing import Any

# The str() of a value that cannot be an answer. Joined numbers, such as 6,1, are answers.
_PRINTED_VALUE = re.compile(
    r"None|True|False|[-+]?(?:inf|nan|Infinity|NaN)"
    r"|[-+]?(?:\d+\.\d*|\.\d+)(?:[eE][-+]?\d+)?|[-+]?\d+[eE][-+]\d+"
    r"|(?:[\w.]*\(.*\)|\[.*\]|\{.*\}|<\w.*>|b'.*')"
)


def answer_text(value: Any) -> str:
    """Return the value as text to submit. A whole number of any type becomes its digits."""
    value = _unwrapped(value)
    return str(int(value)) if _is_whole(value) else str(value).strip("\n")


def why_unfit(value: Any) -> str | None:
    """Return the reason that the value cannot be an answer, or None if it could be right."""
    value = _unwrapped(value)
    if _is_whole(value):
        return None
    if isinstance(value, Number) and not isinstance(value, bool):
        return f"{value} is not an exact integer"
    if not isinstance(value, str):
        return f"a value of type {type(value).__name__} is not an answer: return an int or a str"
    text = value.strip()
    if not text:
        return "the answer is empty"
    if "\n" in text:
        return "the answer has several lines, and they do not spell known letters"
    if not (text.isprintable() and text.isascii()):
        return "the answer has unprintable or non-ASCII characters"
    if _PRINTED_VALUE.fullmatch(text):
        return f"{text} is not an answer: the site takes integers and words"
    return None


def _unwrapped(value: Any) -> Any:
    """Extract the number from a one-element array, or from a complex with no imaginary part."""
    if hasattr(value, "flat") and getattr(value, "size", None) == 1:
        value = value.flat[0]  # Not `item()`, which would hide how coarse a float32 is.
    if isinstance(value, Number) and not (isinstance(value, bool) or _is_imaginary(value)):
        value = getattr(value, "real", value)
    return value


def _is_imaginary(number: object) -> bool:
    return bool(getattr(number, "imag", 0))


def _is_whole(value: Any) -> bool:
    """Return whether the value is a number, other than a bool, that is an exact integer."""
    if isinstance(value, bool) or not isinstance(value, Number) or _is_imaginary(value):
        return False
    if isinstance(value, Integral):
        return True
    size = abs(value)  # type: ignore[arg-type, var-annotated]
    # Where adding one is lost to rounding, the float may itself be a rounded integer.
    return bool(size + 1 - size == 1 and size % 1 == 0)
