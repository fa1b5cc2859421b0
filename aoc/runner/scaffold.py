"""Writing a new workspace and a new day's module. No file that is there is overwritten."""

import re
from pathlib import Path
from typing import Any

import tomlkit

from aoc.base.files import read_text, write_whole
from aoc.runner.days import Day
from aoc.runner.inputs import hide_from_git
from aoc.runner.workspace import DEFAULT_SETTINGS, Workspace, parse_toml

_TEMPLATE = '''\
"""Advent of Code {year}, day {day}."""

from aoc.grid import Direction, Grid, Position  # noqa: F401
from aoc.parse import ints, sections  # noqa: F401


def part1(data: str) -> int | str | None:
    return None


def part2(data: str) -> int | str | None:
    return None
'''

_TEST_FILE = '''\
"""Runs every day's examples."""

import pytest

from aoc.testing import check_example, example_params


@pytest.mark.parametrize("example", example_params(__file__))
def test_example(example):
    check_example(example)
'''


def init_workspace(folder: Path) -> list[Path]:
    """Make `folder` a workspace, and return the files that this wrote."""
    written = []
    settings = folder / "pyproject.toml"
    text = read_text(settings) if settings.exists() else ""
    if "aoc" not in parse_toml(text, settings).get("tool", {}):
        document = tomlkit.parse(text)
        document.setdefault("tool", tomlkit.table(is_super_table=True))["aoc"] = DEFAULT_SETTINGS
        write_whole(settings, tomlkit.dumps(document))
        written.append(settings)
    workspace = Workspace.find(folder)
    hide_from_git(workspace)
    for path, content in (
        (workspace.template, _TEMPLATE),
        (folder / "tests" / "test_examples.py", _TEST_FILE),
    ):
        if not path.exists():
            write_whole(path, content)
            written.append(path)
    return written


def write_module(workspace: Workspace, day: Day, params: dict[str, Any]) -> bool:
    """Write the day from the template, unless it is there."""
    if day.path.exists():
        return False
    text = read_text(workspace.template) if workspace.template.exists() else _TEMPLATE
    text = text.replace("{year}", str(day.date.year)).replace("{day}", str(day.date.day))
    if params:
        # No defaults: an example's value would give a wrong answer on the real input.
        names = [f"{n}: {type(v).__name__}" for n, v in params.items() if n.isidentifier()]
        declared = rf"\1, *, {', '.join(names)})"
        text = re.sub(r"^(def part1\([^,()]+)\)", declared, text, flags=re.MULTILINE)
    write_whole(day.path, text)
    return True
