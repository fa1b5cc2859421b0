"""Something to solve: an example, the user's input, or some other file."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from aoc.base.errors import Failure
from aoc.base.files import read_text, tidy
from aoc.runner.days import Day
from aoc.runner.workspace import parse_toml

Source = Literal["example", "input", "file"]


class Case(NamedTuple):
    source: Source
    name: str
    """What an error calls it."""
    data: str
    expected: dict[int, str]
    """The known answers, by part."""
    params: dict[str, Any]
    number: int | None = None
    """Which example it is, counted from 1."""

    def parts_among(self, parts: Sequence[int]) -> list[int]:
        """An example that has answers is run only for the parts that they belong to."""
        if self.source == "example" and self.expected:
            return [part for part in parts if part in self.expected]
        return list(parts)


def text_case(source: Source, name: str, text: str) -> Case:
    data = tidy(text)
    if not data.strip():
        raise Failure(f"{name}: line 1, column 1: the input is empty.")
    return Case(source, name, data, {}, {})


def read_examples(day: Day) -> list[Case]:
    path = day.examples_path
    if not path.is_file():
        return []
    document = parse_toml(read_text(path), path)
    tables = document.pop("example", [])
    if document or not isinstance(tables, list) or not all(isinstance(t, dict) for t in tables):
        raise Failure(f"{path}: every entry must stand under an [[example]] line.")
    cases = [_example(table, f"{path}, example {n}", n) for n, table in enumerate(tables, 1)]
    # An entry with no input and no answer is a blank that waits to be filled in.
    return [case for case in cases if case.data or case.expected]


def _example(table: dict[str, Any], name: str, number: int) -> Case:
    kinds: dict[str, list[type]] = {
        "input": [str],
        "part1": [int, str],
        "part2": [int, str],
        "params": [dict],
    }
    for key, value in table.items():
        if key not in kinds:
            raise Failure(f"{name}: {key!r} is not one of {', '.join(kinds)}.")
        if type(value) not in kinds[key]:
            raise Failure(f"{name}: {key} cannot be {value!r}.")
    if "input" not in table:
        raise Failure(f"{name} has no input.")
    expected = {part: tidy(str(table[f"part{part}"])) for part in (1, 2) if f"part{part}" in table}
    return Case("example", name, tidy(table["input"]), expected, table.get("params", {}), number)
