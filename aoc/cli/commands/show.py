from collections import deque
from pathlib import Path
from typing import Annotated

import typer

from aoc.base.errors import Failure, WrongCall
from aoc.cli.arguments import DayNumber, InputFile, Year, chosen_date, file_case
from aoc.cli.feed import Feed
from aoc.cli.output import notice, short
from aoc.cli.report import mention_if_bundled
from aoc.picture import play, save_gif
from aoc.runner.cases import Case, read_examples
from aoc.runner.days import Day, find_day
from aoc.runner.drawing import pictures_of
from aoc.runner.workspace import Workspace

EXAMPLE = "aoc show 2024 6 --example --out walk.gif"


def command(
    year: Year = None,
    day: DayNumber = None,
    part: Annotated[int, typer.Option(help="1 or 2.")] = 1,
    example: Annotated[bool, typer.Option("--example", help="Draw the first example.")] = False,
    input_file: InputFile = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A .png of the last picture, or a .gif.")
    ] = None,
) -> None:
    """Draw a day: in the terminal, as a PNG or as an animated GIF."""
    date, feed = chosen_date(year, day), Feed(Workspace.find())
    date.check_part(part)
    if example and input_file:
        raise WrongCall("Choose one of --example and --input.")
    if out and out.suffix.lower() not in (".png", ".gif"):
        raise WrongCall("--out takes a file name that ends in .png or .gif.")
    found = find_day(feed.workspace, date)
    mention_if_bundled(found)
    case = None if example else file_case(input_file) if input_file else feed.input_for(date)
    if case is None and not example:
        notice(f"This is an EXAMPLE. {feed.how_to_get(date)}")
    pictures = pictures_of(found, case or _first_example(found, part), part)
    if out is None:
        play(pictures)
        return
    if out.suffix.lower() == ".gif":
        save_gif(pictures, out)
    else:
        deque(pictures, maxlen=1)[0].save(out)
    notice(f"Wrote {out}")


def _first_example(day: Day, part: int) -> Case:
    examples = read_examples(day)
    if not examples:
        raise Failure(f"There is no example in {short(day.examples_path)}.")
    return next((case for case in examples if case.parts_among([part])), examples[0])
