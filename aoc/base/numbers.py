"""Single numbers, as positions, points and searches need them."""

from typing import Any


def as_python_number(number: Any) -> Any:
    """A NumPy number as Python's, which cannot overflow. Text is refused."""
    if isinstance(number, str):
        raise TypeError(f"{number!r} is text, not a number: convert it with int, or use ints")
    return number.item() if getattr(number, "ndim", None) == 0 else number


def sign_of(number: float) -> int:
    """-1, 0 or 1."""
    if number > 0:
        return 1
    return -1 if number < 0 else 0
