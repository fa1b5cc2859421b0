"""The command `aoc watch`."""

from contextlib import ExitStack, suppress

from aoc.base.errors import Interrupted
from aoc.cli.arguments import (
    AccountName,
    DayNumber,
    Part,
    Python,
    Target,
    Wait,
    named_puzzle,
    open_context,
    year_or_file,
)
from aoc.cli.output import at_terminal, notice
from aoc.workspace.days import find_day, own_day, written_day

EXAMPLE = "aoc watch --wait"


def command(
    target: Target = None,
    day: DayNumber = None,
    wait: Wait = False,
    part: Part = None,
    account: AccountName = None,
    python: Python = None,
) -> None:
    """Start the day, and run it at each save. At a terminal, `s` and Enter submits."""
    # These are slow to import, so they are imported before the countdown.
    from aoc.cli.starting import wait_for_unlock
    from aoc.cli.watch.interactive import InteractiveWatch
    from aoc.cli.watch.loop import Watch

    year, found = year_or_file(target, day)
    puzzle = found.puzzle if found else named_puzzle(year, day, is_ahead=wait)
    context = open_context(account, found.home if found else None)
    workspace = context.workspace
    is_locked = not puzzle.is_unlocked
    parts = puzzle.parts if part is None else [puzzle.check_part(part)]
    is_new = at_terminal() and not written_day(workspace, puzzle)
    starts_day = workspace.is_declared and (is_locked or is_new)
    if not starts_day:
        find_day(workspace, puzzle)
    arguments = context, found or own_day(workspace, puzzle), parts, python
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        watch = InteractiveWatch(*arguments) if at_terminal() else Watch(*arguments)
        if isinstance(watch, InteractiveWatch):
            stack.enter_context(watch.keyboard)
        if is_locked:
            wait_for_unlock(context, puzzle, account)
        try:
            watch.loop(starts_day=starts_day)
        except Interrupted as interrupt:
            notice(str(interrupt))
