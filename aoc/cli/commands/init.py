"""The command `aoc init`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from aoc.base.files import short
from aoc.cli import arguments
from aoc.cli.login import ask_for_contact
from aoc.cli.output import say
from aoc.workspace.days import written_days
from aoc.workspace.layouts import Layout
from aoc.workspace.settings import Workspace

EXAMPLE = "aoc init"


def command(
    year: Annotated[
        int | None,
        typer.Option("--year", metavar="YEAR", help="The default year of this workspace."),
    ] = None,
) -> None:
    """Make the current folder a workspace. Existing solutions are found and left in place."""
    from aoc.workspace.scaffold import init_workspace

    written, detected, layout = init_workspace(Path.cwd(), year and arguments.chosen_year(year))
    for path in written:
        say(f"Wrote {short(path)}")
    for name, value in detected.items():
        say(f"Set {name} = {json.dumps(value, ensure_ascii=False)}")
    ask_for_contact()
    if "days" not in detected or layout is None:
        say("The workspace is ready. Next: `aoc login`, then `aoc watch YEAR DAY`.")
        say("Before a puzzle unlocks, `aoc watch --wait` counts down to it.")
        return
    days = written_days(Workspace.find())
    _print_coverage(layout, len(days))
    say("Next: `aoc login`, `aoc fetch YEAR --answers`, and then `aoc run YEAR`.")
    say("For a new puzzle: `aoc watch YEAR DAY`.")


def _print_coverage(layout: Layout, day_count: int) -> None:
    covered = len(layout.covered)
    left_out = layout.left_out
    say(
        f"That setting covers {covered} of {covered + len(left_out)} files that are named like a "
        f"day. Days found: {day_count}."
    )
    if left_out:
        more = f", and {len(left_out) - 3} more" if len(left_out) > 3 else ""
        say(f"It leaves out {', '.join(map(short, left_out[:3]))}{more}.")
    if layout.runner_up:
        pattern, count = layout.runner_up
        say(f"The runner-up was {json.dumps(pattern, ensure_ascii=False)}, which covers {count}.")
