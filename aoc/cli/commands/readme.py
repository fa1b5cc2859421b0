"""The command `aoc readme`."""

from aoc.actions.years import update_readme
from aoc.base.files import short
from aoc.cli.arguments import DayNumber, YearOrDay, chosen_puzzle, open_context, year_and_day
from aoc.cli.output import duration, say

EXAMPLE = "aoc readme"


def command(year: YearOrDay = None, day: DayNumber = None) -> None:
    """Keep a table of your stars and times in README.md. It shows no answers.

    Only the days that have changed are timed again, or the one that you name.
    """
    year, day = year_and_day(year, day)
    if year is not None:
        chosen_puzzle(year, 1 if day is None else day)
    say(f"Wrote {short(update_readme(open_context(None), duration, year, day))}")
