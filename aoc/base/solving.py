"""What a day's own code can learn about the run that it is in."""

import os
from typing import Any, Literal

Source = Literal["example", "input", "file"]
"""Where a text comes from. "input" is the user's own, and "file" is any other."""

CALL_VARIABLE = "AOC_CALL"
"""Set in every process of a day, to the call's folder, whose name ends in the text's `Source`."""
NO_CALL_YET = "none yet"
"""The variable's value while the day's packages are imported ahead."""


def is_in_a_day() -> bool:
    """Whether this process belongs to a day that aoc runs."""
    return CALL_VARIABLE in os.environ


def debug(*values: object, **options: Any) -> None:
    """Like `print`, but silent while a day solves anything other than an example."""
    call = os.environ.get(CALL_VARIABLE)
    if call is None or call.endswith("example"):
        print(*values, **options)
