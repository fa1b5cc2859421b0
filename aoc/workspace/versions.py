"""A day's other versions, such as day10_z3.py beside day10.py, and other people's solutions."""

from contextlib import suppress
from pathlib import Path

from aoc.base.errors import WrongCall
from aoc.base.files import short
from aoc.workspace.days import Day, day_in_file, version_at
from aoc.workspace.helpers import imports_of, is_named_as_helper
from aoc.workspace.settings import Workspace

_MOST_LEVELS = 4


def versions_of(day: Day) -> list[Day]:
    """Return the day's other versions in order of name, leaving out its tests and helpers."""
    files = {file for path in day.paths for file in path.parent.glob("*.py")} - set(day.paths)
    imported = {name for path in day.paths for name in imports_of(path)}
    wanted = (f for f in sorted(files) if not (is_named_as_helper(f.name) or f.stem in imported))
    return [version for file in wanted if (version := version_at(day, file))]


def as_solution_of(day: Day, path: Path) -> Day:
    """Return a Day that runs any file on the given day's puzzle, examples and input."""
    if not path.is_file():
        raise WrongCall(f"There is no file {short(path)}.")
    path = path.parent.resolve() / path.name
    with suppress(WrongCall):
        other = day_in_file(path)
        if other.puzzle == day.puzzle:
            return other._replace(main=day.main or day)
    git_roots = (folder for folder in path.parents[:_MOST_LEVELS] if (folder / ".git").exists())
    home = Workspace.find(path.parent)
    root = home.root if home.is_declared else next(git_roots, path.parent)
    return Day(day.puzzle, path, Workspace(root), is_under_pattern=True, main=day.main or day)
