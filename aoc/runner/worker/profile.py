"""Profiling a part, to show where its time goes."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from aoc.system.cpython import profile_entries

_ROWS = 15
_pending_profiler: list[Any] = []
"""The profiler whose table is not yet made. The interrupt handler reads it while it runs."""


@contextmanager
def profiling() -> Iterator[None]:
    """Profile a block, for `profile_table`."""
    from cProfile import Profile

    with Profile() as profiler:
        _pending_profiler[:] = [profiler]
        yield


def profile_table(day: Path) -> str | None:
    """Return a table of the slowest functions in the last profile, or None if none is pending."""
    if not _pending_profiler:
        return None
    profiler = _pending_profiler.pop()
    profiler.disable()
    entries = sorted(_called_from(profiler, day), key=lambda entry: -entry.totaltime)
    lines = [f"{'total ms':>10} {'own ms':>10} {'calls':>9}  function"]
    for entry in entries[:_ROWS]:
        code = entry.code
        if isinstance(code, str):
            name = code
        else:
            name = f"{code.co_qualname} ({Path(code.co_filename).name}:{code.co_firstlineno})"
        times = f"{entry.totaltime * 1e3:10.2f} {entry.inlinetime * 1e3:10.2f}"
        lines.append(f"{times} {entry.callcount:9}  {name}")
    return "\n".join(lines)


def _called_from(profiler: Any, day: Path) -> list[Any]:
    """Return the profile entries of the day's functions and their callees, except for imports."""
    unseen = {entry.code: entry for entry in profile_entries(profiler)}
    found = [unseen.pop(code) for code in list(unseen) if _file(code) == str(day)]
    machinery = "<frozen importlib", str(Path(__file__).parents[1])
    for entry in found:
        callees = {call.code for call in entry.calls or ()} & unseen.keys()
        found += [unseen.pop(code) for code in callees if not _file(code).startswith(machinery)]
    return found


def _file(code: object) -> str:
    return getattr(code, "co_filename", "")
