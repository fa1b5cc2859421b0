from contextlib import suppress
from typing import Annotated

import typer

from aoc.base.errors import Failure
from aoc.base.files import read_text, spare_name, tidy
from aoc.cli.arguments import DayNumber, Year, chosen_date
from aoc.cli.feed import Feed
from aoc.cli.output import notice, say, short
from aoc.runner.workspace import Workspace
from aoc.site.token import require_token

EXAMPLE = "aoc fetch 2024 4"


def command(
    year: Year = None,
    day: DayNumber = None,
    refresh: Annotated[
        bool, typer.Option("--refresh", help="Download again. A file that differs is kept too.")
    ] = False,
) -> None:
    """Save your input in the workspace."""
    date, feed = chosen_date(year, day), Feed(Workspace.find())
    path = feed.workspace.input_path(date)
    if path.exists() and not refresh:
        say(f"{short(path)} is already there. --refresh downloads it again.")
        return
    token = require_token()
    data = feed.download(token, date, refresh=refresh)
    if path.exists():
        with suppress(Failure):  # A file that cannot be read as text certainly differs.
            if tidy(read_text(path)) == data:
                say(f"{short(path)} is up to date.")
                return
        kept = path.rename(spare_name(path, "kept"))
        notice(f"Your {short(path)} differed, and is now {short(kept)}.")
    feed.store(token, date, data)
    say(f"Wrote {short(path)}")
