"""The command `aoc compare`."""

from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import Annotated

import typer

from aoc.actions.context import Context
from aoc.actions.day_run import bundled_notice
from aoc.actions.inputs import require_input, stored_input
from aoc.base.errors import Failure, WrongCall
from aoc.base.files import short
from aoc.cli import arguments
from aoc.cli.comparing import DEFAULT_SECONDS, print_comparison
from aoc.cli.output import notice
from aoc.compare.finding import Finding
from aoc.compare.others import nothing_to_compare_with, others_for
from aoc.compare.saving import save_piece
from aoc.workspace.cases import Case
from aoc.workspace.days import Day, day_in_file, find_day
from aoc.workspace.settings import Workspace

EXAMPLE = "aoc compare 2023 1 theirs.py --part 2"


def command(
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[YEAR] [DAY] [FILE...]", help="The puzzle, and other solutions to it."
        ),
    ] = None,
    part: arguments.Part = None,
    other_command: Annotated[
        str | None,
        typer.Option(
            "--command", metavar="LINE", help="Compare with this program, in any language."
        ),
    ] = None,
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", help="Stop then, and show the best so far.")
    ] = DEFAULT_SECONDS,
    save: Annotated[bool, typer.Option("--save", help="Save the result as an example.")] = False,
    input_file: arguments.InputFile = None,
    as_json: arguments.Json = False,
    account: arguments.AccountName = None,
    python: arguments.Python = None,
) -> None:
    """Find a small input on which your day goes wrong.

    It shrinks your input for as long as your day crashes, hangs, or differs from another solution.
    With no file, it compares the day's other versions or the bundled day. Nothing is submitted.
    """
    arguments.check_timeout(timeout)
    day, files = _day_and_files(words or [])
    context = arguments.open_context(account, None if day.is_bundled else day.home, may_ask=False)
    parts = [day.puzzle.check_part(part)] if part is not None else day.puzzle.parts
    others = others_for(day, files, other_command)
    python = context.workspace.find_python(python)
    if day.is_bundled:
        notice(bundled_notice(day))
    case = _text_to_shrink(context, day, input_file)
    all_findings: list[Finding] = []
    for findings in print_comparison(
        day, others, case, parts, python, seconds=timeout, as_json=as_json
    ):
        all_findings += findings
        if save and findings[-1].piece:
            try:
                save_piece(day, findings[-1], case)
                notice(f"Added that piece of your input to {short(day.examples_path)}.")
            except Failure as error:
                notice(str(error))
    if not others and all(finding.whole in ("answered", "unwritten") for finding in all_findings):
        raise WrongCall(nothing_to_compare_with(day))
    raise typer.Exit(_exit_status(all_findings))


def _text_to_shrink(context: Context, day: Day, input_file: str | None) -> Case:
    """Return the case to shrink: the `--input` file, or else the user's input.

    A file that is a copy of the user's input counts as that input, so that it stays as private.
    """
    if not input_file:
        return require_input(context, day.puzzle)
    case = arguments.file_case(input_file)
    with suppress(Failure):
        stored = stored_input(context, day.puzzle)
        if stored and stored.data.split() == case.data.split():
            return stored._replace(data=case.data)
    return case


def _day_and_files(words: list[str]) -> tuple[Day, list[Path]]:
    """Parse the arguments into the user's day and the files to compare it with.

    With no numbers, a first file that is one of the workspace's days or versions names the puzzle.
    """
    numbers = list(map(int, takewhile(str.isdecimal, words[:2])))
    files = list(map(Path, words[len(numbers) :]))
    workspace = Workspace.find()
    if files and not numbers:
        with suppress(WrongCall):
            day = day_in_file(files[0])
            if day.home.root == workspace.root:
                if day.main and len(files) == 1:  # A version alone is compared with its day.
                    return day.main, files
                return day, files[1:]
    year, number = [*numbers, None, None][:2]
    return find_day(workspace, arguments.chosen_puzzle(year, number)), files


def _exit_status(findings: list[Finding]) -> int:
    if any(finding.piece for finding in findings):
        return 1
    if findings[-1].stopped_by == "interrupt":
        return 130
    tried = [finding for finding in findings if finding.whole != "unwritten"]
    return 0 if tried and all(finding.is_agreement for finding in tried) else 1
