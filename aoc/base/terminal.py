"""Manners for anything that is written to a terminal."""

import os
import re
from typing import TextIO

# The control characters but for tab and newline, and the marks that reorder text.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def harmless(text: str) -> str:
    """The text with a question mark for each character that a terminal would obey."""
    return _CONTROL.sub("?", text)


def wants_colour(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
