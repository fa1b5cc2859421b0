"""Reads the examples file beside a day."""

import re
from typing import Any

from aoc.base.errors import Failure
from aoc.base.files import read_text, tidy
from aoc.workspace.cases import Case
from aoc.workspace.days import Day
from aoc.workspace.settings import parse_toml

PIECE_COMMENT = "A piece of the input"
"""How the comment above an example starts, if `aoc compare` saved that."""
_KINDS: dict[str, list[type]] = {
    "input": [str],
    "part1": [int, str],
    "part2": [int, str],
    "params": [dict],
    "guessed": [bool],
    "skip": [str],
}


def read_examples(day: Day) -> list[Case]:
    """Return the day's examples, including those that are skipped."""
    path = day.examples_path
    return parse_examples(read_text(path), path) if path.is_file() else []


def parse_examples(text: str, path: object) -> list[Case]:
    """Parse the text of an examples file. Error messages name `path`."""
    document = parse_toml(text, path)
    tables = document.pop("example", [])
    if document or not isinstance(tables, list) or not all(isinstance(t, dict) for t in tables):
        raise Failure(f"{path}: every entry must stand under an [[example]] line.")
    cases = [_example(table, f"{path}, example {n}", n) for n, table in enumerate(tables, 1)]
    lines_above = re.findall(r"(?m)^(.*)\n\[\[example]]", f"\n{text}")
    if len(lines_above) == len(cases):
        marks = (line.startswith(f"# {PIECE_COMMENT}") for line in lines_above)
        cases = [case._replace(is_piece=mark) for case, mark in zip(cases, marks, strict=True)]
    # An entry with no input and no answer is a blank that waits to be filled in.
    return [case for case in cases if case.data or case.expected]


def _example(table: dict[str, Any], name: str, number: int) -> Case:
    for key, value in table.items():
        if key not in _KINDS:
            raise Failure(f"{name}: {key!r} is not one of {', '.join(_KINDS)}.")
        if type(value) not in _KINDS[key]:
            advice = ' Give the reason, as: skip = "too slow"' if key == "skip" else ""
            raise Failure(f"{name}: {key} cannot be {value!r}.{advice}")
    if "input" not in table:
        raise Failure(f"{name} has no input.")
    expected = {part: tidy(str(table[f"part{part}"])) for part in (1, 2) if f"part{part}" in table}
    data = tidy(table["input"])
    params = table.get("params", {})
    is_guessed = table.get("guessed", False)
    skip = table.get("skip") or None
    return Case("example", name, data, expected, params, number, is_guessed, skip)
