"""The command `aoc bench`."""

from typing import Annotated

import typer

from aoc.actions.day_run import bundled_notice
from aoc.actions.inputs import require_input
from aoc.actions.quiet_solver import QuietSolver
from aoc.actions.timing import Timing, limit_for_versions, time_day
from aoc.base.errors import Failure, WrongCall
from aoc.cli import arguments
from aoc.cli.output import duration, notice, say, write_json
from aoc.workspace.days import days_to_run, find_day
from aoc.workspace.versions import versions_of

EXAMPLE = "aoc bench 2024 --markdown"


def command(
    year: arguments.YearOrDay = None,
    day: arguments.DayNumber = None,
    repeat: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Runs of each day. Default: 20, or 4 for many days."),
    ] = None,
    timeout: arguments.Timeout = None,
    as_json: arguments.Json = False,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print a Markdown table.")] = False,
    account: arguments.AccountName = None,
    python: arguments.Python = None,
) -> None:
    """Time your days on your inputs, repeatedly. No answer is shown.

    For one day, its other versions, such as day10_z3.py, are timed beside it.
    """
    year, day = arguments.year_and_day(year, day)
    if as_json and markdown:
        raise WrongCall("Choose one of --json and --markdown.")
    context = arguments.open_context(account)
    days = (
        days_to_run(context.workspace, year)
        if day is None
        else [find_day(context.workspace, arguments.chosen_puzzle(year, day))]
    )
    most_runs = repeat or (20 if len(days) == 1 else 4)
    has_failed = False
    timings: list[Timing] = []
    with QuietSolver(context.workspace.find_python(python), notice, timeout, "benchmark") as solver:
        for solution in days + (versions_of(days[0]) if day else []):
            if solution.main and not timeout:
                solver.timeout = limit_for_versions([t for t in timings if not t.version])
            try:
                case = require_input(context, solution.puzzle)
                if solution.is_bundled:
                    notice(bundled_notice(solution))
                timings += time_day(solver, solution, case, least=repeat or 3, most=most_runs)
            except Failure as error:
                name = solution.path.name if solution.main else solution.puzzle
                notice(f"{name} was not timed. {error}")
                if solution.main is None:  # Another version may well be too slow.
                    has_failed = True
    if as_json:
        for timing in timings:
            write_json(timing._asdict())
    elif any(timing.version for timing in timings):
        _print(*_by_version(timings, days[0].path.name), markdown)
    elif timings:
        _print(*_by_part(timings), markdown)
    raise typer.Exit(int(has_failed))


def _by_part(timings: list[Timing]) -> tuple[list[str], list[list[str]]]:
    """Return the headings and rows of a table with each part's times, and their total."""
    rows = [[*map(str, t[:4]), duration(t.minimum), duration(t.median)] for t in timings]
    totals = sum(t.minimum for t in timings), sum(t.median for t in timings)
    rows.append(["Total", "", "", "", *map(duration, totals)])
    return [">Year", ">Day", ">Part", ">Runs", ">Minimum", ">Median"], rows


def _by_version(timings: list[Timing], main_name: str) -> tuple[list[str], list[list[str]]]:
    """Return the headings and rows of a table with each version's minimum times.

    The ratio compares a version with the day itself, over the parts that both have.
    """
    rows = []
    main_times = {t.part: t.minimum for t in timings if not t.version}
    for version in dict.fromkeys(timing.version for timing in timings):
        times = {t.part: t.minimum for t in timings if t.version == version}
        shared = main_times.keys() & times.keys()
        main_total = sum(main_times[part] for part in shared)
        parts = [duration(times[part]) if part in times else "" for part in (1, 2)]
        ratio = f"{sum(times[part] for part in shared) / main_total:.2f}x" if main_total else ""
        rows.append([version or main_name, *parts, duration(sum(times.values())), ratio])
    return ["Version", ">Part 1", ">Part 2", ">Total", ">Ratio"], rows


def _print(headings: list[str], rows: list[list[str]], markdown: bool) -> None:
    from aoc.cli.tables import print_table

    if not markdown:
        print_table(headings, rows)
        return
    rule = ["---:" if heading.startswith(">") else "---" for heading in headings]
    for row in [heading.lstrip(">") for heading in headings], rule, *rows:
        say(f"| {' | '.join(row)} |")
