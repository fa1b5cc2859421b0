"""Prints results on stdout, and notices and errors on stderr."""

import json
import shutil
import sys
import time
from collections.abc import Callable
from textwrap import fill

from aoc.base.calendar import format_duration
from aoc.base.terminal import escape_controls, in_notebook, wants_colour

_STYLES = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33}


def styled(text: str, style: str) -> str:
    """Return the text with control characters escaped, and styled if stdout takes colour."""
    text = escape_controls(text)
    return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if wants_colour(sys.stdout) else text


def say(text: str) -> None:
    """Print a result on stdout, with control characters escaped."""
    print(escape_controls(text))


def notice(text: str) -> None:
    """Print a remark or an error on stderr, with control characters escaped."""
    print(escape_controls(text), file=sys.stderr)


def line_width() -> int:
    """Return the terminal's width less one, since some terminals wrap at the last column."""
    return shutil.get_terminal_size().columns - 1


def wrapped(text: str) -> str:
    """Wrap the text between words if stdout is a terminal. Indented lines are left as they are."""
    if not sys.stdout.isatty():
        return text
    width = line_width()
    return "\n".join(
        line
        if line.startswith(" ")
        else fill(line, width, break_long_words=False, break_on_hyphens=False)
        for line in text.split("\n")
    )


def write_json(record: object) -> None:
    """Print one line of JSON."""
    print(json.dumps(record), flush=True)


def at_terminal() -> bool:
    """Return whether stdin, stdout and stderr are all a terminal, so the user can be asked."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))


def count_down(until: float, label: str, is_over: Callable[[], bool] = lambda: False) -> None:
    """Wait until the Unix time `until`, or until `is_over()` is true, showing the time left."""
    if not (sys.stderr.isatty() or in_notebook()):
        notice(f"{label} in {format_duration(until - time.time())}.")
    try:
        while (left := until - time.time()) > 0 and not is_over():
            rewrite_line(f"{escape_controls(label)} in {format_duration(left)} (Ctrl-C cancels)")
            time.sleep(min(left, 1))
    finally:
        rewrite_line("")


def rewrite_line(text: str) -> None:
    """Replace the last line of a terminal or a notebook. Do nothing in a pipe."""
    if sys.stderr.isatty():
        fitted = text[: line_width()]
        print(f"\r\x1b[K{fitted}", end="", file=sys.stderr, flush=True)
    elif in_notebook():  # A notebook obeys a carriage return, but does not erase.
        print(f"\r{text:70}\r", end="", flush=True)


def duration(seconds: float) -> str:
    """Format a run time, such as `0.39 ms` or `2.50 s`."""
    if seconds >= 1:
        return f"{seconds:.2f} s"
    return f"{seconds * 1e3:.{2 if seconds < 0.01 else 0}f} ms"
