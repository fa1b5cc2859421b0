"""Finding a day's module and loading it."""

import sys
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from aoc.base.calendar import Date, unlocked_dates
from aoc.base.errors import WrongCall
from aoc.base.files import read_text
from aoc.runner.workspace import Workspace

BUNDLED = Path(__file__).resolve().parents[1] / "days"


class Day(NamedTuple):
    date: Date
    path: Path
    root: Path
    """The folder from which its imports start."""
    is_bundled: bool = False

    @property
    def examples_path(self) -> Path:
        return self.path.with_suffix(".toml")

    def load(self) -> ModuleType:
        """A fresh copy of the module, so that no cache or global carries over between inputs."""
        if not self.is_bundled and str(self.root) not in sys.path:
            # Last, so that a user's calendar.py or token.py cannot displace the standard one.
            sys.path.append(str(self.root))
        inside = self.path.is_relative_to(self.root)
        relative = self.path.relative_to(self.root) if inside else Path(self.path.name)
        spec = spec_from_file_location(".".join(relative.with_suffix("").parts), self.path)
        assert spec is not None
        module = sys.modules[spec.name] = module_from_spec(spec)
        # From source: cached bytecode misses a same-size edit made within the same second.
        exec(compile(read_text(self.path), self.path, "exec"), vars(module))
        return module


def own_day(workspace: Workspace, date: Date) -> Day:
    """Where the workspace has, or would have, that day."""
    return Day(date, _module_path(workspace.days, date), workspace.root)


def find_day(workspace: Workspace, date: Date) -> Day:
    """The workspace's own day, or else the bundled one."""
    own = own_day(workspace, date)
    for day in own, _bundled_day(date):
        if day.path.is_file():
            return day
    raise WrongCall(f"There is no {own.path}. Start it with: aoc new {date.year} {date.day}")


def written_days(workspace: Workspace) -> list[Day]:
    days = (own_day(workspace, date) for date in unlocked_dates())
    return [day for day in days if day.path.is_file()]


def days_to_run(workspace: Workspace, year: int | None) -> list[Day]:
    """The written days of a year, or of all. Outside any workspace, the bundled ones."""
    days = written_days(workspace)
    if not days and not workspace.is_declared:
        days = [day for day in map(_bundled_day, unlocked_dates()) if day.path.is_file()]
    if year is not None:
        Date(year, 1).check_unlocked()
        days = [day for day in days if day.date.year == year]
    if not days:
        where = workspace.days / f"y{year}" if year else workspace.days
        raise WrongCall(f"There are no days in {where}. Start one with: aoc new YEAR DAY")
    return days


def _bundled_day(date: Date) -> Day:
    return Day(date, _module_path(BUNDLED, date), BUNDLED.parents[1], is_bundled=True)


def _module_path(days: Path, date: Date) -> Path:
    return days / f"y{date.year}" / f"day{date.day:02}.py"
