"""Arguments that several commands share."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from aoc.base.calendar import Puzzle, unlocked_puzzles
from aoc.base.errors import WrongCall
from aoc.base.files import read_stream, read_text
from aoc.cli.output import at_terminal, count_down, notice
from aoc.workbench.context import UserIO, Workbench
from aoc.workspace.cases import Case, text_case
from aoc.workspace.settings import Workspace

Year = Annotated[int | None, typer.Argument(help="Such as 2024.", show_default=False)]
DayNumber = Annotated[int | None, typer.Argument(help="Such as 4.", show_default=False)]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line, and no more.")]
InputFile = Annotated[
    str | None,
    typer.Option("--input", metavar="FILE", help="Use this file (- is stdin). Never submitted."),
]
Python = Annotated[
    str | None, typer.Option(metavar="PATH", help="Run the day in this interpreter, such as pypy3.")
]
AccountName = Annotated[
    str | None, typer.Option(metavar="NAME", help="Another account, as named at `aoc login`.")
]


def open_workbench(
    account: str | None, workspace: Workspace | None = None, *, may_ask: bool = True
) -> Workbench:
    is_there = at_terminal()
    user_io = UserIO(
        notice, _confirm if is_there and may_ask else None, count_down if is_there else None
    )
    return Workbench(workspace or Workspace.find(), user_io, account)


def _confirm(question: str) -> bool:
    return typer.confirm(question, default=False, err=True)


def named_puzzle(year: int | None, day: int | None) -> Puzzle | None:
    if year is None:
        return None
    if day is None:
        raise WrongCall("Give a year and a day, such as 2024 4, or neither for the latest puzzle.")
    return Puzzle(year, day).check_exists()


def chosen_puzzle(year: int | None, day: int | None) -> Puzzle:
    """The named puzzle, which must be unlocked; or else the latest one."""
    return (named_puzzle(year, day) or unlocked_puzzles()[-1]).check_unlocked()


def chosen_year(year: int | None) -> int:
    return unlocked_puzzles()[-1].year if year is None else Puzzle(year, 1).check_unlocked().year


def file_case(name: str) -> Case:
    if name == "-":
        return text_case("file", "stdin", read_stream(sys.stdin.buffer, "stdin"))
    if not Path(name).exists():
        raise WrongCall(f"There is no file {name}.")
    return text_case("file", name, read_text(Path(name)))
