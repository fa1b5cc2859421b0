import json
from pathlib import Path
from typing import Annotated

import typer

from aoc.base.files import short
from aoc.cli.arguments import chosen_year
from aoc.cli.output import say
from aoc.workspace.days import written_days
from aoc.workspace.settings import Workspace

EXAMPLE = "aoc init"


def command(
    year: Annotated[
        int | None, typer.Option(help="The year of your solutions, if their paths do not say.")
    ] = None,
) -> None:
    """Make the current folder a workspace. What is already there is kept, and its layout found."""
    from aoc.workspace.scaffold import init_workspace

    written, detected = init_workspace(Path.cwd(), year and chosen_year(year))
    for path in written:
        say(f"Wrote {short(path)}")
    for name, value in detected.items():
        say(f"Set {name} = {json.dumps(value, ensure_ascii=False)}")
    if detected:
        count = len(written_days(Workspace.find()))
        say(f"That finds {count} of your solutions. Next: `aoc login`, then `aoc run YEAR`.")
    else:
        say("The workspace is ready. Next: `aoc login`, then `aoc new YEAR DAY`.")
