"""Finding a day's module."""

from pathlib import Path
from typing import NamedTuple

from aoc.base.calendar import Puzzle, unlocked_puzzles
from aoc.base.errors import WrongCall
from aoc.base.files import short
from aoc.workspace.layouts import misplaced_days
from aoc.workspace.settings import Workspace

_BUNDLED = Workspace(Path(__file__).parents[2], days="aoc/days")


class Day(NamedTuple):
    puzzle: Puzzle
    path: Path
    home: Workspace
    """The workspace that it belongs to, which for a bundled day is not the user's."""

    @property
    def examples_path(self) -> Path:
        return self.path.with_suffix(".toml")

    @property
    def is_bundled(self) -> bool:
        return self.home is _BUNDLED

    @property
    def is_shipped(self) -> bool:
        """A bundled day's file, even in a clone, where it counts as the user's own."""
        return self.path.is_relative_to(_BUNDLED.days_folder)


def own_day(workspace: Workspace, puzzle: Puzzle) -> Day:
    """Where the workspace has, or would have, that day."""
    if (path := workspace.day_path(puzzle)) is None:
        raise WrongCall(f"This workspace holds {workspace.year} alone: `days` has no {{year}}.")
    return Day(puzzle, path, workspace)


def written_day(workspace: Workspace, puzzle: Puzzle) -> Day | None:
    path = workspace.day_path(puzzle)
    return Day(puzzle, path, workspace) if path and path.is_file() else None


def find_day(workspace: Workspace, puzzle: Puzzle) -> Day:
    """The workspace's own day, or else the bundled one."""
    if day := written_day(workspace, puzzle) or written_day(_BUNDLED, puzzle):
        return day
    advice = near_miss(workspace, puzzle) or f"Start it with: aoc new {puzzle.year} {puzzle.day}"
    raise WrongCall(f"There is no {own_day(workspace, puzzle).path}. {advice}")


def day_in_file(path: Path) -> Day:
    """The day that a file is, by the workspace that it lies in."""
    path = path.parent.resolve() / path.name
    if not path.is_file():
        raise WrongCall(f"There is no file {short(path)}.")
    workspace = Workspace.find(path.parent)
    if not workspace.is_declared and len(path.parents) > 2:
        workspace = Workspace(path.parents[2])  # As if it were days/y2024/day04.py.
    for day in written_days(workspace):
        if day.path.samefile(path):
            return day
    if not workspace.is_declared:
        raise WrongCall(f"{short(path)} is in no workspace. Run `aoc init` in the top folder.")
    sample = workspace.day_path(Puzzle(workspace.year or 2024, 4))
    raise WrongCall(f"{short(path)} is no day of its workspace, where day 4 would be {sample}.")


def near_miss(workspace: Workspace, puzzle: Puzzle) -> str | None:
    """A sentence on a file that was probably meant to be that day."""
    wanted = workspace.day_path(puzzle)
    for path, year, day in misplaced_days(workspace):
        if wanted and day == puzzle.day and year in (None, puzzle.year):
            return f"If {short(path)} is your {puzzle}, rename it to {short(wanted)}."
    return None


def has_own_days(workspace: Workspace) -> bool:
    """Whether the user writes their solutions here, under whatever names."""
    return workspace.is_declared or bool(written_days(workspace) or any(misplaced_days(workspace)))


def written_days(workspace: Workspace) -> list[Day]:
    return [day for puzzle in unlocked_puzzles() if (day := written_day(workspace, puzzle))]


def days_to_run(workspace: Workspace, year: int | None) -> list[Day]:
    """The written days of a year, or of all. Outside any workspace, the bundled ones."""
    days = written_days(workspace)
    if not days and not workspace.is_declared:
        days = written_days(_BUNDLED)
    if year is not None:
        Puzzle(year, 1).check_unlocked()
        days = [day for day in days if day.puzzle.year == year]
    if not days:
        which = f"days of {year}" if year else "days"
        where = workspace.root / workspace.days
        raise WrongCall(f"There are no {which} in {where}. Start one with: aoc new YEAR DAY")
    return days
