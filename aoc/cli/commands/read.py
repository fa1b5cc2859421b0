"""The command `aoc read`."""

from typing import Annotated

import typer

from aoc.actions.pages import read_page
from aoc.cli import arguments

EXAMPLE = "aoc read 2024 4"


def command(
    year: arguments.YearOrDay = None,
    day: arguments.DayNumber = None,
    part: arguments.Part = None,
    refresh: Annotated[
        bool, typer.Option("--refresh", help="Fetch the page again, to get part 2.")
    ] = False,
    account: arguments.AccountName = None,
) -> None:
    """Show the puzzle's text, with part 2 once it is unlocked."""
    from aoc.cli.reading import print_puzzle

    puzzle = arguments.chosen_puzzle(year, day)
    if part is not None:
        puzzle.check_part(part)
    print_puzzle(puzzle, read_page(arguments.open_context(account), puzzle, refresh=refresh), part)
