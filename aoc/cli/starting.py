"""Waits for a puzzle to unlock and starts its day, for `aoc new` and `aoc watch`."""

from aoc.actions.context import Context
from aoc.actions.pages import page_html
from aoc.actions.starting import start_day
from aoc.base.calendar import Puzzle
from aoc.base.files import short
from aoc.cli.excerpts import print_example
from aoc.cli.login import check_login
from aoc.cli.output import count_down, say
from aoc.cli.reading import print_puzzle
from aoc.workspace.cases import Case

_CLOCK_MARGIN = 1.5
"""Seconds past midnight, so that a clock that is a little fast does not ask too early."""
_MOST_SHOWN = 3


def wait_for_unlock(context: Context, puzzle: Puzzle, account_name: str | None) -> None:
    """Check the token while there is time to replace it, and count down to the unlock."""
    check_login(context, account_name)
    count_down(puzzle.unlock_time + _CLOCK_MARGIN, f"Fetching {puzzle}")


def print_start(context: Context, puzzle: Puzzle, *, shows_puzzle: bool = False) -> None:
    """Create the day's files, and print their names and the day's examples."""
    examples = []
    for item in start_day(context, puzzle):
        if isinstance(item, Case):
            examples.append(item)
        else:
            say(f"{'Wrote' if item.is_written else 'Kept'} {short(item.path)}")
    if shows_puzzle and context.account:
        print_puzzle(puzzle, page_html(context, puzzle))
    for case in examples[:_MOST_SHOWN]:  # The examples come last, so that they stay in view.
        print_example(case)
