"""The last line of the screen: what `s` would do, and the other keys."""

from textwrap import fill
from typing import NamedTuple

from aoc.actions.decision import Step
from aoc.base.calendar import format_duration
from aoc.cli.output import styled

_HELP = {
    "s": "Submit the answer on the last line. In a cooldown, queue it.",
    "r": "Read the current part.",
    "o": "Open it in the browser.",
    "e": "Choose the example from the page, or give it a parameter.",
    "i": "Show the shape of your input.",
    "x": "Run the examples alone, or your input again too.",
    "c": "Find a small input that crashes, hangs, or differs from another version.",
    "Enter": "Run again.",
    "Ctrl-C": "Stop the run. With nothing running, quit.",
    "q": "Quit.",
}
_FIRST_TO_GO = "o", "Enter", "i", "r", "q", "e", "c", "x"
"""The order in which keys leave a line that is too long."""
_OFFERS: dict[Step, str] = {
    "ask": "s submit {} (asks first)",
    "check examples": "s check and submit {}",
    "run by hand": "s check and submit {}",
    "check page": "s check and resend {}",
    "wait": "s queue {}",
    "fetch input": "s submit {}",
    "read page": "s submit {}",
}


class Foot(NamedTuple):
    """What the last line has to say."""

    offer: str = ""
    cooldown: float = 0
    status: str = ""
    can_compare: bool = False
    is_examples_only: bool = False

    def line(self, width: int) -> str:
        """The line, ready to print, in that many columns."""
        keys = {"r": "read", "o": "open", "e": "example", "i": "shape"}
        keys["x"] = "input too" if self.is_examples_only else "no input"
        if self.can_compare:
            keys["c"] = "compare"
        keys |= {"Enter": "run", "q": "quit", "?": "keys"}
        cooldown = f"Cooldown {format_duration(self.cooldown)}" if self.cooldown > 0 else ""
        news = "".join(f"{text}  " for text in (cooldown, self.offer) if text)[:width]
        if self.status and len(news + self.status) <= width:
            news = f"{news}{self.status}  "[:width]
        for key in _FIRST_TO_GO:
            if len(news + _listed(keys)) > width:
                keys.pop(key, None)
        return styled(news, "bold") + styled(_listed(keys)[: width - len(news)], "dim")


def offer_text(step: Step, answer: str) -> str:
    """What `s` would do, given the first step of the submit. It is empty if `s` would not send."""
    return _OFFERS.get(step, "").format(answer)


def help_text(width: int, *, can_compare: bool) -> str:
    """A line for each key."""
    keys = [key for key in _HELP if key != "c" or can_compare]
    lines = (fill(f"{key:7} {_HELP[key]}", width, subsequent_indent=" " * 8) for key in keys)
    return "\n".join(lines)


def _listed(keys: dict[str, str]) -> str:
    return "  ".join(f"{key} {word}" for key, word in keys.items())
