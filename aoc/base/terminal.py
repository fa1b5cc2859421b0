"""Manners for anything that is written to a terminal."""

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
    """The text with a question mark for each character that a terminal would obey."""
    return _CONTROL.sub("?", text)


def shortened(line: str, width: int) -> str:
    """The line or, if it is longer than that, its start and three dots."""
    return line if len(line) <= width else f"{line[:width]}..."


def wants_colour(stream: TextIO) -> bool:
    """Whether the stream is a terminal whose user has not switched colour off."""
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def reset_screen() -> None:
    """Undo what a full-screen program does to the screen, if it was ended before it could."""
    if sys.stdout.isatty() and os.environ.get("TERM") != "dumb":
        with suppress(OSError):
            print(_RESET_SCREEN, end="", flush=True)


def in_notebook() -> bool:
    """Whether this process is a Jupyter kernel."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return hasattr(shell, "kernel")


def prepare_streams() -> None:
    """Any text can be printed, and each line shows at once, into a pipe too."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", line_buffering=True)


def flush_output() -> None:
    """Write what has been printed, even if a day has put in a stream of its own."""
    for stream in sys.stdout, sys.stderr, sys.__stdout__:
        with suppress(Exception):  # The day may have closed it, or put anything in its place.
            stream.flush()  # type: ignore[union-attr]
