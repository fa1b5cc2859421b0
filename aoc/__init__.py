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


# A day that Python runs directly imports its helpers before it gets to `aoc.main()`. So if the
# program is a file that may be a day, its import path is set up now.
_program = vars(sys.modules.get("__main__", sys))
if _program.get("__spec__") is None and str(_program.get("__file__")).endswith(".py"):
    from aoc.run_button import open_days_imports

    open_days_imports()
