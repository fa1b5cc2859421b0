import sys
from collections.abc import Iterator
from contextlib import redirect_stdout
from statistics import median
from typing import Annotated, NamedTuple

import typer

from aoc.base.errors import Failure, WrongCall
from aoc.cli.arguments import DayNumber, Json, Year, chosen_date
from aoc.cli.feed import Feed
from aoc.cli.output import duration, json_writer, notice, say
from aoc.cli.report import mention_if_bundled
from aoc.runner.days import Day, days_to_run, find_day
from aoc.runner.solve import Result, solve
from aoc.runner.workspace import Workspace

EXAMPLE = "aoc bench 2024 --markdown"
_MOST_RUNS = 20
_SECONDS_A_DAY = 2


class Timing(NamedTuple):
    year: int
    day: int
    part: int
    runs: int
    minimum: float
    median: float


def command(
    year: Year = None,
    day: DayNumber = None,
    repeat: Annotated[
        int | None, typer.Option(min=1, help="Runs of each day. Default: up to 20 in 2 seconds.")
    ] = None,
    as_json: Json = False,
    markdown: Annotated[bool, typer.Option("--markdown", help="A table for a README.")] = False,
) -> None:
    """Time your days on your inputs, repeatedly. No answer is shown."""
    if as_json and markdown:
        raise WrongCall("Choose one of --json and --markdown.")
    workspace = Workspace.find()
    days = (
        days_to_run(workspace, year)
        if day is None
        else [find_day(workspace, chosen_date(year, day))]
    )
    write_json = json_writer() if as_json else None
    feed, has_failed = Feed(workspace), False
    timings: list[Timing] = []
    for found in days:
        try:
            timings += _time(found, feed, repeat)
        except Failure as error:
            notice(f"{found.date} was not timed. {error}")
            has_failed = True
    if write_json:
        for timing in timings:
            write_json(timing._asdict())
    elif timings:
        _print(timings, markdown)
    raise typer.Exit(int(has_failed))


def _time(day: Day, feed: Feed, repeat: int | None) -> Iterator[Timing]:
    case = feed.input_for(day.date)
    if case is None:
        raise Failure(feed.how_to_get(day.date))
    mention_if_bundled(day)
    results: list[Result] = []
    for run in range(repeat or _MOST_RUNS):
        if not repeat and run >= 3 and sum(r.seconds for r in results) > _SECONDS_A_DAY:
            break
        with redirect_stdout(sys.stderr):  # Each run loads the module afresh, so caches are cold.
            results += solve(day, case, day.date.parts)
        if bad := next((result for result in results if result.is_bad), None):
            raise Failure(bad.error or f"Part {bad.part} gives a wrong answer.")
    for part in day.date.parts:
        if times := [r.seconds for r in results if r.part == part and r.is_written]:
            yield Timing(*day.date, part, len(times), min(times), median(times))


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
