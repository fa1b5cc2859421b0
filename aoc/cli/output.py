"""Lines for the user: results on stdout, notices and errors on stderr."""

import json
import os
import sys
import time
from bdb import BdbQuit
from collections.abc import Callable
from io import TextIOWrapper
from pathlib import Path

from aoc.base.calendar import spoken
from aoc.base.errors import Failure
from aoc.base.terminal import harmless, wants_colour

_STYLES = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33}


def guarded_main(program: Callable[[], None]) -> None:
    """Run the program, turning what a user can run into into one message and an exit status."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", line_buffering=True)
    if os.name == "nt":
        os.system("")  # Switches on escape sequences in the older Windows console.
    try:
        program()
    except Failure as error:
        notice(str(error))
        sys.exit(error.exit_status)
    except OSError as error:
        notice(f"{error.filename or 'Error'}: {error.strerror or error}.")
        sys.exit(1)
    except (KeyboardInterrupt, BdbQuit):
        sys.exit(130)


def styled(text: str, style: str) -> str:
    """Text for stdout, made harmless, and in colour if that is wanted."""
    text = harmless(text)
    return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if wants_colour(sys.stdout) else text


def say(text: str) -> None:
    print(harmless(text))


def notice(text: str) -> None:
    print(harmless(text), file=sys.stderr)


def json_writer() -> Callable[[object], None]:
    """Reserve stdout for JSON lines. All else, a solver's prints too, goes to stderr from now."""
    sys.stdout.flush()
    reserved = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(2, 1)
    return lambda record: print(json.dumps(record), file=reserved, flush=True)


def at_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))


def count_down(until: float, label: str) -> None:
    """Wait until that time. A terminal shows the time left."""
    if not sys.stderr.isatty():
        notice(f"{label} in {spoken(until - time.time())}.")
    try:
        while (left := until - time.time()) > 0:
            _rewrite_line(f"{label} in {spoken(left)} (Ctrl-C cancels)")
            time.sleep(min(left, 1))
    finally:
        _rewrite_line("")


def _rewrite_line(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)


def duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.2f} s"
    return f"{seconds * 1e3:.{2 if seconds < 0.01 else 0}f} ms"


def short(path: Path) -> str:
    """The path from the current folder, if it lies below that."""
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)
