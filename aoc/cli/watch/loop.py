"""Running a day again at each save."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress

from aoc.base.errors import Failure
from aoc.base.files import short
from aoc.cli.output import notice, styled
from aoc.cli.report import Report
from aoc.cli.starting import print_start
from aoc.cli.ticker import Ticker
from aoc.runner.runner import Progress
from aoc.workbench.context import Workbench
from aoc.workbench.day_run import DayRun, Request
from aoc.workbench.events import Event
from aoc.workbench.inputs import get_input, has_input
from aoc.workbench.solving import Solver
from aoc.workspace.cases import Case
from aoc.workspace.days import Day, find_day
from aoc.workspace.file_watcher import FileWatcher

POLL_SECONDS = 0.005


class Cancelled(Exception):
    """The run that is going is no longer wanted."""


class Watch:
    """The loop of `aoc watch`. `Night` adds the keys that it has at a terminal."""

    def __init__(
        self, workbench: Workbench, day: Day, parts: Sequence[int], python: str | None
    ) -> None:
        self.workbench, self.day, self.parts, self.python = workbench, day, parts, python
        self.files, self.ticker = FileWatcher([]), Ticker()
        # One solver serves every run, so that the day's packages are imported once.
        self._solver = Solver(python, watcher=self.tick)

    def loop(self, *, starts_day: bool) -> None:
        """Run until interrupted. With `starts_day`, first do what `aoc new` does."""
        notice(f"Watching {short(self.day.path)}. Ctrl-C stops.")
        with self._solver:
            while True:
                self.workbench.outage = None  # Each run may try the site again.
                starts_day = starts_day and not self._try_to_start()
                with suppress(Failure, OSError):  # The run itself reports that.
                    # It is fetched first, or its arrival would count as a save.
                    if not has_input(self.workbench, self.day.puzzle):
                        get_input(self.workbench, self.day.puzzle)
                self._solver.forget_dependencies()
                paths = *self.day.paths, self.day.examples_path, self.day.input_path
                self.files = FileWatcher(paths, self._solver.dependencies.versions)
                print(
                    styled(time.strftime("\n--- %H:%M:%S ---", time.localtime(time.time())), "dim")
                )
                try:
                    run = DayRun(self.workbench, self.current_day(), self._solver, self.request())
                    Report(ticker=self.ticker).follow(self.events(run))
                except Cancelled:
                    if self.files.has_changed:
                        notice("Cancelled the run that was still going.")
                except (Failure, OSError) as error:
                    notice(str(error))
                self.wait()
                self.files.settle()

    def current_day(self) -> Day:
        """The day as it is now, since the user may have added a file for it."""
        return self.day if self.day.main else find_day(self.workbench.workspace, self.day.puzzle)

    def request(self) -> Request:
        """What each run does."""
        return Request(self.parts, "key", is_watched=True)

    def events(self, run: DayRun) -> Iterator[Event]:
        """What happens in the run."""
        return run.own_input()

    def tick(self, case: Case, progress: Progress) -> None:
        """Called often while a part runs."""
        if self.files.has_changed:
            raise Cancelled
        self.ticker(case, progress)

    def wait(self) -> None:
        """Return when the next run is due."""
        while not self.files.has_changed:
            time.sleep(POLL_SECONDS)

    def start_day(self) -> None:
        """Write the day's files."""
        print_start(self.workbench, self.day.puzzle)

    def _try_to_start(self) -> bool:
        try:
            self.start_day()
        except (Failure, OSError) as error:
            notice(str(error))
            return False
        return True
