"""Numbers from other libraries, as Python's own."""

from typing import Any


def as_python_number(number: Any) -> Any:
    """A NumPy number as Python's, which cannot overflow."""
    return number.item() if getattr(number, "ndim", None) == 0 else number
