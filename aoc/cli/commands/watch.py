import time
from contextlib import suppress

from aoc.base.calendar import Puzzle
from aoc.base.errors import Failure, Interrupted
from aoc.base.files import short
from aoc.cli.arguments import (
    AccountName,
    DayNumber,
    Python,
    YearOrDay,
    chosen_puzzle,
    open_workbench,
)
from aoc.cli.output import notice, styled
from aoc.cli.report import Report
from aoc.cli.ticker import Ticker
from aoc.workbench.context import Workbench
from aoc.workbench.day_run import DayRun, Request
from aoc.workbench.inputs import get_input, has_input
from aoc.workbench.solving import Solver
from aoc.workspace.cases import Case
from aoc.workspace.days import find_day, own_day
from aoc.workspace.file_watcher import FileWatcher

EXAMPLE = "aoc watch 2024 4"


class _Saved(Exception):
    """A save has made the run that is going out of date."""


def command(
    year: YearOrDay = None,
    day: DayNumber = None,
    account: AccountName = None,
    python: Python = None,
) -> None:
    """On each save, run the examples and then, if they pass, your input. It never submits."""
    puzzle, workbench = chosen_puzzle(year, day), open_workbench(account)
    find_day(workbench.workspace, puzzle)
    if not has_input(workbench, puzzle):  # Fetched first, or its arrival would count as a save.
        get_input(workbench, puzzle)
    watched = own_day(workbench.workspace, puzzle)
    file_watcher, ticker = FileWatcher(watched), Ticker()

    def watcher(case: Case, part: int, seconds: float) -> None:
        if file_watcher.is_pending:
            raise _Saved
        ticker(case, part, seconds)

    # One solver serves every run, so that the day's packages are imported once.
    solver = Solver(workbench.workspace.find_python(python), watcher=watcher)
    with suppress(KeyboardInterrupt), file_watcher, solver:
        notice(f"Watching {short(watched.path)}. Ctrl-C stops.")
        while True:
            print(styled(f"\n--- {time.strftime('%H:%M:%S')} ---", "dim"))
            try:
                _run(workbench, puzzle, solver, Report(ticker=ticker))
            except Interrupted as interrupt:
                notice(str(interrupt))
                return
            except _Saved:
                notice("Cancelled the run that was still going.")
            except (Failure, OSError) as error:
                notice(str(error))
            file_watcher.wait()


def _run(workbench: Workbench, puzzle: Puzzle, solver: Solver, report: Report) -> None:
    request = Request(puzzle.parts, stops_at_failed_examples=True)
    day = find_day(workbench.workspace, puzzle)
    report.follow(DayRun(workbench, day, solver, request).own_input())
