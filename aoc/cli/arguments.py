"""The arguments that several commands share, and the functions that interpret them."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from aoc.actions.context import Context, UserIO
from aoc.base.calendar import Puzzle, next_puzzle, unlocked_puzzles
from aoc.base.errors import WrongCall
from aoc.base.files import read_stream, read_text
from aoc.cli.output import at_terminal, count_down, notice
from aoc.cli.prompts import confirm
from aoc.workspace.cases import Case, text_case
from aoc.workspace.days import Day, day_in_file
from aoc.workspace.settings import Workspace


def check_timeout(seconds: float | None) -> float | None:
    """Return the value of `--timeout`, or raise WrongCall if it is out of range."""
    if seconds is not None and not 0 < seconds <= 86400:
        raise WrongCall("--timeout takes a number of seconds, above 0 and at most 86400.")
    return seconds


YearOrDay = Annotated[
    int | None, typer.Argument(metavar="[YEAR]", help="The year, such as 2024. It may be left out.")
]
Target = Annotated[
    str | None,
    typer.Argument(metavar="[YEAR|FILE]", help="The year, which may be left out, or a day's file."),
]
DayNumber = Annotated[int | None, typer.Argument(metavar="[DAY]", help="The day, such as 4.")]
Part = Annotated[int | None, typer.Option("--part", "-p", metavar="1|2", help="Only this part.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object on each line.")]
InputFile = Annotated[
    str | None,
    typer.Option("--input", metavar="FILE", help="Use this file, or - for stdin. Never submits."),
]
Python = Annotated[
    str | None, typer.Option(metavar="PATH", help="Run the day in this interpreter, such as pypy3.")
]
Timeout = Annotated[
    float | None,
    typer.Option(metavar="SECONDS", callback=check_timeout, help="Stop a day that takes longer."),
]
Wait = Annotated[
    bool, typer.Option("--wait", help="Wait for the next puzzle, or for the one you name.")
]
AccountName = Annotated[
    str | None, typer.Option(metavar="NAME", help="Use an account from `aoc login --account`.")
]


def open_context(
    account: str | None, workspace: Workspace | None = None, *, may_ask: bool = True
) -> Context:
    """Create a command's context. It asks questions and counts down only at a terminal."""
    is_interactive = at_terminal()
    user_io = UserIO(
        tell=notice,
        confirm=confirm if is_interactive and may_ask else None,
        wait=count_down if is_interactive else None,
    )
    return Context(workspace or Workspace.find(), user_io, account)


def year_and_day(
    year: int | None, day: int | None, *, upcoming: bool = False
) -> tuple[int | None, int | None]:
    """Return the year and the day that the arguments mean. A lone number below 100 is a day.

    That day's year is the `year` setting, or else the latest event's (with `upcoming`, the next).
    """
    if year is None or day is not None or year >= 100:
        return year, day
    day = year
    if configured_year := Workspace.find().year:
        return configured_year, day
    nearest = next_puzzle() if upcoming else unlocked_puzzles()[-1]
    return nearest.year, day


def year_or_file(target: str | None, day: int | None) -> tuple[int | None, Day | None]:
    """Parse a YEAR|FILE argument. Return the year and the file's day; at most one is set."""
    if target is None or target.isdecimal():
        return (None if target is None else int(target)), None
    if day is not None:
        raise WrongCall(f"{target} is not a year. Give a year and a day, or a file.")
    return None, day_in_file(Path(target))


def named_puzzle(year: int | None, day: int | None, *, upcoming: bool = False) -> Puzzle:
    """Return the puzzle that the arguments name, even if it is still locked.

    The default is the latest puzzle or, with `upcoming`, the next to unlock.
    """
    year, day = year_and_day(year, day, upcoming=upcoming)
    if year is None:
        return next_puzzle() if upcoming else unlocked_puzzles()[-1]
    if day is None:
        raise WrongCall("Give a day, such as 2024 4 or just 4, or nothing for the latest puzzle.")
    return Puzzle(year, day).check_exists()


def chosen_puzzle(year: int | None, day: int | None) -> Puzzle:
    """Return the puzzle that the arguments name, or the latest. Refuse a locked puzzle."""
    return named_puzzle(year, day).check_unlocked()


def chosen_year(year: int | None) -> int:
    """Return the given year, which must have begun, or else the `year` setting or the latest."""
    if year is not None:
        return Puzzle(year, 1).check_unlocked().year
    latest = unlocked_puzzles()[-1].year
    return min(Workspace.find().year or latest, latest)


def file_case(name: str) -> Case:
    """Read the case for `--input` from the named file, or from stdin if the name is `-`."""
    if name == "-":
        return text_case("file", "stdin", read_stream(sys.stdin.buffer, "stdin"))
    if not Path(name).exists():
        raise WrongCall(f"There is no file {name}.")
    return text_case("file", name, read_text(Path(name)))
