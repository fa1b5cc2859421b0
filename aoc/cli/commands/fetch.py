"""The command `aoc fetch`."""

from typing import Annotated

import typer

from aoc.actions.context import Context
from aoc.actions.inputs import get_input, has_input, refresh_input
from aoc.actions.pages import read_page
from aoc.actions.years import fetch_day, fetches_due
from aoc.base.calendar import Puzzle
from aoc.base.errors import WrongCall
from aoc.base.files import short
from aoc.cli import arguments
from aoc.cli.login import ask_for_contact
from aoc.cli.output import notice, say

EXAMPLE = "aoc fetch 2024 4"


def command(
    year: arguments.YearOrDay = None,
    day: arguments.DayNumber = None,
    refresh: Annotated[
        bool, typer.Option("--refresh", help="Download again, and keep the old file.")
    ] = False,
    answers: Annotated[
        bool, typer.Option("--answers", help="Also fetch your accepted answers.")
    ] = False,
    account: arguments.AccountName = None,
) -> None:
    """Save your input in the workspace. A year alone fetches all its missing inputs."""
    year, day = arguments.year_and_day(year, day)
    if year is not None and day is None:
        if refresh:
            raise WrongCall("--refresh needs one day, such as 2024 4.")
        year = arguments.chosen_year(year)
        context = arguments.open_context(account)
        ask_for_contact(account)
        _fetch_year(context, year, answers)
        return
    puzzle = arguments.chosen_puzzle(year, day)
    context = arguments.open_context(account)
    location = _input_location(context, puzzle)
    if refresh:
        is_written, backup = refresh_input(context, puzzle)
        if backup:
            notice(f"Your {location} differed, and is now {short(backup)}.")
        say(f"Wrote {location}" if is_written else f"{location} is up to date.")
    elif has_input(context, puzzle):
        say(f"{location} is already there. --refresh downloads it again.")
    else:
        context.require_account()
        get_input(context, puzzle)
        say(f"Wrote {location}")
    if answers:
        read_page(context, puzzle, refresh=True)


def _fetch_year(context: Context, year: int, answers: bool) -> None:
    from aoc.cli.tables import with_progress

    stars_due = fetches_due(context, year, answers=answers)
    for number, puzzle in enumerate(with_progress(list(stars_due), label=str), 1):
        verb = "Checked" if has_input(context, puzzle) else "Wrote"
        fetch_day(context, puzzle, stars_due[puzzle])
        say(f"{verb} {_input_location(context, puzzle)} ({number} of {len(stars_due)})")
    also = ", with its accepted answers" if answers else ""
    say(f"Every unlocked input of {year} is here{also}.")


def _input_location(context: Context, puzzle: Puzzle) -> str:
    if context.is_guest:
        return f"{puzzle} in aocd's cache"
    return short(context.workspace.input_path(puzzle))
