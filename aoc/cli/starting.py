"""Waiting for a puzzle and starting its day, for `aoc new` and `aoc watch`."""

from aoc.base.calendar import Puzzle
from aoc.base.files import short
from aoc.cli.excerpts import print_example
from aoc.cli.output import count_down, say
from aoc.cli.reading import print_puzzle
from aoc.workbench.advice import choose_an_example
from aoc.workbench.context import Workbench
from aoc.workbench.pages import page_html
from aoc.workbench.starting import start_day
from aoc.workspace.cases import Case

_CLOCK_MARGIN = 1.5
"""Seconds past midnight, so that a clock that is a little fast does not ask too early."""
_MOST_SHOWN = 3


def wait_for_unlock(puzzle: Puzzle) -> None:
    """Count down to the moment at which the puzzle can be fetched."""
    count_down(puzzle.unlock_time + _CLOCK_MARGIN, f"Fetching {puzzle}")


def print_start(workbench: Workbench, puzzle: Puzzle, *, shows_puzzle: bool = False) -> None:
    """Start the day, and show its files and examples."""
    taken = []
    for made in start_day(workbench, puzzle):
        if isinstance(made, Case):
            taken.append(made)
        else:
            say(f"{'Wrote' if made.is_written else 'Kept'} {short(made.path)}")
    if shows_puzzle and workbench.account:
        print_puzzle(puzzle, page_html(workbench, puzzle))
    for case in taken[:_MOST_SHOWN]:
        print_example(case)
    if any(case.is_guessed for case in taken):
        workbench.advise(choose_an_example("That may not be the puzzle's example.", puzzle))
