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
    """Whether the program is a file that calls `aoc.main()`, and is now at its imports."""
    program, frame = vars(sys.modules["__main__"]), sys._getframe()
    while frame.f_back and frame.f_globals is not program:
        frame = frame.f_back
    names = frame.f_code.co_names if frame.f_globals is program else ()
    return __name__ == "aoc" and "__file__" in program and "aoc" in names and "main" in names


if _is_day_run_directly():
    from aoc.interface import open_days_imports

    open_days_imports()
