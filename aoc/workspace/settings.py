"""The folder that holds a user's days, inputs and settings."""

import os
import re
import shutil
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple

from aoc.base.calendar import FIRST_YEAR, YEAR, Puzzle
from aoc.base.errors import Failure, WrongCall
from aoc.base.files import read_text
from aoc.workspace.patterns import Pattern, expand_pattern

OUR_FOLDER = ".aoc"
"""Holds logs, and how the user's old days are called. Git ignores it."""
_SETTINGS_FILE = "pyproject.toml"
EVENT_WORD = r"(?:advent(?:[ _-]?of[ _-]?code)?|aoc|y|year)"
"""What may stand before a year of two digits."""
_OUR_TABLE = re.compile(rb"^[ \t]*\[?[ \t]*tool\.aoc[\s\].=]", re.MULTILINE)


class Workspace(NamedTuple):
    """A folder and its settings."""

    root: Path
    is_declared: bool = False
    """Whether its pyproject.toml has `[tool.aoc]`. If not, it is just the current folder."""
    days: str | tuple[str, ...] = "days"
    """A folder, or a pattern of a day's path, or several of those."""
    submit: Literal["ask", "always", "never"] = "ask"
    script_input: str = "input.txt"
    year: int | None = None
    """The year of a day that is named alone. A pattern with no place for one holds no other."""
    python: str | None = None
    """The interpreter that runs its days, if not the one that runs aoc."""
    adapter: str | None = None
    """The user's function that calls a day of theirs, as "module:function"."""

    @staticmethod
    def find(start: Path | None = None) -> "Workspace":
        """Return the nearest workspace at or above `start`, or an undeclared one at `start`."""
        start = (start or Path.cwd()).resolve()
        for folder in start, *start.parents:
            path = folder / _SETTINGS_FILE
            if (settings := _aoc_table_in(path)) is not None:
                return _checked_workspace(settings, path)
        return Workspace(start)

    @property
    def layouts(self) -> tuple[str, ...]:
        """Return the entries of the setting `days`."""
        return (self.days,) if isinstance(self.days, str) else self.days

    @property
    def patterns(self) -> list[Pattern]:
        """Return a Pattern for each entry of the setting `days`."""
        return [self._pattern(text) for text in self.layouts]

    def _pattern(self, text: str) -> Pattern:
        if "{" not in text:
            return Pattern(f"{text or '.'}/y{{year}}/day{{day:02}}.py", is_exact=True)
        if "{year" in text:
            return Pattern(text)
        # In a list, each pattern can name its own year.
        named = YEAR.search(text) if len(self.layouts) > 1 else None
        return Pattern(text, int(named[0]) if named else self.year or year_named(text, self.root))

    @property
    def days_folder(self) -> Path:
        """Return the folder that contains all the days of the first layout."""
        fixed, *variable_part = re.split(r"[{*]", self.layouts[0], maxsplit=1)
        return self.root / (fixed.rpartition("/")[0] if variable_part else fixed)

    @property
    def settings_path(self) -> Path:
        """Return the path of the workspace's pyproject.toml, which need not exist."""
        return self.root / _SETTINGS_FILE

    @property
    def inputs(self) -> Path:
        """Return the folder of the user's inputs."""
        return self.root / "inputs"

    @property
    def template(self) -> Path:
        """Return the path of the template for a new day."""
        return self.days_folder / "template.py"

    def input_path(self, puzzle: Puzzle, suffix: str = ".txt") -> Path:
        """Return the path of the puzzle's input or, with another suffix, of a record beside it."""
        return self.inputs / str(puzzle.year) / f"{puzzle.day:02}{suffix}"

    def log_path(self, puzzle: Puzzle, part: int, example: int | None) -> Path:
        """Return the path of the log in which `aoc watch` keeps a call's output."""
        text = f"-example{example}" if example else ""
        return self.root / OUR_FOLDER / f"{puzzle.year}-{puzzle.day:02}-part{part}{text}.log"

    def find_python(self, option: str | None = None) -> str | None:
        """Return the path of the interpreter that `--python` or the setting names, if any."""
        if not (name := option or self.python):
            return None
        folder = Path.cwd() if option else self.root
        is_path = Path(name).name != name
        if found := shutil.which(str(folder / Path(name).expanduser()) if is_path else name):
            return os.path.abspath(found)  # noqa: PTH100  Resolving it would leave its venv.
        origin = "--python" if option else "The setting python"
        raise WrongCall(f"{origin} names {name}, and there is no such program.")


_SETTINGS = Workspace._fields[2:]


def parse_toml(text: str, path: object) -> dict[str, Any]:
    """Parse TOML, or raise a Failure that names `path`."""
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise Failure(f"{path} is not valid TOML: {error}") from None


def toml_or_none(text: str) -> dict[str, Any] | None:
    """Parse TOML for a comparison, or return None if it is invalid."""
    with suppress(tomllib.TOMLDecodeError):
        return tomllib.loads(text, parse_float=str)  # As a float, nan would not equal itself.
    return None


def _aoc_table_in(path: Path) -> object:
    try:
        tools = parse_toml(read_text(path), path).get("tool")
    except OSError:
        return None
    except Failure:
        # A broken file matters only if it has [tool.aoc]. The zeros are UTF-16's.
        if _OUR_TABLE.search(path.read_bytes().translate(None, b"\0\xef\xbb\xbf\xfe\xff")):
            raise
        return None
    return tools.get("aoc") if isinstance(tools, dict) else None


def _checked_workspace(settings: object, path: Path) -> Workspace:
    if not isinstance(settings, dict):
        raise Failure(f"{path}: tool.aoc must be a table, written [tool.aoc].")
    for name, value in settings.items():
        if name not in _SETTINGS:
            only = ", ".join(_SETTINGS)
            raise Failure(f"{path}: [tool.aoc] has no setting {name!r}, only {only}.")
        if problem := _problem(name, value):
            raise Failure(f"{path}: {name} {problem}, not {value!r}.")
    if isinstance(settings.get("days"), list):
        settings["days"] = tuple(settings["days"])
    workspace = Workspace(path.parent, is_declared=True, **settings)
    years = {pattern.year for pattern in workspace.patterns if "{year" not in pattern.text}
    if None in years:
        raise Failure(f"{path}: days has no {{year}}, so say which it holds, as: year = 2024")
    is_one_year = len(years) == 1 and all(pattern.year for pattern in workspace.patterns)
    return workspace._replace(year=workspace.year or years.pop()) if is_one_year else workspace


def year_named(pattern: str, root: Path) -> int | None:
    """Return the year written in the pattern, or else in the folder's name, or None."""
    if named := YEAR.search(pattern) or YEAR.search(root.name):
        return int(named[0])
    short = re.fullmatch(rf"{EVENT_WORD}[ _-]?(1[5-9]|2\d)(?:[ _-]\D*)?", root.name, re.IGNORECASE)
    return 2000 + int(short[1]) if short else None


def _problem(name: str, value: object) -> str | None:
    """Return what a setting's value should be, as the end of a sentence, or None if it is valid."""
    if name == "year":
        return None if type(value) is int and value >= FIRST_YEAR else "is a number such as 2024"
    if name == "submit":
        return None if value in ("ask", "always", "never") else 'is "ask", "always" or "never"'
    if name == "days" and isinstance(value, list) and value:
        problems = (_problem(name, text if isinstance(text, str) else None) for text in value)
        return next(filter(None, problems), None)
    if not isinstance(value, str):
        return "must be text in quotes"
    if name == "python":
        return None
    if name == "adapter":
        return None if re.fullmatch(r"\w[\w.]*:\w+", value) else 'is written as "glue:call"'
    try:
        first, second = (expand_pattern(value, Puzzle(FIRST_YEAR, day)) for day in (1, 2))
    except (ValueError, LookupError, AttributeError, TypeError):
        return "can have {year}, {part}, {day} and {day:02} in braces"
    is_pattern = name == "days" and re.search("[{*]", value)
    if is_pattern and (first == second or not value.endswith(".py")):
        return 'is a folder, or a pattern such as "{year}/day{day:02}.py"'
    return "is the name of a file" if name == "script_input" and not Path(first).name else None
