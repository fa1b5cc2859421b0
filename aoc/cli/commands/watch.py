"""The command `aoc watch`."""

from contextlib import ExitStack, suppress

from aoc.base.errors import Interrupted
from aoc.cli import arguments
from aoc.cli.output import at_terminal, notice
from aoc.workspace.days import find_day, own_day, written_day

EXAMPLE = "aoc watch --wait"


def command(
    target: arguments.Target = None,
    day: arguments.DayNumber = None,
    wait: arguments.Wait = False,
    part: arguments.Part = None,
    account: arguments.AccountName = None,
    python: arguments.Python = None,
) -> None:
    """Start the day, and run it at each save. At a terminal, `s` and Enter submits."""
    # These are slow to import, so they are imported before the countdown.
    from aoc.cli.starting import wait_for_unlock
    from aoc.cli.watch.interactive import InteractiveWatch
    from aoc.cli.watch.loop import Watch

    year, watched = arguments.year_or_file(target, day)
    puzzle = watched.puzzle if watched else arguments.named_puzzle(year, day, upcoming=wait)
    context = arguments.open_context(account, watched.home if watched else None)
    workspace = context.workspace
    is_locked = not puzzle.is_unlocked
    parts = puzzle.parts if part is None else [puzzle.check_part(part)]
    is_new = at_terminal() and not written_day(workspace, puzzle)
    starts_day = workspace.is_declared and (is_locked or is_new)
    if not starts_day:
        find_day(workspace, puzzle)  # This raises if there is no day to watch.
    watch_class = InteractiveWatch if at_terminal() else Watch
    watched = watched or own_day(workspace, puzzle)
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        watch = watch_class(context, watched, parts, python)
        if isinstance(watch, InteractiveWatch):
            stack.enter_context(watch.keyboard)
        if is_locked:
            wait_for_unlock(context, puzzle, account)
        try:
            watch.loop(starts_day=starts_day)
        except Interrupted as interrupt:
            notice(str(interrupt))
