"""Updating the table of days in the user's README."""

from collections.abc import Callable
from pathlib import Path

from aoc.actions.context import Context
from aoc.actions.inputs import get_input
from aoc.actions.pages import cached_page
from aoc.actions.quiet_solver import QuietSolver
from aoc.actions.status import solve_times, stars_by_day
from aoc.actions.timing import best_time
from aoc.base.calendar import Puzzle, title_in
from aoc.base.errors import Failure
from aoc.workspace.days import written_days
from aoc.workspace.readme import STAR, ReadmeTable, as_markdown, link_to
from aoc.workspace.scaffold import is_only_template


def update_readme(
    context: Context,
    puzzles: list[Puzzle],
    solver: QuietSolver,
    show_time: Callable[[float], str],
    *,
    again: bool,
) -> Path:
    """Update the puzzles' rows. With `again`, time a day even if it has not changed.

    A cell that cannot be worked out here, for lack of a token or an input, stays as it is.
    """
    path = context.workspace.root / "README.md"
    table = ReadmeTable(path)
    for day in written_days(context.workspace):
        if day.puzzle not in puzzles or is_only_template(day):
            continue
        table.set(day.puzzle, "Solution", link_to(day))
        try:
            case = get_input(context, day.puzzle)
            if case and (seconds := best_time(solver, day, case, again=again)) is not None:
                table.set(day.puzzle, "Time", show_time(seconds))
        except Failure as error:
            context.user_io.tell(f"{day.puzzle} was not timed. {error}")
    years = {puzzle.year for puzzle in puzzles}
    stars = {year: stars_by_day(context, year) for year in years}
    times = {year: solve_times(context, year) for year in years}
    for puzzle in puzzles:
        earned = stars[puzzle.year].get(puzzle.day, 0)
        if earned > table.get(puzzle, "Stars").count(STAR):
            table.set(puzzle, "Stars", STAR * earned)
        if table.has_row(puzzle) and (title := title_in(cached_page(context, puzzle) or "")):
            table.set(puzzle, "Title", as_markdown(title))
        for part, time in enumerate(times[puzzle.year].get(puzzle.day, []), 1):
            table.set(puzzle, f"Star {part}", as_markdown(time))
    table.save()
    return path
