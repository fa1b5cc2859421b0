import subprocess
import sys
import time
from contextlib import suppress
from importlib.util import cache_from_source
from pathlib import Path

from aoc.base.errors import Failure
from aoc.cli.arguments import DayNumber, Year, chosen_date
from aoc.cli.feed import Feed
from aoc.cli.output import notice, short, styled
from aoc.runner.days import find_day, own_day
from aoc.runner.workspace import Workspace

EXAMPLE = "aoc watch 2024 4"
_QUIET_MS = 10
"""How long the files must rest before a save counts as over."""


def command(year: Year = None, day: DayNumber = None) -> None:
    """On each save, run the examples and then, if they pass, your input. It never submits."""
    from watchfiles import DefaultFilter, watch

    date, workspace = chosen_date(year, day), Workspace.find()
    find_day(workspace, date)
    feed = Feed(workspace)
    try:
        if feed.input_for(date) is None:
            notice(feed.how_to_get(date))
    except Failure as error:
        if not workspace.input_path(date).exists():
            raise
        notice(str(error))  # The file is watched, so the user can mend it.

    data_files = {own_day(workspace, date).examples_path.resolve(), workspace.input_path(date)}
    is_users = DefaultFilter(ignore_dirs=[*DefaultFilter.ignore_dirs, "site-packages"])
    saves = watch(
        *{workspace.root, *filter(Path.exists, [workspace.days.resolve()])},
        watch_filter=lambda change, path: (
            Path(path) in data_files or (path.endswith(".py") and is_users(change, path))
        ),
        step=_QUIET_MS,
        # The first, empty yield starts the first run once no save can be missed.
        rust_timeout=50,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    notice(f"Watching {short(own_day(workspace, date).path)}. Ctrl-C stops.")
    child = None
    try:
        for changes in saves:
            if child and not changes:
                continue
            if child and _stop(child):
                notice("Cancelled the run that was still going.")
            for _, path in changes:
                with suppress(OSError):  # Bytecode misses a same-size edit within one second.
                    Path(cache_from_source(path)).unlink()
            print(styled(f"\n--- {time.strftime('%H:%M:%S')} ---", "dim"))
            child = subprocess.Popen([sys.executable, "-P", "-m", "aoc.cli.rerun", *map(str, date)])
    except KeyboardInterrupt:
        pass
    finally:
        if child:
            _stop(child)


def _stop(child: subprocess.Popen[bytes]) -> bool:
    """End the process, and return whether it was still running."""
    was_running = child.poll() is None
    child.kill()
    child.wait()
    return was_running
