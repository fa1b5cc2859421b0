"""The environment variable that tells a day's process which call it belongs to."""

import os
from typing import Any, Literal

Source = Literal["example", "input", "file"]
"""The origin of a text. "input" is the user's own, and "file" is any other."""

_VARIABLE = "AOC_CALL"
"""Set to SOURCE:FOLDER in a day's process. Unlike a global, it reaches the day's children."""


def set_call(source: Source, folder: str) -> None:
    """Mark this process as running a day. `folder` is "" while packages are being preloaded."""
    os.environ[_VARIABLE] = f"{source}:{folder}"


def folder_of_call() -> str | None:
    """Return the folder that was passed to `set_call`, or None if aoc is not running a day."""
    if not is_in_a_day():
        return None
    return os.environ[_VARIABLE].partition(":")[2]


def is_in_a_day() -> bool:
    """Return whether this process belongs to a day that aoc runs."""
    return _VARIABLE in os.environ


def debug(*values: object, **options: Any) -> None:
    """Print like `print`, except while aoc runs the day on a text that is not an example."""
    call = os.environ.get(_VARIABLE)
    if call is None or call.startswith("example:"):
        print(*values, **options)
