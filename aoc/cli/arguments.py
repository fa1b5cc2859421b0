"""Arguments that several commands share."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from aoc.base.calendar import Date, unlocked_dates
from aoc.base.errors import WrongCall
from aoc.base.files import read_stream, read_text
from aoc.runner.cases import Case, text_case

Year = Annotated[int | None, typer.Argument(help="Such as 2024.", show_default=False)]
DayNumber = Annotated[int | None, typer.Argument(help="Such as 4.", show_default=False)]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line, and no more.")]
InputFile = Annotated[
    str | None,
    typer.Option("--input", metavar="FILE", help="Use this file (- is stdin). Never submitted."),
]


def named_date(year: int | None, day: int | None) -> Date | None:
    if year is None:
        return None
    if day is None:
        raise WrongCall("Give a year and a day, such as 2024 4, or neither for the latest puzzle.")
    return Date(year, day).check_exists()


def chosen_date(year: int | None, day: int | None) -> Date:
    """The named puzzle, which must be unlocked; or else the latest one."""
    return (named_date(year, day) or unlocked_dates()[-1]).check_unlocked()


def file_case(name: str) -> Case:
    if name == "-":
        return text_case("file", "stdin", read_stream(sys.stdin.buffer, "stdin"))
    if not Path(name).exists():
        raise WrongCall(f"There is no file {name}.")
    return text_case("file", name, read_text(Path(name)))
