"""The command `aoc show`."""

from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from aoc.actions.day_run import bundled_notice
from aoc.actions.inputs import get_input, how_to_get
from aoc.actions.solving import Solver
from aoc.base.errors import Failure, WrongCall
from aoc.base.files import short
from aoc.cli import arguments
from aoc.cli.output import notice
from aoc.picture import Picture, play, save_gif
from aoc.workspace.cases import Case
from aoc.workspace.days import Day, find_day
from aoc.workspace.examples_file import read_examples

EXAMPLE = "aoc show 2024 6 --example --out walk.gif"


def command(
    year: arguments.YearOrDay = None,
    day: arguments.DayNumber = None,
    part: Annotated[int, typer.Option("--part", "-p", metavar="1|2", help="The part to draw.")] = 1,
    example: Annotated[
        bool, typer.Option("--example", "-e", help="Draw the first example.")
    ] = False,
    input_file: arguments.InputFile = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A .png of the last picture, or a .gif.")
    ] = None,
    account: arguments.AccountName = None,
    python: arguments.Python = None,
) -> None:
    """Draw a day: in the terminal, as a PNG or as an animated GIF."""
    puzzle = arguments.chosen_puzzle(year, day)
    context = arguments.open_context(account)
    puzzle.check_part(part)
    if example and input_file:
        raise WrongCall("Choose one of --example and --input.")
    if out and out.suffix.lower() not in (".png", ".gif"):
        raise WrongCall("--out takes a file name that ends in .png or .gif.")
    solution = find_day(context.workspace, puzzle)
    if solution.is_bundled:
        notice(bundled_notice(solution))
    case = None
    if input_file:
        case = arguments.file_case(input_file)
    elif not example:
        case = get_input(context, puzzle)
    if case is None and not example:
        notice(f"This is an EXAMPLE. {how_to_get(context, puzzle)}")
    with Solver(context.workspace.find_python(python)) as solver:
        _play_or_save(solver.pictures(solution, case or _first_example(solution, part), part), out)


def _play_or_save(pictures: Iterator[Picture], out: Path | None) -> None:
    if out is None:
        play(pictures)
        return
    if out.suffix.lower() == ".gif":
        save_gif(pictures, out)
    else:
        deque(pictures, maxlen=1)[0].save(out)  # Only the last picture is kept.
    notice(f"Wrote {out}")


def _first_example(day: Day, part: int) -> Case:
    examples = read_examples(day)
    if not examples:
        raise Failure(f"There is no example in {short(day.examples_path)}.")
    return next((case for case in examples if case.parts_among([part])), examples[0])
