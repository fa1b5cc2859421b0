"""Parses the commands of `aoc watch`, and lists them for `?`."""

import re
from textwrap import fill
from typing import NamedTuple

RUN_AGAIN = ""
"""The name of the command that an empty line gives."""

# Each pattern is narrow, since code such as `s = 0` may be typed into the wrong pane.
_ANSWER = r"-?[A-Za-z0-9][\w,.=-]*"
_ARGUMENTS = dict.fromkeys([RUN_AGAIN, *"loixcq?"], "") | {
    "s": f"|{_ANSWER}",
    "d": r"|[0-9]{1,6}",
    "r": r"|[12]",
    "t": rf"|(?!\W?=).+\s=\s*{_ANSWER}",
    "v": r"|input|examples",
    "e": rf"|\w.*|={_ANSWER}(\s.*)?",
}
_HELP = {
    "s": "Submit the answer on the last line. In a cooldown, queue it.",
    "s 1234": "Submit an answer that you worked out by hand.",
    "d": "Open pdb where the run raised, or else at the end of the part on your input.",
    "d 2": "Open pdb on example 2.",
    "t R1000 = 10": "Add an example of your own, with its answer. For several lines, type t alone.",
    "e": "List the page's blocks and values. Then e 2 1 takes block 2 and value 1.",
    "e n=10": "Give the example a parameter.",
    "l": "Show the folded output in the pager.",
    "v": "Open the day in your editor. v input and v examples open those files.",
    "r, o": "Read the current part, or open it in the browser.",
    "r 2": "Read part 2, as after you earn the first star in the browser.",
    "i": "Show the shape of your input.",
    "x": "Switch to the examples alone, or back.",
    "c": "Find a small input that crashes, hangs, or differs from another version.",
    "Enter": "Run again.",
    "Ctrl-C": "Stop the run. With nothing running, quit.",
    "q": "Quit.",
}
_INDENT = 2 + max(map(len, _HELP))


class TypedCommand(NamedTuple):
    """A line that `aoc watch` understands."""

    name: str
    argument: str
    began: float
    """When its first key came, by `time.monotonic`."""


def parse_command(text: str, began: float) -> TypedCommand | None:
    """Parse a typed line, and return None if it is not a command."""
    name, _, argument = text.strip().partition(" ")
    argument = argument.strip()
    if name in _ARGUMENTS and re.fullmatch(_ARGUMENTS[name], argument):
        return TypedCommand(name, argument, began)
    return None


def help_text(width: int) -> str:
    """Return the list of commands that `?` prints, wrapped to `width`."""
    lines = (f"{line:{_INDENT}}{effect}" for line, effect in _HELP.items())
    rows = (fill(line, width, subsequent_indent=" " * _INDENT) for line in lines)
    return "\n".join(["Type a command, and press Enter.", *rows])
