"""The command `aoc new`."""

from aoc.cli import arguments

EXAMPLE = "aoc new 2024 4"


def command(
    year: arguments.YearOrDay = None,
    day: arguments.DayNumber = None,
    wait: arguments.Wait = False,
    account: arguments.AccountName = None,
) -> None:
    """Start a day: its module, its examples and your input. Nothing is overwritten."""
    from aoc.cli.starting import print_start, wait_for_unlock  # Slow: import before the wait.

    puzzle = (
        arguments.named_puzzle(year, day, upcoming=True)
        if wait
        else arguments.chosen_puzzle(year, day)
    )
    context = arguments.open_context(account)
    if context.account and not puzzle.is_unlocked:
        wait_for_unlock(context, puzzle, account)
    print_start(context, puzzle)
