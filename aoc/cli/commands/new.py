"""The command `aoc new`."""

from aoc.cli.arguments import (
    AccountName,
    DayNumber,
    Wait,
    YearOrDay,
    chosen_puzzle,
    named_puzzle,
    open_context,
)

EXAMPLE = "aoc new 2024 4"


def command(
    year: YearOrDay = None,
    day: DayNumber = None,
    wait: Wait = False,
    account: AccountName = None,
) -> None:
    """Start a day: its module, its examples and your input. Nothing is overwritten."""
    from aoc.cli.starting import print_start, wait_for_unlock  # Slow: import before the wait.

    puzzle = named_puzzle(year, day, is_ahead=True) if wait else chosen_puzzle(year, day)
    context = open_context(account)
    if context.account and not puzzle.is_unlocked:
        wait_for_unlock(context, puzzle, account)
    print_start(context, puzzle)
