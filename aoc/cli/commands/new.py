from typing import Annotated

import typer

from aoc.base.calendar import Date, next_date
from aoc.base.files import tidy
from aoc.cli.arguments import DayNumber, Year, chosen_date, named_date
from aoc.cli.feed import Feed
from aoc.cli.output import count_down, notice, say, short
from aoc.runner.cases import Case
from aoc.runner.days import Day, own_day
from aoc.runner.workspace import Workspace
from aoc.site.token import find_token

EXAMPLE = "aoc new 2024 4"
_CLOCK_MARGIN = 1.5
"""Seconds past midnight, so that a clock that is a little fast does not ask too early."""


def command(
    year: Year = None,
    day: DayNumber = None,
    wait: Annotated[
        bool, typer.Option("--wait", help="Count down to the unlock; of the next day by default.")
    ] = False,
) -> None:
    """Start a day: its module, its examples and your input. Nothing is overwritten.

    Run it again after part 1 to add part 2's example answers.
    """
    date = (named_date(year, day) or next_date()) if wait else chosen_date(year, day)
    feed, token = Feed(Workspace.find()), find_token()
    new_day = own_day(feed.workspace, date)
    if token is None:
        _write_files(feed.workspace, new_day, [])
        if not feed.workspace.input_path(date).exists():
            notice(feed.how_to_get(date))
        return
    from aoc.site.account import Account  # Slow to import, so that is done before midnight.
    from aoc.site.fetch import puzzle_html

    if not date.is_unlocked:
        count_down(date.unlock_time + _CLOCK_MARGIN, f"Fetching {date}")
    scraped: list[Case] = []
    try:
        scraped = _scrape(puzzle_html(Account(token), date, refresh=True), date)
    finally:  # With the site down, the user can still start typing.
        _write_files(feed.workspace, new_day, scraped)
    if not (path := feed.workspace.input_path(date)).exists():
        feed.input_for(date)
        say(f"Wrote {short(path)}")


def _scrape(html: str, date: Date) -> list[Case]:
    from aoc.site.fetch import scrape_examples

    cases = []
    for example in scrape_examples(html):
        answers = {p: a for p, a in zip(date.parts, example.answers, strict=False) if a is not None}
        cases.append(Case("example", "", tidy(example.input_data), answers, example.extra or {}))
    if not cases:
        notice("No example was found on the puzzle's page.")
    return cases


def _write_files(workspace: Workspace, day: Day, scraped: list[Case]) -> None:
    from aoc.runner.example_file import add_examples
    from aoc.runner.scaffold import write_module

    params = {name: value for case in scraped for name, value in case.params.items()}
    wrote_module = write_module(workspace, day, params)
    say(f"{'Wrote' if wrote_module else 'Kept'} {short(day.path)}")
    say(f"{'Wrote' if add_examples(day, scraped) else 'Kept'} {short(day.examples_path)}")
    if wrote_module and params:
        notice(f"Give these parameters their real values as defaults: {', '.join(params)}.")
