from typing import Annotated

import typer

from aoc.base.files import short
from aoc.cli.arguments import (
    AccountName,
    DayNumber,
    YearOrDay,
    chosen_puzzle,
    named_puzzle,
    open_workbench,
)
from aoc.cli.excerpts import print_example
from aoc.cli.output import count_down, notice, say
from aoc.workspace.cases import Case

EXAMPLE = "aoc new 2024 4"
_CLOCK_MARGIN = 1.5
"""Seconds past midnight, so that a clock that is a little fast does not ask too early."""
_MOST_SHOWN = 3


def command(
    year: YearOrDay = None,
    day: DayNumber = None,
    wait: Annotated[
        bool, typer.Option("--wait", help="Count down to the unlock; of the next day by default.")
    ] = False,
    account: AccountName = None,
) -> None:
    """Start a day: its module, its examples and your input. Nothing is overwritten."""
    from aoc.workbench.starting import start_day  # Slow, so it is done before midnight.

    puzzle = named_puzzle(year, day, is_ahead=True) if wait else chosen_puzzle(year, day)
    workbench = open_workbench(account)
    if workbench.account and not puzzle.is_unlocked:
        count_down(puzzle.unlock_time + _CLOCK_MARGIN, f"Fetching {puzzle}")
    taken = []
    for made in start_day(workbench, puzzle):
        if isinstance(made, Case):
            taken.append(made)
        else:
            say(f"{'Wrote' if made.is_written else 'Kept'} {short(made.path)}")
    for case in taken[:_MOST_SHOWN]:
        print_example(case)
    if any(case.is_guessed for case in taken):
        notice(f"If that is not the puzzle's example: aoc examples {puzzle.year} {puzzle.day}")
