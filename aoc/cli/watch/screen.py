"""Chooses the lines that a run of `aoc watch` shows. The current part's result comes last."""

import shutil
import sys
import time
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from aoc.actions.events import Checked, Event, HeldBack, RunStarted, Solved, Unanswered
from aoc.actions.solving import Result
from aoc.actions.status import current_part
from aoc.base.errors import Failure
from aoc.cli.output import styled
from aoc.cli.report import RunPrinter, result_line, summary_line
from aoc.cli.ticker import Ticker
from aoc.cli.watch.fold import Fold
from aoc.runner.parent.runner import CallProgress, Show
from aoc.workspace.cases import Case
from aoc.workspace.days import Day
from aoc.workspace.examples_file import read_examples
from aoc.workspace.output_log import OutputLog
from aoc.workspace.settings import Workspace

_LONGEST_HOLD = 0.25
"""The seconds for which part 1's answer waits for a locked part 2, so that it can come last."""
_MOST_HIDDEN = 1 << 16


class Prints:
    """The folded prints of one call. With `is_quiet`, they are hidden until `reveal` is called."""

    def __init__(self, log: Path, ticker: Ticker, *, is_quiet: bool) -> None:
        self._ticker = ticker
        self.is_quiet = is_quiet
        self._hidden_text = ""
        self.fold = Fold(self._write, OutputLog(log), shutil.get_terminal_size().columns)

    def reveal(self) -> None:
        """Show the prints that were hidden, and stop hiding new ones."""
        text = self._hidden_text
        self._hidden_text = ""
        self.is_quiet = False
        self._write(text)

    def _write(self, text: str) -> None:
        if self.is_quiet:
            self._hidden_text = (self._hidden_text + text)[-_MOST_HIDDEN:]
        elif text:
            self._ticker.clear()
            sys.stdout.write(text)
            sys.stdout.flush()


class Focus(NamedTuple):
    """The parts that are watched, and which of them the user has solved."""

    parts: Sequence[int]
    solved: Collection[int] = ()
    is_logged_in: bool = False

    @property
    def part(self) -> int:
        """Return the part that the user is working on."""
        return current_part(self.parts, self.solved)

    def is_quiet(self, part: int) -> bool:
        """Return whether the user has solved the part and moved on, so only its faults show."""
        return part in self.solved and self.part not in self.solved

    def is_locked(self, part: int) -> bool:
        """Return whether the part comes after the one that the user is working on."""
        return part > self.part


class Screen(RunPrinter):
    """Prints the events of one run. It calls `before_print` first, to clear the footer."""

    def __init__(
        self,
        focus: Callable[[], Focus],
        ticker: Ticker,
        before_print: Callable[[], None],
        folded_log: Path | None,
    ) -> None:
        super().__init__(ticker=ticker)
        self._focus = focus
        self._before_print = before_print
        self._prints: Prints | None = None
        self.folded_log = folded_log
        """The file that has all of the latest prints that were folded."""
        self._examples: list[Case] = []
        self._last_line = ""
        """The latest line about the current part."""
        self._is_last_line_due = False
        self._faulty_parts: set[int] = set()
        self._held_until: float | None = None

    @property
    def is_holding(self) -> bool:
        """Return whether the current part has an answer that is not shown yet."""
        return self._held_until is not None

    @property
    def is_quiet(self) -> bool:
        """Return whether the prints of the running call are hidden."""
        return self._prints is not None and self._prints.is_quiet

    @property
    def is_line_free(self) -> bool:
        """Return whether the ticker can use the cursor's line, as far as the fold knows."""
        return self._prints is None or not self._prints.fold.is_line_in_use

    def collect(
        self, workspace: Workspace, day: Day, case: Case, parts: Sequence[int]
    ) -> Show | None:
        """Return the function that folds a call's prints, or None to leave them on stdout.

        An example's prints are not folded, unless they are hidden because its part is solved.
        """
        is_quiet = all(map(self._focus().is_quiet, parts))
        self._prints = None
        if not is_quiet:
            self._before_print()
        if is_quiet or case.source == "input":
            part = self._focus().part if self._focus().part in parts else parts[0]
            log = workspace.log_path(day.puzzle, part, case.number)
            self._prints = Prints(log, self.ticker, is_quiet=is_quiet)
        return self._prints.fold.add if self._prints else None

    def tick(self, progress: CallProgress) -> None:
        """Show any held result or prints that are now due. Call this often during a call."""
        # A line that came later would land on the day's prompt.
        if self._held_until and (progress.has_keyboard or time.monotonic() > self._held_until):
            self.finish_prints()
            self._show_last_line()
        if self._prints and progress.has_keyboard:
            self._before_print()
            self._prints.reveal()
            self._prints.fold.stop_folding()
        elif self._prints:
            self._prints.fold.tick()

    def follow(self, events: Iterable[Event]) -> None:
        """Print the events, and end with the current part's line even if the run is stopped."""
        try:
            super().follow(events)
        finally:
            self.finish_prints()
            self._prints = None
            self._show_last_line()

    def finish_prints(self) -> None:
        """Show the rest of the day's prints, so that another line can follow them."""
        if self._prints:
            self._prints.fold.finish()
            if self._prints.fold.log_path and not self._prints.is_quiet:
                self.folded_log = self._prints.fold.log_path

    def _show(self, event: Event) -> None:
        self.finish_prints()
        if isinstance(event, RunStarted):
            self._start(event)
        elif isinstance(event, Solved):
            self._show_solved(*event)
        elif isinstance(event, Checked):
            self._show_summary(event)
        elif isinstance(event, HeldBack | Unanswered):
            if event.part == self._focus().part:
                super()._show(event)
        else:
            super()._show(event)

    def _start(self, started: RunStarted) -> None:
        with suppress(Failure):  # The run itself reports that.
            self._examples = [case for case in read_examples(started.day) if not case.skip]
        if started.is_examples_only:
            print(styled("EXAMPLES ONLY", "bold"))

    def _show_solved(self, result: Result, is_check: bool) -> None:
        if result.answer.fault_kind == "load":
            raise Failure(result.answer.error)  # Every further call would only repeat it.
        if self._focus().is_quiet(result.part):
            if result.is_bad and result.part not in self._faulty_parts:
                self._show_broken(result)
        elif self._is_worth_showing(result, is_check):
            self._show_or_hold_result(result)
        if result.is_bad:
            self._faulty_parts.add(result.part)

    def _show_broken(self, result: Result) -> None:
        """Report that a solved part now fails.

        After another fault, its prints and error are left out, to keep that traceback in view.
        """
        is_only_fault = not self._faulty_parts
        self._before_print()
        if self._prints and is_only_fault:
            self._prints.reveal()
            self.finish_prints()
        print(styled(f"Part {result.part} has broken:", "red"))
        self._print(result_line(result), result.part)
        if is_only_fault:
            self.explain(result)

    def _show_or_hold_result(self, result: Result) -> None:
        self._before_print()
        focus = self._focus()
        line = result_line(result)
        is_answer = result.source == "input" and result.answer.error is None
        has_locked_part = focus.is_logged_in and focus.is_locked(focus.parts[-1])
        if result.part == focus.part and is_answer and has_locked_part:
            self._last_line = line
            self._is_last_line_due = True
            self._held_until = time.monotonic() + _LONGEST_HOLD
        else:
            self._print(line, result.part)
        self.explain(result)

    def _is_worth_showing(self, result: Result, is_check: bool) -> bool:
        focus = self._focus()
        part = result.part
        if not result.is_written:
            return not (is_check or focus.is_locked(part))
        if is_check and result.verdict == "correct":
            # With several examples, these lines show where each one's prints end.
            return sum(bool(case.parts_among([part])) for case in self._examples) > 1
        return True

    def _show_summary(self, checked: Checked) -> None:
        focus = self._focus()
        scores = {part: score for part, score in checked.scores.items() if not focus.is_quiet(part)}
        unchecked = [
            part
            for part in checked.unchecked_parts
            if not (focus.is_quiet(part) or focus.is_locked(part))
        ]
        if parts := [*scores, *unchecked]:
            self._before_print()
            part = focus.part if focus.part in parts else parts[0]
            self._print(summary_line(Checked(scores, unchecked)), part)

    def _print(self, line: str, part: int) -> None:
        """Print a line about a part, and track whether the current part's line must follow it."""
        print(line)
        focus = self._focus()
        if part == focus.part:
            self._last_line = line
            self._is_last_line_due = False
        elif focus.is_logged_in or focus.is_quiet(part):  # Otherwise the user's part is unknown.
            self._is_last_line_due = bool(self._last_line)

    def _show_last_line(self) -> None:
        if self._is_last_line_due:
            self._before_print()
            print(self._last_line)
        self._is_last_line_due = False
        self._held_until = None
