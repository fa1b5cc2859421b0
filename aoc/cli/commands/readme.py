from aoc.base.files import short
from aoc.cli.arguments import open_workbench
from aoc.cli.output import duration, say
from aoc.workbench.years import update_readme

EXAMPLE = "aoc readme"


def command() -> None:
    """Keep a table of your stars, solutions and times in README.md. It shows no answers."""
    say(f"Wrote {short(update_readme(open_workbench(None), duration))}")
