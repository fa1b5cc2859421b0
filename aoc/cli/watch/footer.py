"""The last line of `aoc watch`: what `s` would do, the most useful commands, and the prompt."""

from typing import NamedTuple

from rich.cells import cell_len

from aoc.actions.facts import Examples
from aoc.base.calendar import format_duration
from aoc.cli.output import styled

_MOST_COMMANDS = 4


class Footer(NamedTuple):
    """The state that the last line of the screen shows."""

    offer: str = ""
    cooldown: float = 0
    status: str = ""
    examples: Examples = "pass"
    has_failed: bool = False
    """Whether the day raised, was interrupted, or gave a wrong answer."""
    has_folded: bool = False
    can_compare: bool = False
    is_examples_only: bool = False

    def line(self, width: int, typed: str = "") -> str:
        """Format the line to fit `width`, dropping hints from the right but keeping `? help`."""
        cooldown = f"Cooldown {format_duration(self.cooldown)}" if self.cooldown > 0 else ""
        prompt = prompt_line(typed, width)
        room = width - cell_len(prompt)
        message = "".join(f"{text}  " for text in (cooldown, self.offer) if text)[:room]
        if self.status and len(message + self.status) + 2 <= room:
            message += f"{self.status}  "
        hints = [*self._helpful_commands(), "? help"]
        while hints and len(message + "  ".join(hints)) >= room:
            del hints[max(len(hints) - 2, 0)]  # The one before `? help`, or at last that too.
        listed = f"{'  '.join(hints)} " if hints else ""
        return styled(message, "bold") + styled(listed, "dim") + prompt

    def _helpful_commands(self) -> list[str]:
        fails_a_guess = self.has_failed and self.examples == "guess fails"
        is_helpful = {
            "x input too": self.is_examples_only,
            "d debug": self.has_failed,
            "l output": self.has_folded,
            "e example": self.examples == "none" or fails_a_guess,
            "c compare": self.can_compare,
            "t test": self.examples == "none" or self.has_failed,
            "r read": True,
            "v edit": True,
        }
        room = _MOST_COMMANDS - 1 if self.offer else _MOST_COMMANDS
        return [command for command, helps in is_helpful.items() if helps][:room]


def prompt_line(typed: str, width: int) -> str:
    """Return the prompt, with as much of the end of the typed text as fits."""
    shown = typed.replace("\t", " ")[-width:]
    while shown and cell_len(shown) > width - 2:
        shown = shown[1:]
    return f"> {shown}"
