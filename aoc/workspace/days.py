"""Finds a day's files."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from aoc.base.calendar import Puzzle, unlocked_puzzles
from aoc.base.errors import WrongCall
from aoc.base.files import short
from aoc.workspace.helpers import is_version_of
from aoc.workspace.patterns import Pattern
from aoc.workspace.resolver import CandidatesByPart, resolve
from aoc.workspace.settings import Workspace

_BUNDLED = Workspace(Path(__file__).parents[2], days="aoc/days")


class Day(NamedTuple):
    """One puzzle's solution."""

    puzzle: Puzzle
    path: Path
    """The day's file or, if it has one for each part, the first."""
    home: Workspace
    """The day's workspace, which for a bundled day is not the user's."""
    is_under_pattern: bool = False
    part_paths: tuple[tuple[int, Path], ...] = ()
    """Each part that has a file of its own."""
    fault: str | None = None
    """Why the day cannot be run, though the user has it."""
    main: "Day | None" = None
    """If this is another version of a day, that day, whose examples and input it shares."""
    command: str | None = None
    """The line that runs a program in any language. `path` is then its `input.txt`."""

    @property
    def paths(self) -> list[Path]:
        """Return all of the day's files."""
        return list(dict.fromkeys([self.path, *(path for _, path in self.part_paths)]))

    @property
    def examples_path(self) -> Path:
        """Return the examples file beside any of the day's files, or the path for a new one."""
        if self.main:
            return self.main.examples_path
        paths = [path.with_suffix(".toml") for path in self.paths]
        return next((path for path in paths if path.exists()), paths[0])

    @property
    def input_path(self) -> Path:
        """Return the path of the day's stored input."""
        return (self.main or self).home.input_path(self.puzzle)

    @property
    def is_bundled(self) -> bool:
        """Return whether this is a bundled day, and not the user's."""
        return self.home is _BUNDLED

    @property
    def is_in_our_package(self) -> bool:
        """Return whether the file is a bundled day's, even in a clone where it is the user's."""
        return self.path.is_relative_to(_BUNDLED.days_folder)


def own_day(workspace: Workspace, puzzle: Puzzle) -> Day:
    """Return the workspace's day for the puzzle, at the path for a new one if it is unwritten."""
    if day := written_day(workspace, puzzle):
        return day
    if not (patterns := [pattern for pattern in workspace.patterns if pattern.holds(puzzle.year)]):
        years = " and ".join(sorted({str(pattern.year) for pattern in workspace.patterns}))
        raise WrongCall(f"This workspace holds {years} alone: `days` has no {{year}}.")

    def latest_day(pattern: Pattern) -> tuple[bool, Puzzle]:
        puzzles = [match.puzzle for match in pattern.matches(workspace.root)] or [Puzzle(0, 0)]
        return any(other.year == puzzle.year for other in puzzles), max(puzzles)

    # A new day follows the layout of its year or, in a new year, the latest layout.
    pattern = max(patterns, key=latest_day) if len(patterns) > 1 else patterns[0]
    path = pattern.path(workspace.root, puzzle)
    return Day(puzzle, path, workspace, is_under_pattern=not pattern.is_exact)


def written_day(workspace: Workspace, puzzle: Puzzle) -> Day | None:
    """Return the workspace's day for the puzzle, or None if it has no file."""
    choices = resolve(workspace.root, workspace.patterns, puzzle).get(puzzle)
    return _day_of(workspace, puzzle, choices) if choices else None


def bundled_day(puzzle: Puzzle) -> Day | None:
    """Return the bundled solution to the puzzle, or None if there is none."""
    return written_day(_BUNDLED, puzzle)


def written_days(workspace: Workspace) -> list[Day]:
    """Return all of the workspace's days, in order."""
    found = resolve(workspace.root, workspace.patterns)
    return [_day_of(workspace, one, found[one]) for one in unlocked_puzzles() if one in found]


def _day_of(workspace: Workspace, puzzle: Puzzle, choices: CandidatesByPart) -> Day:
    fault = None
    chosen = {}
    for part, (_, paths) in choices.items():
        if len(paths) > 1:
            names = " and ".join(map(short, paths))
            fault = (
                f"{names} could each be {puzzle}. Rename all but one, or narrow the setting days."
            )
        chosen[part] = paths[0]
    parts = tuple((part, chosen[part]) for part in (1, 2) if part in chosen)
    path = chosen.get(1) or chosen.get(None) or chosen[2]
    is_under_pattern = not all(pattern.is_exact for pattern, _ in choices.values())
    if 1 in chosen and 2 not in chosen and chosen.get(None, path) != path:
        parts += ((2, chosen[None]),)
    return Day(puzzle, path, workspace, is_under_pattern, parts, fault)


def find_day(workspace: Workspace, puzzle: Puzzle) -> Day:
    """Return the workspace's day or, if no file looks meant for the puzzle, the bundled one."""
    if day := written_day(workspace, puzzle):
        return day
    if day := _misplaced(workspace, [puzzle], is_any_year=True).get(puzzle):
        raise WrongCall(day.fault)
    if day := bundled_day(puzzle):
        return day
    advice = f"Start it with: aoc new {puzzle.year} {puzzle.day}"
    raise WrongCall(f"There is no {own_day(workspace, puzzle).path}. {advice}")


def day_in_file(path: Path) -> Day:
    """Return the day, or the version of a day, that a file is in its own workspace."""
    path = path.parent.resolve() / path.name
    if not path.is_file():
        raise WrongCall(f"There is no file {short(path)}.")
    workspace = Workspace.find(path.parent)
    if not workspace.is_declared and len(path.parents) > 2:
        workspace = Workspace(path.parents[2])  # As if it were days/y2024/day04.py.
    days = written_days(workspace)
    for day in days:
        if any(file.samefile(path) for file in day.paths):
            return day
    if version := next(filter(None, (version_at(day, path) for day in days)), None):
        return version
    if not workspace.is_declared:
        raise WrongCall(f"{short(path)} is in no workspace. Run `aoc init` in the top folder.")
    year = workspace.patterns[0].year or workspace.year or 2024
    sample = own_day(workspace, Puzzle(year, 4)).path
    raise WrongCall(f"{short(path)} is not a day of its workspace, where day 4 would be {sample}.")


def version_at(day: Day, path: Path) -> Day | None:
    """Return the file as a version of the day, or None if it is not named like one."""
    for original in sorted(day.paths, reverse=True):  # day1_pt2.py comes before day1.py.
        if is_version_of(path, original):
            parts = tuple((part, path) for part, file in day.part_paths if file == original)
            return day._replace(path=path, part_paths=parts, fault=None, main=day)
    return None


def _misplaced(
    workspace: Workspace, puzzles: Iterable[Puzzle], *, is_any_year: bool
) -> dict[Puzzle, Day]:
    """Return a Day, with advice as its fault, for each puzzle that seems to be misnamed."""
    from aoc.workspace.layouts import misplaced_days  # A plain run never needs it.

    wanted = set(puzzles)
    if not wanted:
        return {}
    found: dict[Puzzle, Day] = {}
    placed = {match.path for p in workspace.patterns for match in p.matches(workspace.root)}
    for path, year, number in misplaced_days(workspace):
        candidates = [puzzle for puzzle in wanted if puzzle.day == number]
        if year or not is_any_year:
            file_year = year or workspace.year
            candidates = [puzzle for puzzle in candidates if puzzle.year == file_year]
        for puzzle in candidates:
            if path not in placed and any(p.holds(puzzle.year) for p in workspace.patterns):
                proper = short(own_day(workspace, puzzle).path)
                fault = (
                    f"There is no {proper}. If {short(path)} is your {puzzle}, rename it to "
                    f"{proper}, or add its pattern to the setting days."
                )
                found.setdefault(puzzle, Day(puzzle, path, workspace, fault=fault))
    return found


def has_own_days(workspace: Workspace) -> bool:
    """Return whether the user keeps solutions in the workspace, under any names."""
    from aoc.workspace.layouts import misplaced_days

    return workspace.is_declared or bool(written_days(workspace) or any(misplaced_days(workspace)))


def days_to_run(workspace: Workspace, year: int | None) -> list[Day]:
    """Return the days of one year or of all, including those that cannot run.

    Outside a workspace, in a folder with no days, return the bundled days.
    """
    days = written_days(workspace)
    unwritten = set(unlocked_puzzles()) - {day.puzzle for day in days}
    days += _misplaced(workspace, unwritten, is_any_year=False).values()
    if not days and not workspace.is_declared:
        days = written_days(_BUNDLED)
    if year is not None:
        Puzzle(year, 1).check_unlocked()
        days = [day for day in days if day.puzzle.year == year]
    if not days:
        which = f"days of {year}" if year else "days"
        where = " or ".join(str(workspace.root / text) for text in workspace.layouts)
        raise WrongCall(f"There are no {which} in {where}. Start one with: aoc new YEAR DAY")
    return sorted(days, key=lambda day: day.puzzle)
