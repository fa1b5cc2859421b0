"""Writes a new workspace and a new day's module. No existing file is overwritten."""

import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import tomlkit

from aoc.base.calendar import YEAR
from aoc.base.errors import Failure
from aoc.base.files import read_text, rewrite_text, with_blank_line, write_whole
from aoc.workspace.days import Day
from aoc.workspace.ignore import hide_inputs_from_git, hide_python_files_from_git
from aoc.workspace.layouts import Layout, detect_layout
from aoc.workspace.settings import Workspace, parse_toml, toml_or_none, year_named

_TEMPLATE = '''\
"""Advent of Code {year}, day {day}."""

import aoc
from aoc.grid import Direction, Grid, Position  # noqa: F401
from aoc.parse import ints, sections  # noqa: F401


def part1(data: str) -> int | str | None:
    return None


def part2(data: str) -> int | str | None:
    return None


if __name__ == "__main__":
    aoc.main()
'''

_TEST_FILE = '''\
"""Runs every day's examples."""

import pytest

from aoc.testing import check_example, example_params


@pytest.mark.parametrize("example", example_params(__file__))
def test_example(example):
    check_example(example)
'''


class Initialised(NamedTuple):
    """The result of `aoc init`. There is no layout if the folder was a workspace already."""

    written: list[Path]
    detected: dict[str, Any]
    """The settings that fit the solutions which were there."""
    layout: Layout | None


def init_workspace(folder: Path, year: int | None) -> Initialised:
    """Make `folder` a workspace, with settings that fit any solutions that it has."""
    written = []
    detected: dict[str, Any] = {}
    layout = None
    path = Workspace(folder).settings_path
    text = read_text(path) if path.exists() else ""
    tools = parse_toml(text, path).get("tool")
    if not (isinstance(tools, dict) and "aoc" in tools):
        likely_year = year or year_named("", folder)
        layout = detect_layout(folder, has_year=likely_year is not None)
        detected = _settings_for(layout, folder, likely_year)
        settings = {"days": Workspace(folder).days, "submit": Workspace(folder).submit} | detected
        _add_settings(path, {"tool": {"aoc": settings}})
        written.append(path)
    if year and (own_year := Workspace.find(folder).year) != year:
        if own_year:
            raise Failure(f"The year of this workspace is {own_year}. Change it in {path}.")
        _add_settings(path, {"tool": {"aoc": {"year": year}}})
        detected["year"] = year
    if (path_for_uv := _fix_uv_install_order(folder)) and path_for_uv not in written:
        written.append(path_for_uv)
    workspace = Workspace.find(folder)
    hide_inputs_from_git(workspace)
    if hide_python_files_from_git(workspace):
        written.append(folder / ".gitignore")
    files = {workspace.template: _TEMPLATE, folder / "tests" / "test_examples.py": _TEST_FILE}
    for path, content in files.items():
        if not path.exists():
            write_whole(path, content)
            written.append(path)
    return Initialised(written, detected, layout)


def _settings_for(layout: Layout, folder: Path, year: int | None) -> dict[str, Any]:
    [usual] = Workspace(folder).patterns
    days = ["days" if text == usual.text else text for text in layout.patterns]
    if days in ([], ["days"]):
        return {}
    settings: dict[str, Any] = {"days": days if len(days) > 1 else days[0]}
    if undated := [text for text in days if "{day" in text and "{year}" not in text]:
        if not (year := year or _year_in_readme(folder)):
            raise Failure(
                f"Your solutions are at {undated[0]}, but their year is unknown. "
                "Run this again with it, as in: aoc init --year 2024"
            )
        settings["year"] = year
    return settings


def _year_in_readme(folder: Path) -> int | None:
    """Return the year in the README's first line, unless the README also names another."""
    with suppress(Failure, OSError):
        text = read_text(folder / "README.md").strip()
        if len(set(YEAR.findall(text))) == 1 and (named := YEAR.search(text.partition("\n")[0])):
            return int(named[0])
    return None


def _fix_uv_install_order(folder: Path) -> Path | None:
    """Make uv install aoc-workbench after aocd, whose `aoc` clashes. Return any changed file."""
    lock = next(filter(Path.is_file, (top / "uv.lock" for top in (folder, *folder.parents))), None)
    if not lock or 'name = "aoc-workbench"' not in read_text(lock):
        return None
    # uv installs last what it must build without isolation, and the second setting says it must.
    settings: dict[str, Any] = {
        name: ["aoc-workbench"] for name in ("no-build-isolation-package", "reinstall-package")
    }
    if not (path := lock.with_name("uv.toml")).exists():  # That file would hide [tool.uv].
        path = lock.with_name("pyproject.toml")
        settings = {"tool": {"uv": settings}}
    return path if _add_settings(path, settings) else None


def _add_settings(path: Path, settings: dict[str, Any]) -> bool:
    """Add the settings that a TOML file lacks, and return whether the file changed."""
    text = read_text(path) if path.exists() else ""
    table = tomlkit.dumps(settings)
    # These errors mean that the file is invalid, or has one of the settings with another type.
    with suppress(ValueError, TypeError, AttributeError):
        wanted = _merged(toml_or_none(text), settings)
        if wanted == toml_or_none(text):
            return False
        edited = with_blank_line(text) + table
        if toml_or_none(edited) != wanted:  # The table exists already, and cannot be opened twice.
            edited = tomlkit.dumps(_merged(tomlkit.parse(text), settings))
        if toml_or_none(edited) == wanted:
            rewrite_text(path, edited)
            return True
    raise Failure(f"{path} cannot be edited safely. Add this by hand:\n{table}")


def _merged(document: Any, settings: dict[str, Any]) -> Any:
    """Add the missing tables, keys and list items to a TOML document, and return it."""
    for name, value in settings.items():
        if name not in document:
            document[name] = value
        elif isinstance(value, dict):
            _merged(document[name], value)
        else:
            document[name].extend(item for item in value if item not in document[name])
    return document


def write_module(day: Day, params: dict[str, Any]) -> bool:
    """Write the day's file from the template unless it exists, and return whether it was new."""
    if day.path.exists():
        return False
    text = _filled(_template_of(day), day)
    if params:
        # No defaults: an example's value would give a wrong answer on the real input.
        names = [f"{n}: {type(v).__name__}" for n, v in params.items() if n.isidentifier()]
        declared = rf"\1, *, {', '.join(names)})"
        text = re.sub(r"^(def (?:part1|solve)\([^,()]+)\)", declared, text, flags=re.MULTILINE)
    write_whole(day.path, text)
    if not day.is_under_pattern:
        # Without packages, mypy would take two years' day01.py for one module.
        for folder in day.path.parents[:2]:
            if folder != day.home.root and folder.name not in sys.stdlib_module_names:
                with suppress(FileExistsError):
                    (folder / "__init__.py").touch(exist_ok=False)
    return True


def is_only_template(day: Day) -> bool:
    """Return whether the day's files still match the user's template, or the default one."""
    with suppress(Failure, OSError):
        fresh = [_essential_words(_filled(text, day)) for text in (_template_of(day), _TEMPLATE)]
        return all(_essential_words(read_text(path)) in fresh for path in day.paths)
    return False


def _template_of(day: Day) -> str:
    return read_text(day.home.template) if day.home.template.exists() else _TEMPLATE


def _filled(template: str, day: Day) -> str:
    return template.replace("{year}", str(day.puzzle.year)).replace("{day}", str(day.puzzle.day))


def _essential_words(source: str) -> list[str]:
    """Return a source's words, less an example's parameters and imports that a linter may drop."""
    source = re.sub(r"(?m)^(?:from|import) .*", "", source)
    return re.sub(r", \*, [^()]*\)", ")", source).split()
