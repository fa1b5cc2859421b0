"""Shortens a flood of prints to its first and last lines, keeping any pictures whole."""

import re
from collections.abc import Callable
from itertools import accumulate
from math import inf
from pathlib import Path
from time import monotonic

from rich.cells import set_cell_size

from aoc.base.calendar import format_duration
from aoc.base.files import short
from aoc.base.terminal import ESCAPE_SEQUENCE, escape_controls
from aoc.cli.output import styled, wrapped
from aoc.cli.watch.pictures import pictures_in
from aoc.workspace.output_log import OutputLog

_END_ROWS = 4
"""The rows that are shown at each end of a flood."""
_WINDOW_SECONDS = 0.5
_TRICKLE = 3 * _END_ROWS
"""The most rows in one time window that do not count as a flood."""
_NOT_WORTH_FOLDING = _TRICKLE - _END_ROWS
_MOST_HELD = 1 << 20
_MOST_IN_ROWS = 1 << 16
"""The most characters that a few rows can hold, with their colour codes."""
_PAUSE_SECONDS = 0.15
"""A picture that is followed by a pause this long is shown at once."""
_MOST_PICTURES = 3
"""More than these at once are a flood of pictures."""

_CURSOR_UP = re.compile(r"\x1b\[([0-9]{0,4})[AF]")
_LINE = re.compile(r".*\n|.+")
_REDRAWN = re.compile(r"^.*\r(?=[^\r\n])")
_WHOLE_SCREEN = re.compile(r"\x1b(?:\[[0-9;]*H|\[2J|c)")


class Fold:
    """Folds the prints of one call.

    `write` puts text on a screen that is `width` columns wide, and `log` receives all the text.
    """

    def __init__(
        self,
        write: Callable[[str], None],
        log: OutputLog,
        width: int,
        clock: Callable[[], float] = monotonic,
    ) -> None:
        self._write = write
        self._log = log
        self._width = width
        self._clock = clock
        self._started = clock()
        self._is_stopped = False
        self._is_mid_line = False
        self._is_counting = False
        self._pause_end = inf
        self._window_end = 0.0
        self._window_rows = 0.0
        self._shown_tail = ""
        """The end of what was shown, which may be the top of a picture that is held."""
        self._held = ""
        self._held_rows = 0.0
        self._held_lines = 0
        self.log_path: Path | None = None
        """The file that has all the prints, once some of them have been left out."""

    @property
    def is_line_in_use(self) -> bool:
        """Return whether the cursor's line shows prints, or the count of hidden lines."""
        return self._is_mid_line or self._is_counting

    def add(self, text: str) -> None:
        """Log newly printed text, and show it or hold it back."""
        self._log.add(text)
        if _WHOLE_SCREEN.search(text):  # An animation draws each picture over the one before.
            self.stop_folding()
        if self._is_stopped:
            self._show(text)
            return
        self.tick()
        self._pause_end = self._clock() + _PAUSE_SECONDS
        room = _END_ROWS - self._window_rows
        rows = self._rows(text)
        self._window_rows += rows
        if not self._held:
            start = text if rows <= max(room, 0) else self._first_rows(text, int(room))
            self._show(start)
            text = text[len(start) :]
            rows = self._rows(text) if start else rows
        self._held = (self._held + text)[-_MOST_HELD:]
        self._held_rows += rows
        self._held_lines += text.count("\n")

    def tick(self) -> None:
        """Show the held text once the flood slows, or pauses after a picture. Call this often."""
        now = self._clock()
        if now >= self._pause_end:
            self._pause_end = inf
            if any(pictures_in(self._held[-_MOST_IN_ROWS:])):
                self._release()
        if now < self._window_end:
            return
        if self._window_rows <= _TRICKLE:
            self._release()
        elif self._held_rows > _NOT_WORTH_FOLDING:
            self._show_count(now)
        self._window_end = now + _WINDOW_SECONDS
        self._window_rows = 0

    def stop_folding(self) -> None:
        """Show all further prints as they come, for a day that is interactive or animated."""
        self._release()
        self._is_stopped = True

    def finish(self) -> None:
        """Show the held text, and leave the cursor at the start of a line."""
        self._release()
        self._end_line()
        if self.log_path:  # More may have been printed since the fold.
            self._log.save()
        self._window_end = 0
        self._window_rows = 0

    def _release(self) -> None:
        """Show the held text, folded if it is long, and empty the buffer."""
        held = self._held
        rows = self._held_rows
        lines = self._held_lines
        self._held = ""
        self._held_rows = 0
        self._held_lines = 0
        if self._is_counting:
            self._write("\r\x1b[K")
            self._is_counting = False
        if rows <= _NOT_WORTH_FOLDING:
            self._show(held)
            return
        skipped = lines - held.count("\n")  # Only the end of a long flood is held.
        shown_tail = "" if skipped else self._shown_tail
        text = shown_tail + held
        pictures = list(pictures_in(text))
        position = len(shown_tail)
        if len(pictures) > _MOST_PICTURES or (skipped and len(pictures) > 1):
            # Of a flood of pictures, only the last is shown.
            skipped += text.count("\n", position, pictures[-2].stop)
            position = max(position, pictures[-2].stop)
            del pictures[:-1]
        for picture in pictures:
            self._show_end(text[position : picture.start], skipped)
            self._show(text[max(position, picture.start) : picture.stop])
            position = max(position, picture.stop)
            skipped = 0
        self._show_end(text[position:], skipped)

    def _show_end(self, text: str, skipped: int) -> None:
        """Show the text's last rows, below a note that counts its other lines plus `skipped`."""
        if not skipped and self._rows(text) <= _NOT_WORTH_FOLDING:
            self._show(text)
            return
        end = self._last_rows(text, _END_ROWS)
        self._end_line()
        note = self._note(skipped + text.count("\n") - end.count("\n"))
        # The hidden text may have reset a colour, or made the cursor visible again.
        reset = "\x1b[0m\x1b[?25h" if "\x1b" in text else ""
        self._show(f"{reset}{styled(wrapped(f'... {note}'), 'dim')}\n{end}")

    def _show_count(self, now: float) -> None:
        """Show the number of held lines, and the latest one so that a progress bar still moves."""
        spent = format_duration(int(now - self._started))
        latest = escape_controls(ESCAPE_SEQUENCE.sub("", self._last_rows(self._held, 1)).strip())
        text = f"... {self._held_lines:,} more lines in {spent}: {latest.expandtabs()}"
        self._end_line()
        self._write(f"\r\x1b[K{set_cell_size(text, self._width - 1).rstrip()}")
        self._is_counting = True

    def _note(self, hidden: int) -> str:
        """Save the log, and return a note on how many lines are hidden and where to find them."""
        log = self._log
        if hidden > _END_ROWS:
            more = f"{hidden:,} more lines"
            total = f"{log.lines:,}"
        else:
            more = "more"
            total = f"{log.size:,} characters"
        if not log.save():
            return f"{more}."
        self.log_path = log.path
        if log.is_cut_short:
            return f"{more}. The start of all {total} is in {short(log.path)}"
        return f"{more}. All {total} are in {short(log.path)}"

    def _rows(self, text: str) -> float:
        """Return how many rows the text moves the cursor down, allowing for moves back up.

        Wrapped lines count, and an unfinished line counts as a fraction. Wrapping is ignored in
        text that redraws its line, or that is long enough to be folded anyway.
        """
        down = text.count("\n") - sum(int(count or 1) for count in _CURSOR_UP.findall(text))
        if "\r" in text or down > _TRICKLE:
            return down
        *lines, unfinished = ESCAPE_SEQUENCE.sub("", text).split("\n")
        wraps = sum(max(len(line) - 1, 0) // self._width for line in lines)
        return down + wraps + len(unfinished) / self._width

    def _first_rows(self, text: str, count: int) -> str:
        """Return the leading lines that fit in `count` rows, or else the start of the first."""
        if count <= 0:
            return ""
        lines = _LINE.findall(text[:_MOST_IN_ROWS])[:count]
        return "".join(self._fitting(lines, count)) or text[: count * self._width - 1]

    def _last_rows(self, text: str, count: int) -> str:
        """Return the final lines that fit in `count` rows, or else the end of the last.

        A line that was redrawn with carriage returns is reduced to its last state.
        """
        lines = [
            _REDRAWN.sub("", line)
            for line in reversed(_LINE.findall(text[-_MOST_IN_ROWS:])[-count:])
        ]
        return "".join(reversed(self._fitting(lines, count))) or text[1 - count * self._width :]

    def _fitting(self, lines: list[str], count: int) -> list[str]:
        used = accumulate(max(self._rows(line), 1) for line in lines)
        return [line for line, rows in zip(lines, used, strict=True) if rows <= count]

    def _show(self, text: str) -> None:
        if text:
            self._write(text)
            self._shown_tail = (self._shown_tail + text)[-_END_ROWS * self._width :]
            if visible := ESCAPE_SEQUENCE.sub("", text[-self._width :]):
                self._is_mid_line = not visible.endswith(("\n", "\r"))

    def _end_line(self) -> None:
        if self._is_mid_line:
            self._show("\n")
