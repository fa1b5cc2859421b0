"""Helpers for writing safely to a terminal."""

import os
import re
import sys
from contextlib import suppress
from io import TextIOWrapper
from typing import TextIO

ESCAPE_SEQUENCE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
"""A colour, or a move of the cursor."""
# The control characters but for tab and newline, and the marks that reorder text.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
# Entering the alternate screen first makes it safe to leave, whichever screen is showing. Then the
# colours, the cursor, the arrow keys, the keypad and the mouse are put back.
_RESET_SCREEN = "\x1b[?1049h\x1b[r\x1b[?1049l\x1b[0m\x1b[?25h\x1b[?1l\x1b>\x1b[?1000l"


def escape_controls(text: str) -> str:
    """Replace each character that would control a terminal with a question mark."""
    return _CONTROL.sub("?", text)


def shortened(line: str, width: int) -> str:
    """Cut a line that is longer than `width`, and add three dots."""
    return line if len(line) <= width else f"{line[:width]}..."


def wants_colour(stream: TextIO) -> bool:
    """Return whether the stream is a terminal whose user has not switched colour off."""
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def reset_screen() -> None:
    """Restore the screen after a full-screen program that ended without cleaning up."""
    if sys.stdout.isatty() and os.environ.get("TERM") != "dumb":
        with suppress(OSError):
            print(_RESET_SCREEN, end="", flush=True)


def in_notebook() -> bool:
    """Return whether this process is a Jupyter kernel."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return hasattr(shell, "kernel")


def prepare_streams() -> None:
    """Make stdout and stderr accept any text and flush each line, even into a pipe."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", line_buffering=True)


def flush_output() -> None:
    """Flush stdout and stderr, even if a day has replaced or closed them."""
    for stream in sys.stdout, sys.stderr, sys.__stdout__:
        with suppress(Exception):  # The day may have closed it, or put anything in its place.
            stream.flush()  # type: ignore[union-attr]
