"""Runs a day again each time that one of its files is saved."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from aoc.actions.advice import Advice
from aoc.actions.context import Context, UserIO
from aoc.actions.day_run import DayRun, Request
from aoc.actions.events import Event, RunStarted
from aoc.actions.inputs import get_input, has_input
from aoc.actions.solving import Solver
from aoc.actions.status import solved_parts
from aoc.base.errors import Failure
from aoc.base.files import short
from aoc.cli.output import notice, styled
from aoc.cli.starting import print_start
from aoc.cli.ticker import Ticker
from aoc.cli.watch.screen import Focus, Screen
from aoc.runner.parent.runner import CallProgress, Show
from aoc.workspace.cases import Case
from aoc.workspace.days import Day, day_in_file, find_day, own_day
from aoc.workspace.file_watcher import FileWatcher
from aoc.workspace.settings import Workspace

POLL_SECONDS = 0.005
_SECONDS_BETWEEN_SPARES = 0.5


class Cancelled(Exception):
    """Raised to stop the current run, after a save or a typed command."""


class Watch:
    """The loop of `aoc watch`. `InteractiveWatch` extends it with typed commands."""

    shows_puzzle = False

    def __init__(
        self, context: Context, day: Day, parts: Sequence[int], python_option: str | None
    ) -> None:
        self.context = context
        self.day = day
        self.focus = Focus(parts)
        context.user_io = UserIO(self.notify, advise=self._advise_once)
        self._python_option = python_option
        self._root = context.workspace.root
        self.python = context.workspace.find_python(python_option)
        self.solver = self._new_solver()
        self.files = FileWatcher([])
        self.ticker = Ticker()
        self.new_screen()
        self.was_quiet = False
        """Whether the latest call was one that the user does not see."""
        self._advice_given: set[str] = set()

    def loop(self, *, starts_day: bool) -> None:
        """Run the day at each save, until interrupted. With `starts_day`, first do `aoc new`."""
        self.notify(f"Watching {short(self.day.path)}.")
        try:
            while True:
                self.context.outage = None  # Each run may try the site again.
                starts_day = starts_day and not self._try_to_create_day()
                with suppress(Failure, OSError):  # The run itself reports that.
                    # The input is fetched first, or its arrival would count as a save.
                    if not has_input(self.context, self.day.puzzle):
                        get_input(self.context, self.day.puzzle)
                self.run_once()
                if not self.files.has_changed:
                    self.solver.prepare_next_run()
                self.wait()
        finally:
            self.solver.close()

    def run_once(self) -> None:
        """Run the day once with the current files and settings, and print the results."""
        self._watch_files()
        now = time.strftime("%H:%M:%S", time.localtime(time.time()))
        print(styled(f"\n--- {self.day.puzzle}, {now} ---", "dim"))
        try:
            self._reload_changed_settings()
            self.refresh_progress()
            request = Request(self.focus.parts, "watch")
            day = self.current_day()
            run = DayRun(self.context, day, self.solver, request)
            self.new_screen().follow(self._refreshing_progress(self.events(run, day)))
        except Cancelled:
            if self.files.has_changed and not self.was_quiet:
                self.notify("Cancelled the run that was still going.")
        except (Failure, OSError) as error:
            self.notify(str(error))

    def current_day(self) -> Day:
        """Look up the watched day again, since the user may have added a file for it."""
        return self.day if self.day.main else find_day(self.context.workspace, self.day.puzzle)

    def new_screen(self, folded_log: Path | None = None) -> Screen:
        """Replace `screen` with a fresh one, for the events of a new run or submit."""
        self.screen = Screen(lambda: self.focus, self.ticker, self.before_print, folded_log)
        return self.screen

    def refresh_progress(self) -> None:
        """Update `focus` with the parts that are solved, and whether the user is logged in."""
        solved = solved_parts(self.context, self.day.puzzle)
        self.focus = Focus(self.focus.parts, solved, self.context.known_account is not None)

    def events(self, run: DayRun, day: Day) -> Iterator[Event]:
        """Return the events of running the day on its examples and the user's input."""
        return run.own_input()

    def collect(self, case: Case, parts: Sequence[int]) -> Show | None:
        """Return the function that receives a call's prints, or None to leave them on stdout."""
        return None

    def tick(self, case: Case, progress: CallProgress) -> None:
        """Update the screen during a call, or cancel the call after a save. This runs often."""
        self.was_quiet = progress.is_silent or self.screen.is_quiet
        if self.files.has_changed:
            raise Cancelled
        # A save often ends a slow call. Workers that started all at once would slow that call.
        self.solver.prepare_next_run(most=int(progress.seconds / _SECONDS_BETWEEN_SPARES))
        self.screen.tick(progress)
        self.show_progress(case, progress)

    def show_progress(self, case: Case, progress: CallProgress) -> None:
        """Show which part is running, if it takes long."""
        self.ticker(case, progress)

    def wait(self) -> None:
        """Wait until a watched file changes."""
        while not self.files.has_changed:
            time.sleep(POLL_SECONDS)

    def before_print(self) -> None:
        """Clear the ticker, so that a line can be printed."""
        self.ticker.clear()

    def notify(self, text: str) -> None:
        """Print a notice on stderr."""
        notice(text)

    def format_advice(self, advice: Advice) -> str:
        """Format advice as a sentence for the user."""
        return str(advice)

    def _advise_once(self, advice: Advice) -> None:
        if (text := self.format_advice(advice)) not in self._advice_given:
            self._advice_given.add(text)
            self.notify(text)

    def _refreshing_progress(self, events: Iterator[Event]) -> Iterator[Event]:
        for event in events:
            if isinstance(event, RunStarted):  # The page may have shown a new star.
                self.refresh_progress()
            yield event

    def _new_solver(self) -> Solver:
        """Create the solver. All runs share it, so that the day's packages are imported once."""
        return Solver(self.python, watcher=self.tick, collector=self.collect)

    def _watch_files(self) -> None:
        self.solver.start_run()
        day = self.day
        settings = self.context.workspace.settings_path
        paths = *day.paths, day.examples_path, day.input_path, settings
        self.files = FileWatcher(paths, self.solver.dependencies.versions)

    def _reload_changed_settings(self) -> None:
        workspace = Workspace.find(self._root)
        if workspace == self.context.workspace:
            return
        python = workspace.find_python(self._python_option)
        day = day_in_file(self.day.path) if self.day.main else own_day(workspace, self.day.puzzle)
        self.context.workspace = workspace
        self.day = day
        if python != self.python:
            self.solver.close()
            self.python = python
            self.solver = self._new_solver()
        self._watch_files()

    def _try_to_create_day(self) -> bool:
        try:
            print_start(self.context, self.day.puzzle, shows_puzzle=self.shows_puzzle)
        except (Failure, OSError) as error:
            self.notify(str(error))
            return False
        return True
