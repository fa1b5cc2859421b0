"""The folder that holds a user's days, inputs and settings."""

import os
import re
import shutil
import tomllib
from pathlib import Path
from typing import Any, Literal, NamedTuple

from aoc.base.calendar import FIRST_YEAR, Puzzle
from aoc.base.errors import Failure, WrongCall
from aoc.base.files import read_text

YEAR = re.compile(r"(?<!\d)(?:201[5-9]|20[2-9]\d)(?!\d)")
_OUR_TABLE = re.compile(rb"^[ \t]*\[?[ \t]*tool\.aoc[\s\].=]", re.MULTILINE)


class Workspace(NamedTuple):
    root: Path
    is_declared: bool = False
    """Whether a `[tool.aoc]` marks it, as against it being just the current folder."""
    days: str = "days"
    """A folder, or a pattern of a day's path."""
    submit: Literal["ask", "always", "never"] = "ask"
    script_input: str = "input.txt"
    year: int | None = None
    """The year of a day that is named alone. A pattern with no place for one holds no other."""
    python: str | None = None
    """The interpreter that runs its days, if that is not ours."""

    @staticmethod
    def find(start: Path | None = None) -> "Workspace":
        """The nearest folder, going up, whose pyproject.toml has `[tool.aoc]`; else `start`."""
        start = (start or Path.cwd()).resolve()
        for folder in start, *start.parents:
            path = folder / "pyproject.toml"
            if (settings := _settings_in(path)) is not None:
                return _checked(settings, path)
        return Workspace(start)

    @property
    def has_pattern(self) -> bool:
        return "{" in self.days

    @property
    def days_folder(self) -> Path:
        """The folder that has all the days somewhere below it."""
        fixed = self.days.partition("{")[0]
        return self.root / (fixed.rpartition("/")[0] if self.has_pattern else fixed)

    def day_path(self, puzzle: Puzzle) -> Path | None:
        if not self.has_pattern:
            return self.days_folder / f"y{puzzle.year}" / f"day{puzzle.day:02}.py"
        return (
            self.root / expand_pattern(self.days, puzzle)
            if "{year" in self.days or self.year == puzzle.year
            else None
        )

    @property
    def inputs(self) -> Path:
        return self.root / "inputs"

    @property
    def template(self) -> Path:
        return self.days_folder / "template.py"

    def input_path(self, puzzle: Puzzle) -> Path:
        return self.inputs / str(puzzle.year) / f"{puzzle.day:02}.txt"

    def find_python(self, option: str | None = None) -> str | None:
        """The interpreter that `--python`, or else the setting, names by a path or a command."""
        if not (name := option or self.python):
            return None
        folder = Path.cwd() if option else self.root
        is_path = Path(name).name != name
        if found := shutil.which(str(folder / Path(name).expanduser()) if is_path else name):
            return os.path.abspath(found)  # noqa: PTH100  Resolving it would leave its venv.
        origin = "--python" if option else "The setting python"
        raise WrongCall(f"{origin} names {name}, and there is no such program.")


_SETTINGS = Workspace._fields[2:]


def expand_pattern(pattern: str, puzzle: Puzzle) -> str:
    return pattern.format(year=puzzle.year, day=puzzle.day)


def parse_toml(text: str, path: object) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise Failure(f"{path} is not valid TOML: {error}") from None


def _settings_in(path: Path) -> object:
    try:
        tools = parse_toml(read_text(path), path).get("tool")
    except OSError:
        return None
    except Failure:
        # Somebody else's broken file is no concern of ours. The zeros are UTF-16's.
        if _OUR_TABLE.search(path.read_bytes().translate(None, b"\0\xef\xbb\xbf\xfe\xff")):
            raise
        return None
    return tools.get("aoc") if isinstance(tools, dict) else None


def _checked(settings: object, path: Path) -> Workspace:
    if not isinstance(settings, dict):
        raise Failure(f"{path}: tool.aoc must be a table, written [tool.aoc].")
    for name, value in settings.items():
        if name not in _SETTINGS:
            only = ", ".join(_SETTINGS)
            raise Failure(f"{path}: [tool.aoc] has no setting {name!r}, only {only}.")
        if problem := _problem(name, value):
            raise Failure(f"{path}: {name} {problem}, not {value!r}.")
    workspace = Workspace(path.parent, True, **settings)
    if workspace.has_pattern and "{year" not in workspace.days:
        year = workspace.year or year_named(workspace.days, path.parent)
        if year is None:
            raise Failure(f"{path}: days has no {{year}}, so say which it holds, as: year = 2024")
        return workspace._replace(year=year)
    return workspace


def year_named(pattern: str, root: Path) -> int | None:
    """The year in a pattern that has no place for one, or else in the folder's name."""
    named = YEAR.search(pattern) or YEAR.search(root.name)
    return int(named[0]) if named else None


def _problem(name: str, value: object) -> str | None:
    if name == "year":
        return None if type(value) is int and value >= FIRST_YEAR else "is a number such as 2024"
    if name == "submit":
        return None if value in ("ask", "always", "never") else 'is "ask", "always" or "never"'
    if not isinstance(value, str):
        return "must be text in quotes"
    if name == "python":
        return None
    try:
        first, second = (expand_pattern(value, Puzzle(FIRST_YEAR, day)) for day in (1, 2))
    except (ValueError, LookupError, AttributeError, TypeError):
        return "can have {year}, {day} and {day:02} in braces"
    if name == "days" and "{" in value and (first == second or not value.endswith(".py")):
        return 'is a folder, or a pattern such as "{year}/day{day:02}.py"'
    return "is the name of a file" if name == "script_input" and not Path(first).name else None
