"""Folding a flood of prints to its first and last lines, while all else shows as it comes."""

import re
from collections.abc import Callable
from time import monotonic

from aoc.base.files import short
from aoc.cli.output import styled
from aoc.workspace.output_log import OutputLog

_FEW = 4
"""The rows that are shown at each end of a flood."""
_WINDOW_SECONDS, _TRICKLE = 0.5, 15
"""Up to that many rows in that time are no flood. So that many are never worth folding either."""
_MOST_HELD = 1 << 16

_ESCAPE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_CURSOR_UP = re.compile(r"\x1b\[([0-9]{0,4})[AF]")
_WHOLE_SCREEN = re.compile(r"\x1b(?:\[[0-9;]*H|\[2J|c)")


class Fold:
    """The prints of one call. `write` puts text on a screen of that `width`, and `log` gets all."""

    def __init__(
        self,
        write: Callable[[str], None],
        log: OutputLog,
        width: int,
        clock: Callable[[], float] = monotonic,
    ) -> None:
        self._write, self._log, self._width, self._clock = write, log, width, clock
        self._is_open = self._is_mid_line = False
        self._counter = ""
        """The running count of folded lines, while it is on the screen."""
        self._window_end, self._window_rows = 0.0, 0.0
        self._held, self._held_rows, self._held_lines = "", 0.0, 0

    def add(self, text: str) -> None:
        """Take what the day has just printed."""
        self._log.add(text)
        if _WHOLE_SCREEN.search(text):  # An animation draws each frame over the one before.
            self.open()
        if self._is_open:
            self._show(text)
            return
        self.tick()
        room, rows = _FEW - self._window_rows, self._rows(text)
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
        """Call this often. It shows what is held once the flood has ebbed."""
        if (now := self._clock()) < self._window_end:
            return
        if self._window_rows <= _TRICKLE:
            self._release()
        elif self._held_rows > _TRICKLE and self._held_lines:
            self._end_line()
            self._counter = f"... {self._held_lines:,} more lines"
            self._write(f"\r{self._counter}")
        self._window_end, self._window_rows = now + _WINDOW_SECONDS, 0

    def open(self) -> None:
        """Fold no more, since the user is talking to the day or watching it draw."""
        self._release()
        self._is_open = True

    def finish(self) -> None:
        """Show what is held, and leave the cursor at the start of a line."""
        self._release()
        self._end_line()
        self._window_end, self._window_rows = 0, 0

    def _release(self) -> None:
        held, rows, lines = self._held, self._held_rows, self._held_lines
        self._held, self._held_rows, self._held_lines = "", 0, 0
        if self._counter:
            self._write(f"\r{' ' * len(self._counter)}\r")
            self._counter = ""
        if rows <= _TRICKLE:
            self._show(held)
            return
        end = self._last_rows(held, _FEW)
        self._end_line()
        note = self._note(lines - end.count("\n"))
        self._show(f"{styled(f'... {note}', 'dim')}\n{end}")

    def _note(self, hidden: int) -> str:
        log = self._log
        if hidden > _FEW:
            more, total = f"{hidden:,} more lines", f"{log.lines:,}"
        else:
            more, total = "more", f"{log.size:,} characters"
        if not log.save():
            return f"{more}."
        if log.is_cut_short:
            return f"{more}. The start of all {total} is in {short(log.path)}"
        return f"{more}. All {total} are in {short(log.path)}"

    def _rows(self, text: str) -> float:
        """How far the text moves the cursor down. A progress bar goes back to where it was."""
        down = text.count("\n") - sum(int(count or 1) for count in _CURSOR_UP.findall(text))
        if "\r" in text or len(text) < down * self._width:
            return down
        return max(down, len(_ESCAPE.sub("", text)) / self._width)

    def _first_rows(self, text: str, count: int) -> str:
        """As many whole lines as fit in that many rows, or else a piece of one."""
        piece = text[: max(count, 0) * self._width]
        lines = piece.split("\n")[:-1][:count]
        return "".join(f"{line}\n" for line in lines) if lines else piece

    def _last_rows(self, text: str, count: int) -> str:
        piece = text[-count * self._width :]
        lines = re.findall(r".*\n|.+", piece)
        if len(piece) < len(text) and len(lines) > 1:
            del lines[0]  # It may have lost its start.
        return "".join(lines[-count:])

    def _show(self, text: str) -> None:
        if text:
            self._write(text)
            if visible := _ESCAPE.sub("", text[-self._width :]):
                self._is_mid_line = not visible.endswith(("\n", "\r"))

    def _end_line(self) -> None:
        if self._is_mid_line:
            self._show("\n")
