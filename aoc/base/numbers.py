"""Helpers for single numbers, shared by positions, points and searches."""

from typing import Any


def as_python_number(number: Any) -> Any:
    """Convert a NumPy scalar to a Python number, which cannot overflow. Reject a string."""
    if isinstance(number, str):
        raise TypeError(f"{number!r} is text, not a number: convert it with int, or use ints")
    return number.item() if getattr(number, "ndim", None) == 0 else number


def sign_of(number: float) -> int:
    """Return -1 for a negative number, 1 for a positive one, and otherwise 0."""
    if number > 0:
        return 1
    return -1 if number < 0 else 0
