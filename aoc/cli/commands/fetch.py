from typing import Annotated

import typer

from aoc.base.calendar import Puzzle
from aoc.base.errors import WrongCall
from aoc.base.files import short
from aoc.cli.arguments import AccountName, DayNumber, Year, chosen_puzzle, chosen_year, open_bench
from aoc.cli.output import notice, say
from aoc.workbench.context import Workbench
from aoc.workbench.inputs import get_input, has_input, refresh_input
from aoc.workbench.pages import read_page
from aoc.workbench.years import fetch_day, fetches_due

EXAMPLE = "aoc fetch 2024 4"


def command(
    year: Year = None,
    day: DayNumber = None,
    refresh: Annotated[
        bool, typer.Option("--refresh", help="Download again. A file that differs is kept too.")
    ] = False,
    answers: Annotated[
        bool, typer.Option("--answers", help="Also learn the accepted answers of solved days.")
    ] = False,
    account: AccountName = None,
) -> None:
    """Save your input in the workspace. With a year alone, each one that is missing."""
    if year is not None and day is None:
        if refresh:
            raise WrongCall("--refresh needs one day, such as 2024 4.")
        _fetch_year(open_bench(account), chosen_year(year), answers)
        return
    puzzle, bench = chosen_puzzle(year, day), open_bench(account)
    place = _place(bench, puzzle)
    if refresh:
        is_written, kept = refresh_input(bench, puzzle)
        if kept:
            notice(f"Your {place} differed, and is now {short(kept)}.")
        say(f"Wrote {place}" if is_written else f"{place} is up to date.")
    elif has_input(bench, puzzle):
        say(f"{place} is already there. --refresh downloads it again.")
    else:
        bench.require_account()
        get_input(bench, puzzle)
        say(f"Wrote {place}")
    if answers:
        read_page(bench, puzzle, refresh=True)


def _fetch_year(bench: Workbench, year: int, answers: bool) -> None:
    from aoc.cli.tables import with_progress

    due = fetches_due(bench, year, answers=answers)
    for number, puzzle in enumerate(with_progress(list(due), str), 1):
        news = "Checked" if has_input(bench, puzzle) else "Wrote"
        fetch_day(bench, puzzle, due[puzzle])
        say(f"{news} {_place(bench, puzzle)} ({number} of {len(due)})")
    say(f"Every unlocked input of {year} is here{', with its accepted answers' * answers}.")


def _place(bench: Workbench, puzzle: Puzzle) -> str:
    if bench.is_guest:
        return f"{puzzle} in aocd's cache"
    return short(bench.workspace.input_path(puzzle))
