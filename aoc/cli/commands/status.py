"""The command `aoc status`."""

from typing import Annotated

import typer

from aoc.actions.context import Context
from aoc.actions.pages import read_page
from aoc.actions.status import day_status, has_solution, solve_times, stars_by_day
from aoc.base.calendar import Puzzle, puzzles_of
from aoc.cli import arguments
from aoc.cli.output import notice, say, styled, write_json
from aoc.site.stars import sync_stars

EXAMPLE = "aoc status 2024"
_DAYS_A_ROW = 5


def command(
    year: arguments.YearOrDay = None,
    day: arguments.DayNumber = None,
    sync: Annotated[bool, typer.Option("--sync", help="Fetch your stars and their times.")] = False,
    as_json: arguments.Json = False,
    account: arguments.AccountName = None,
) -> None:
    """Show a year's days and stars, or one day's guesses. It works offline."""
    year, day = arguments.year_and_day(year, day)
    year = arguments.chosen_year(year)
    context = arguments.open_context(account)
    puzzle = None if day is None else Puzzle(year, day).check_unlocked()
    if sync and puzzle:
        read_page(context, puzzle, refresh=True)
    elif sync:
        sync_stars(context.require_account(), year)
    if context.account and not context.account.is_known:
        notice("Nothing is stored for this account yet. Add --sync to ask the site.")
    if puzzle:
        _print_day(context, puzzle, as_json)
    else:
        _print_year(context, year, as_json)


def _print_year(context: Context, year: int, as_json: bool) -> None:
    earned = stars_by_day(context, year)
    times = solve_times(context, year)
    cells = []
    written = [puzzle for puzzle in puzzles_of(year) if has_solution(context, puzzle)]
    for puzzle in puzzles_of(year):
        stars = earned.get(puzzle.day, 0)
        is_written = puzzle in written
        if as_json:
            facts = {"stars": stars, "written": is_written, "unlocked": puzzle.is_unlocked}
            write_json(puzzle._asdict() | facts | {"solve_times": times.get(puzzle.day, [])})
        label = f"[{puzzle.day:2}]" if is_written else f" {puzzle.day:2} "
        marks = ("*" * stars).ljust(2, ".") if puzzle.is_unlocked else "  "
        cells.append(label + styled(marks, "yellow" if stars else "dim"))
    if not as_json:
        total = sum(earned.values())
        days = len(cells)
        say(f"{year}: {total} of {2 * days} stars, {len(written)} of {days} days written")
        for start in range(0, days, _DAYS_A_ROW):
            print("  ".join(cells[start : start + _DAYS_A_ROW]))
        say("[ ] written, * star earned")
        _print_solve_times(context, year, times, total)


def _print_solve_times(
    context: Context, year: int, times: dict[int, list[str]], stars: int
) -> None:
    if any(times.values()):
        say("\nDay    Star 1    Star 2")
    for day, star_times in times.items():
        if star_times:
            say(f"{day:3}" + "".join(time.rjust(10) for time in star_times))
    if context.account and sum(map(len, times.values())) < stars:
        say(f"To get the time of each star, run `aoc status {year} --sync`.")


def _print_day(context: Context, puzzle: Puzzle, as_json: bool) -> None:
    statuses = day_status(context, puzzle)
    if as_json:
        for status in statuses:
            guesses = [{"value": guess.value, "verdict": guess.verdict} for guess in status.guesses]
            write_json(puzzle._asdict() | status._asdict() | {"guesses": guesses})
        return
    say(f"{puzzle}: {'written' if has_solution(context, puzzle) else 'not written'}")
    stars = stars_by_day(context, puzzle.year).get(puzzle.day, 0)
    for status in statuses:
        sides = ("above", status.above), ("below", status.below)
        limits = " and ".join(f"{side} {bound}" for side, bound in sides if bound is not None)
        if status.answer:
            state = f"solved with {status.answer}"
        elif status.part <= stars:
            state = "solved; --sync fetches the answer"
        else:
            state = f"unsolved; the answer is {limits}" if limits else "unsolved"
        say(f"Part {status.part}: {state}")
        for guess in status.guesses:
            say(f"  {guess.value}  {guess.verdict}")
