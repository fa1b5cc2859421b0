import sys
from typing import Annotated

import typer

from aoc.base.terminal import wants_colour
from aoc.cli.arguments import AccountName, DayNumber, Year, chosen_puzzle, open_workbench
from aoc.workbench.pages import read_page

EXAMPLE = "aoc read 2024 4"


def command(
    year: Year = None,
    day: DayNumber = None,
    refresh: Annotated[
        bool, typer.Option("--refresh", help="Look for part 2, after solving 1 in a browser.")
    ] = False,
    account: AccountName = None,
) -> None:
    """Show the puzzle's text, with part 2 once it is unlocked."""
    puzzle = chosen_puzzle(year, day)
    html = read_page(open_workbench(account), puzzle, refresh=refresh)
    from aoc.cli.prose import Prose
    from aoc.cli.tables import console

    screen = console(piped_width=100)
    for paragraph in Prose(puzzle, coloured=wants_colour(sys.stdout)).paragraphs(html):
        screen.print(paragraph, crop=False)
