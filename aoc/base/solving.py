"""What a day's own code can learn about the run that it is in."""

import os
from typing import Any

SOURCE_VARIABLE = "AOC_SOLVING"
"""Set while a day runs: "example", "input" or "file". A variable reaches its workers too."""


def debug(*values: object, **options: Any) -> None:
    """Like `print`, but silent while a day solves anything other than an example."""
    if os.environ.get(SOURCE_VARIABLE, "example") == "example":
        print(*values, **options)
