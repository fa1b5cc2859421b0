"""Shows which part is running and for how long, once it has run for a second."""

import shutil
import sys

from aoc.base.calendar import format_duration
from aoc.runner.parent.runner import CallProgress
from aoc.workspace.cases import Case


class Ticker:
    """A status note at the right edge of the terminal, out of the way of a day's prints."""

    WIDTH = 40

    def __init__(self) -> None:
        self._shown = ""
        self.hint = ""
        """A few words that follow the time."""

    def __call__(self, case: Case, progress: CallProgress) -> None:
        """Update the note with the running part and its time. Call this often during a run."""
        if progress.has_keyboard or progress.seconds < 1:
            self.clear()
        elif sys.stderr.isatty():
            label = f"Example {case.number}, part" if case.number else "Part"
            spent = format_duration(int(progress.seconds))
            self.show(f"{label} {progress.part}: running for {spent}{self.hint}"[: self.WIDTH])

    def clear(self) -> None:
        """Erase the note."""
        self.show("")

    def show(self, text: str) -> None:
        """Replace the note with the text, leaving the cursor where it was."""
        if text != self._shown:
            column = max(min(shutil.get_terminal_size().columns, 100) - self.WIDTH, 1)
            # Save the cursor, go to the column, erase from there, write, and restore the cursor.
            print(f"\x1b7\x1b[{column}G\x1b[K{text}\x1b8", end="", file=sys.stderr, flush=True)
            self._shown = text
