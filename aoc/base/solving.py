"""What a day's own code can learn about the run that it is in."""

import os
from typing import Any, Literal

Source = Literal["example", "input", "file"]
"""Where a text comes from. "input" is the user's own, and "file" is any other."""

_VARIABLE = "AOC_CALL"
"""Set to SOURCE:FOLDER in a day's process. Unlike a global, it reaches the day's children."""


def set_call(source: Source, folder: str) -> None:
    """Mark this process as a day's. The folder is "" while packages are imported ahead."""
    os.environ[_VARIABLE] = f"{source}:{folder}"


def folder_of_call() -> str | None:
    """The folder that `set_call` was given, or None outside a day."""
    if not is_in_a_day():
        return None
    return os.environ[_VARIABLE].partition(":")[2]


def is_in_a_day() -> bool:
    """Whether this process belongs to a day that aoc runs."""
    return _VARIABLE in os.environ


def debug(*values: object, **options: Any) -> None:
    """Like `print`, but silent while a day solves anything other than an example."""
    call = os.environ.get(_VARIABLE)
    if call is None or call.startswith("example:"):
        print(*values, **options)
