"""Every undocumented name of CPython's that aoc uses.

Each function has a test in `tests/system/test_cpython.py`, which fails if Python changes what the
function relies on. Another test there finds any such name outside this file. PyPy has them all.
"""

import atexit
import io
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import IO, Any


@contextmanager
def around_imports(wrapper: Callable[[str, Callable[[], Any]], Any]) -> Iterator[None]:
    """Call `wrapper(name, load)` for each module that has to be loaded within the block.

    Wrapping `__import__` would slow each `import` statement in a hot function, and miss others.
    """
    machinery = vars(sys.modules["_frozen_importlib"])
    find_and_load = machinery["_find_and_load"]

    def wrapped(name: str, *arguments: Any, **options: Any) -> Any:
        return wrapper(name, lambda: find_and_load(name, *arguments, **options))

    machinery["_find_and_load"] = wrapped
    try:
        yield
    finally:
        machinery["_find_and_load"] = find_and_load


def run_exit_handlers() -> None:
    """Wait for threads, end pools and run the `atexit` functions, as Python does at exit."""
    threading._shutdown()  # type: ignore[attr-defined]
    atexit._run_exitfuncs()


def redirect_stream(stream: io.TextIOWrapper, buffer: IO[bytes]) -> None:
    """Point an existing text stream at another buffer, as line-buffered UTF-8."""
    io.TextIOWrapper.__init__(stream, buffer, "utf-8", "backslashreplace", "\n", True)


def profile_entries(profiler: Any) -> list[Any]:
    """Return a `cProfile.Profile`'s entries. Unlike those of `pstats`, they have code objects."""
    return list(profiler.getstats())


def is_pdb_prompt(frame: FrameType) -> bool:
    """Return whether the frame is the command loop of pdb, or of a debugger built on it."""
    return frame.f_globals.get("__name__") == "pdb" and frame.f_code.co_name == "interaction"
