"""The command `aoc run`."""

import gc
from contextlib import suppress
from typing import Annotated

import typer

from aoc.actions.day_run import DayRun, Request
from aoc.actions.debugging import case_to_debug
from aoc.actions.facts import SubmitPolicy
from aoc.actions.solving import Solver
from aoc.base.errors import Interrupted, WrongCall
from aoc.cli import arguments
from aoc.cli.report import RunPrinter
from aoc.runner.params import parse_params
from aoc.system import freeze_heap
from aoc.workspace.days import days_to_run, find_day

EXAMPLE = "aoc run 2024 4 --submit"


def command(
    invocation: typer.Context,
    target: arguments.Target = None,
    day: arguments.DayNumber = None,
    part: arguments.Part = None,
    example: Annotated[bool, typer.Option("--example", "-e", help="Only the examples.")] = False,
    no_examples: Annotated[bool, typer.Option("--no-examples", help="Only your input.")] = False,
    input_file: arguments.InputFile = None,
    param: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="Set a parameter. Never submits."),
    ] = None,
    submit: Annotated[
        bool | None,
        typer.Option(
            "--submit/--no-submit",
            "-s",
            help="Submit without asking, or never.",
            show_default=False,
        ),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Submit in spite of a warning.")] = False,
    all_years: Annotated[bool, typer.Option("--all", help="Run your days of all years.")] = False,
    timeout: arguments.Timeout = None,
    profile: Annotated[bool, typer.Option("--profile", help="Show where time goes.")] = False,
    pdb: Annotated[
        bool, typer.Option("--pdb", help="Open pdb where the day raised or ended.")
    ] = False,
    as_json: arguments.Json = False,
    account: arguments.AccountName = None,
    python: arguments.Python = None,
) -> None:
    """Check a day's examples, solve your input, and submit.

    A year alone runs all your days of that year. With no arguments, the latest puzzle runs.
    """
    year, solution = arguments.year_or_file(target, day)
    year, day = arguments.year_and_day(year, day)
    is_many = all_years or (year is not None and day is None)
    for is_wrong, complaint in (
        (all_years and target, "--all takes no year or day."),
        (
            is_many and (submit or input_file or param or profile or pdb),
            "--submit, --input, --param, --profile and --pdb need one day, such as 2024 4.",
        ),
        (pdb and (submit or as_json), "--pdb cannot be used with --submit or --json."),
        (
            submit and (example or input_file or param),
            "Only your own input is submitted: not --example, --input or --param.",
        ),
        (example and input_file, "Choose one of --example and --input."),
        (example and no_examples, "Choose one of --example and --no-examples."),
        (part not in (None, 1, 2), f"There is no part {part}: the part is 1 or 2."),
    ):
        if is_wrong:
            raise WrongCall(complaint)

    if not gc.isenabled():
        freeze_heap()  # Spares each collection a walk through all of typer.
        gc.enable()
    printer = RunPrinter(as_json)
    workspace = solution.home if solution else None
    context = arguments.open_context(account, workspace, may_ask=not as_json)
    python = context.workspace.find_python(python)
    if is_many:
        from aoc.cli.many_days import run_days

        days = days_to_run(context.workspace, year)
        raise typer.Exit(run_days(context, days, printer, python, timeout, part, example))

    solution = solution or find_day(context.workspace, arguments.chosen_puzzle(year, day))
    parts = [solution.puzzle.check_part(part)] if part else solution.puzzle.parts
    policy: SubmitPolicy = context.workspace.submit
    if submit is not None or pdb:
        policy = "demanded" if submit else "never"
    params = parse_params(param or [])
    request = Request(parts, policy, force, params, with_examples=not no_examples)
    with Solver(
        python,
        timeout=timeout,
        prints_aside=as_json,
        in_place=None if timeout or as_json or pdb else invocation.obj,
        task="profile" if profile else "solve",
        watcher=printer.ticker,
    ) as solver:
        run = DayRun(context, solution, solver, request)
        other_text = arguments.file_case(input_file) if input_file else None
        events = run.other_text(other_text) if other_text else run.own_input()
        if example:
            events = run.examples_only()
        if not pdb:
            printer.follow(events)
        else:
            from aoc.actions.status import current_part, solved_parts  # This is slow to import.

            with suppress(Interrupted):  # Ctrl-C is the only way past a day that hangs.
                printer.follow(events)
            part = current_part(parts, solved_parts(context, solution.puzzle))
            case = other_text or case_to_debug(context, solution, part, wants_example=example)
            run.debug(part, case)
    raise typer.Exit(int(run.has_failed))
