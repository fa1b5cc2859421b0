import gc
from functools import partial
from typing import Annotated

import typer

from aoc.base.errors import WrongCall
from aoc.cli.arguments import DayNumber, InputFile, Json, Year, chosen_date, file_case
from aoc.cli.feed import Feed
from aoc.cli.one_day import DayRun
from aoc.cli.output import at_terminal
from aoc.cli.report import Report
from aoc.runner.days import days_to_run, find_day
from aoc.runner.params import parse_params
from aoc.runner.solve import Solver, solve
from aoc.runner.workspace import Workspace

EXAMPLE = "aoc run 2024 4 --submit"


def command(
    year: Year = None,
    day: DayNumber = None,
    part: Annotated[int | None, typer.Option(help="Only this part: 1 or 2.")] = None,
    example: Annotated[bool, typer.Option("--example", help="Only the examples.")] = False,
    input_file: InputFile = None,
    param: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="Set a parameter. Never submitted."),
    ] = None,
    submit: Annotated[
        bool | None, typer.Option(help="Submit without asking, or never.", show_default=False)
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Submit though examples fail.")] = False,
    every: Annotated[bool, typer.Option("--all", help="Every written day of all years.")] = False,
    timeout: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="Stop a day that takes longer.")
    ] = None,
    profile: Annotated[bool, typer.Option("--profile", help="Show where time goes.")] = False,
    as_json: Json = False,
) -> None:
    """Check a day's examples, solve your input, and print or submit the answers.

    With a year alone it runs every written day of that year; with no year, the latest puzzle.
    """
    is_many = every or (year is not None and day is None)
    if every and year is not None:
        raise WrongCall("--all takes no year or day.")
    if is_many and (submit or input_file or param or profile):
        raise WrongCall("--submit, --input, --param and --profile need one day, such as 2024 4.")
    if submit and (example or input_file or param):
        raise WrongCall("Only your own input is submitted: not --example, --input or --param.")
    if example and input_file:
        raise WrongCall("Choose one of --example and --input.")
    if part not in (None, 1, 2):
        raise WrongCall(f"There is no part {part}: the part is 1 or 2.")
    if timeout is not None and not 0 < timeout <= 86400:
        raise WrongCall("--timeout takes a number of seconds above 0, up to a day's 86400.")

    gc.freeze()  # Spares the solver's collections, and the exit, a walk through all of typer.
    workspace = Workspace.find()
    feed, report = Feed(workspace), Report(as_json)
    solver: Solver = partial(solve, profile=profile)
    if is_many or timeout:
        from aoc.runner.isolate import solve_apart

        solver = partial(solve_apart, timeout=timeout, profile=profile)

    if is_many:
        from aoc.cli.many_days import run_days

        runs = [
            DayRun(found, [p for p in found.date.parts if part in (None, p)], report, solver)
            for found in days_to_run(workspace, year)
        ]
        run_days(runs, feed, report, examples=example)
        raise typer.Exit(int(report.has_failed))

    date = chosen_date(year, day)
    parts = [date.check_part(part)] if part else date.parts
    run = DayRun(find_day(workspace, date), parts, report, solver, parse_params(param or []))
    if example:
        run.examples_only()
    elif input_file:
        case = file_case(input_file)
        report.heading(run.day)
        run.answers(case)
    else:
        habit = workspace.submit if submit is None else "always" if submit else "never"
        if param or (habit == "ask" and (as_json or not at_terminal())):
            habit = "never"
        run.own_input(feed, habit, demanded=bool(submit), force=force)
    raise typer.Exit(int(report.has_failed))
