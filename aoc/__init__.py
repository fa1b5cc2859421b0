"""Fetch, solve and submit Advent of Code puzzles, with a fast grid toolkit.

From Python: `get_input`, `get_examples`, `submit`, `debug` and `main`.
"""

import sys

TYPE_CHECKING = False  # Importing typing would take longer than all the rest.
if TYPE_CHECKING:
    from aoc.base.errors import Failure
    from aoc.base.solving import debug
    from aoc.interface import get_examples, get_input, main, submit
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module 'aoc' has no attribute {name!r}")
        homes = {"Failure": "aoc.base.errors", "debug": "aoc.base.solving"}
        globals()[name] = getattr(
            __import__(homes.get(name, "aoc.interface"), fromlist=[name]), name
        )
        return globals()[name]


__all__ = ["Failure", "debug", "get_examples", "get_input", "main", "submit"]


def __dir__() -> list[str]:
    return __all__


def _is_day_run_directly() -> bool:
    """Whether the program is a file that calls `aoc.main()`, and so is a day at its imports."""
    try:
        with open(sys.modules["__main__"].__file__ or "", "rb") as program:  # noqa: PTH123
            return __name__ == "aoc" and b"aoc.main()" in program.read()
    except (KeyError, AttributeError, OSError):
        return False


if _is_day_run_directly():
    from aoc.interface import open_days_imports

    open_days_imports()
