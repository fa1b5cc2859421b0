from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from aoc.base.calendar import Date, dates_of, unlocked_dates
from aoc.base.errors import Failure
from aoc.cli.arguments import DayNumber, Year
from aoc.cli.output import say, styled
from aoc.runner.days import own_day
from aoc.runner.inputs import read_input
from aoc.runner.workspace import Workspace
from aoc.site.token import find_token, require_token

if TYPE_CHECKING:
    from aoc.site.account import Account

EXAMPLE = "aoc status 2024"
_DAYS_A_ROW = 5


def command(
    year: Year = None,
    day: DayNumber = None,
    sync: Annotated[bool, typer.Option("--sync", help="Ask the site for your stars.")] = False,
) -> None:
    """Show a year's days written and stars earned, or one day's guesses. It works offline."""
    from aoc.site.account import Account
    from aoc.site.fetch import fetch_page
    from aoc.site.stars import sync_stars

    year = unlocked_dates()[-1].year if year is None else year
    date, workspace = Date(year, 1 if day is None else day).check_unlocked(), Workspace.find()
    token = require_token() if sync else find_token()
    account = Account(token) if token else None
    if account and sync and day:
        fetch_page(account, date)
    elif account and sync:
        sync_stars(account, year)
    known = account if account and account.is_known else None
    if day:
        _print_day(workspace, known, date)
    else:
        _print_year(workspace, known, year)


def _print_year(workspace: Workspace, account: "Account | None", year: int) -> None:
    from aoc.site.stars import known_stars

    earned = known_stars(account, year) if account else {}
    cells, total, written = [], 0, 0
    for date in dates_of(year):
        stars = max(earned.get(date.day, 0), *_accepted_here(workspace, date), 0)
        is_written = own_day(workspace, date).path.exists()
        label = f"[{date.day:2}]" if is_written else f" {date.day:2} "
        marks = ("*" * stars).ljust(2, ".") if date.is_unlocked else "  "
        cells.append(label + styled(marks, "yellow" if stars else "dim"))
        total, written = total + stars, written + is_written
    say(f"{year}: {total} of {2 * len(cells)} stars, {written} of {len(cells)} days written")
    for start in range(0, len(cells), _DAYS_A_ROW):
        print("  ".join(cells[start : start + _DAYS_A_ROW]))
    say("[ ] written, * star earned")


def _print_day(workspace: Workspace, account: "Account | None", date: Date) -> None:
    from aoc.site.account import accepted_by_site
    from aoc.site.guesses import known_bounds, read_guesses

    accepted, guesses = _accepted_here(workspace, date), []
    if account:
        puzzle = account.puzzle(date)
        accepted, guesses = accepted | accepted_by_site(puzzle), read_guesses(puzzle)
    say(f"{date}: {'written' if own_day(workspace, date).path.exists() else 'not written'}")
    for part in date.parts:
        low, high = known_bounds(guesses, part)
        limits = [f"{side} {n}" for side, n in (("above", low), ("below", high)) if n is not None]
        unsolved = f"unsolved; the answer is {' and '.join(limits)}" if limits else "unsolved"
        say(f"Part {part}: {f'solved with {accepted[part]}' if part in accepted else unsolved}")
        for guess in guesses:
            if guess.part == part:
                say(f"  {guess.value}  {guess.verdict}")


def _accepted_here(workspace: Workspace, date: Date) -> dict[int, str]:
    with suppress(Failure):  # One unreadable input should not hide the calendar.
        if case := read_input(workspace, date):
            return case.expected
    return {}
