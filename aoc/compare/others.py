"""Chooses the solutions that a day is compared with."""

from collections.abc import Sequence
from pathlib import Path

from aoc.base.errors import WrongCall
from aoc.base.files import short
from aoc.workspace.days import Day, bundled_day
from aoc.workspace.settings import Workspace
from aoc.workspace.versions import as_solution_of, versions_of


def others_for(day: Day, named: Sequence[Path] = (), command: str | None = None) -> list[Day]:
    """Return the named files and command, or else the day's versions, or else the bundled day."""
    main = day.main or day
    others = [as_solution_of(day, path) for path in named]
    if any(other.path == day.path for other in others):
        raise WrongCall(f"{short(day.path)} is the day itself. Name another solution's file.")
    if command is not None:
        if not command.strip():
            raise WrongCall("--command takes the line that runs the other solution.")
        here = Path.cwd().resolve()
        others.append(
            Day(day.puzzle, here / "input.txt", Workspace(here), main=main, command=command)
        )
    if not others:
        others = [other for other in [main, *versions_of(main)] if other.path != day.path]
    if not others and not day.is_in_our_package and (bundled := bundled_day(day.puzzle)):
        others = [bundled._replace(main=main)]
    return others


def nothing_to_compare_with(day: Day) -> str:
    """Return the message for a day that has no other solution, and neither crashes nor hangs."""
    version = short(day.path.with_stem(f"{day.path.stem}_slow"))
    return (
        f"There is nothing to compare {short(day.path)} with. "
        f"Name another solution's file or --command, or write a second version as {version}."
    )
