"""The command `aoc readme`."""

from aoc.actions.quiet_solver import QuietSolver
from aoc.actions.readme import update_readme
from aoc.base.calendar import unlocked_puzzles
from aoc.base.files import short
from aoc.cli import arguments
from aoc.cli.output import duration, notice, say

EXAMPLE = "aoc readme"


def command(
    year: arguments.YearOrDay = None,
    day: arguments.DayNumber = None,
    timeout: arguments.Timeout = None,
) -> None:
    """Keep a table of your stars and times in README.md. It shows no answers.

    Only the days that have changed are timed again, or the one that you name.
    """
    year, day = arguments.year_and_day(year, day)
    if year is not None:
        arguments.chosen_puzzle(year, 1 if day is None else day)  # Refuses a locked puzzle.
    context = arguments.open_context(None)
    puzzles = [p for p in unlocked_puzzles() if year in (None, p.year) and day in (None, p.day)]
    with QuietSolver(context.workspace.find_python(), notice, timeout, "benchmark") as solver:
        path = update_readme(context, puzzles, solver, duration, again=day is not None)
    say(f"Wrote {short(path)}")
