from typing import Annotated

import typer

from aoc.base.errors import Failure, WrongCall
from aoc.cli.arguments import (
    AccountName,
    DayNumber,
    Json,
    Python,
    YearOrDay,
    chosen_puzzle,
    open_workbench,
    year_and_day,
)
from aoc.cli.output import duration, notice, say, write_json
from aoc.workbench.day_run import bundled_notice
from aoc.workbench.inputs import require_input
from aoc.workbench.timing import Timing, time_day
from aoc.workspace.days import days_to_run, find_day

EXAMPLE = "aoc bench 2024 --markdown"


def command(
    year: YearOrDay = None,
    day: DayNumber = None,
    repeat: Annotated[
        int | None, typer.Option(min=1, help="Runs of each day. Default: up to 20 in 2 seconds.")
    ] = None,
    as_json: Json = False,
    markdown: Annotated[bool, typer.Option("--markdown", help="A table for a README.")] = False,
    account: AccountName = None,
    python: Python = None,
) -> None:
    """Time your days on your inputs, repeatedly. No answer is shown."""
    year, day = year_and_day(year, day)
    if as_json and markdown:
        raise WrongCall("Choose one of --json and --markdown.")
    workbench = open_workbench(account)
    days = (
        days_to_run(workbench.workspace, year)
        if day is None
        else [find_day(workbench.workspace, chosen_puzzle(year, day))]
    )
    python, has_failed = workbench.workspace.find_python(python), False
    timings: list[Timing] = []
    for found in days:
        try:
            case = require_input(workbench, found.puzzle)
            if found.is_bundled:
                notice(bundled_notice(found))
            timings += time_day(found, case, python, least=repeat or 3, most=repeat or 20)
        except Failure as error:
            notice(f"{found.puzzle} was not timed. {error}")
            has_failed = True
    if as_json:
        for timing in timings:
            write_json(timing._asdict())
    elif timings:
        _print(timings, markdown)
    raise typer.Exit(int(has_failed))


def _print(timings: list[Timing], markdown: bool) -> None:
    from aoc.cli.tables import print_table

    headings = ["Year", "Day", "Part", "Runs", "Minimum", "Median"]
    rows = [[*map(str, t[:4]), duration(t.minimum), duration(t.median)] for t in timings]
    totals = sum(t.minimum for t in timings), sum(t.median for t in timings)
    rows.append(["Total", "", "", "", *map(duration, totals)])
    if markdown:
        for row in headings, ["---:"] * len(headings), *rows:
            say(f"| {' | '.join(row)} |")
    else:
        print_table([f">{heading}" for heading in headings], rows)
