from aoc.base.files import short
from aoc.cli.arguments import DayNumber, YearOrDay, chosen_puzzle, open_workbench, year_and_day
from aoc.cli.output import duration, say
from aoc.workbench.years import update_readme

EXAMPLE = "aoc readme"


def command(year: YearOrDay = None, day: DayNumber = None) -> None:
    """Keep a table of your stars and times in README.md. It shows no answers.

    Only the days that have changed are timed again, or the one that you name.
    """
    year, day = year_and_day(year, day)
    if year is not None:
        chosen_puzzle(year, 1 if day is None else day)
    say(f"Wrote {short(update_readme(open_workbench(None), duration, year, day))}")
