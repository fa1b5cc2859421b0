"""The folder that holds a user's days, inputs and settings."""

import tomllib
from pathlib import Path
from typing import Any, NamedTuple

from aoc.base.calendar import Date
from aoc.base.errors import Failure
from aoc.base.files import read_text

DEFAULT_SETTINGS = {"days": "days", "submit": "ask"}


class Workspace(NamedTuple):
    root: Path
    days: Path
    submit: str = DEFAULT_SETTINGS["submit"]
    is_declared: bool = False
    """Whether a `[tool.aoc]` marks it, as against it being just the current folder."""

    @staticmethod
    def find(start: Path | None = None) -> "Workspace":
        """The nearest folder, going up, whose pyproject.toml has `[tool.aoc]`; else `start`."""
        start = (start or Path.cwd()).resolve()
        for folder in start, *start.parents:
            path = folder / "pyproject.toml"
            # Somebody else's broken file further up is no concern of ours.
            if path.is_file() and "aoc" in (text := read_text(path)):
                settings = parse_toml(text, path).get("tool", {}).get("aoc")
                if settings is not None:
                    chosen = _checked(settings, path)
                    return Workspace(folder, folder / chosen["days"], chosen["submit"], True)
        return Workspace(start, start / DEFAULT_SETTINGS["days"])

    @property
    def inputs(self) -> Path:
        return self.root / "inputs"

    @property
    def template(self) -> Path:
        return self.days / "template.py"

    def input_path(self, date: Date) -> Path:
        return self.inputs / str(date.year) / f"{date.day:02}.txt"

    def answers_path(self, date: Date) -> Path:
        return self.input_path(date).with_suffix(".json")


def parse_toml(text: str, path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise Failure(f"{path} is not valid TOML: {error}") from None


def _checked(settings: object, path: Path) -> dict[str, str]:
    if not isinstance(settings, dict):
        raise Failure(f"{path}: tool.aoc must be a table, written [tool.aoc].")
    for name, value in settings.items():
        if name not in DEFAULT_SETTINGS:
            raise Failure(f"{path}: [tool.aoc] has no setting {name!r}, only days and submit.")
        if name == "submit" and value not in ("ask", "always", "never"):
            raise Failure(f'{path}: submit is "ask", "always" or "never", not {value!r}.')
        if not isinstance(value, str):
            raise Failure(f"{path}: {name} must be text in quotes, not {value!r}.")
    return DEFAULT_SETTINGS | settings
