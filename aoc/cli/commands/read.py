"""The command `aoc read`."""

from typing import Annotated

import typer

from aoc.actions.pages import read_page
from aoc.cli.arguments import AccountName, DayNumber, Part, YearOrDay, chosen_puzzle, open_context

EXAMPLE = "aoc read 2024 4"


def command(
    year: YearOrDay = None,
    day: DayNumber = None,
    part: Part = None,
    refresh: Annotated[
        bool, typer.Option("--refresh", help="Fetch the page again, to get part 2.")
    ] = False,
    account: AccountName = None,
) -> None:
    """Show the puzzle's text, with part 2 once it is unlocked."""
    from aoc.cli.reading import print_puzzle

    puzzle = chosen_puzzle(year, day)
    if part is not None:
        puzzle.check_part(part)
    print_puzzle(puzzle, read_page(open_context(account), puzzle, refresh=refresh), part)
