"""Changing a day's examples file, around the user's own edits and comments."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

import tomlkit

from aoc.base.errors import Failure
from aoc.base.files import read_text, rewrite_text
from aoc.workspace.cases import Case
from aoc.workspace.days import Day
from aoc.workspace.settings import parse_toml

_BLANK = """\
# Paste an example between the quotes, and fill in its answers.
[[example]]
# part1 = 0
# part2 = 0
input = '''
'''
"""


def is_untouched(day: Day) -> bool:
    """Whether the file is missing, or is still the blank that we wrote."""
    return not day.examples_path.exists() or _text(day) == _BLANK


def append_examples(day: Day, cases: Sequence[Case]) -> None:
    text = "" if is_untouched(day) else _text(day)
    for case in cases:
        text = f"{text.rstrip()}\n\n{_entry(case)}".lstrip()
    _write(day, text or _BLANK)


def change_example(day: Day, number: int, changes: Mapping[str, Any] | None) -> None:
    """Set keys of one entry. None removes a key or, in place of them all, the entry."""
    document = tomlkit.parse(_text(day))
    entries: Any = document["example"]
    entry = entries.pop(number - 1) if changes is None else entries[number - 1]
    for key, value in (changes or {}).items():
        if value is None:
            entry.pop(key, None)
        else:
            entry[key] = tomlkit.value(_spelled(key, value))
    _write(day, tomlkit.dumps(document))


def _text(day: Day) -> str:
    return read_text(day.examples_path).replace("\r\n", "\n")


def _write(day: Day, text: str) -> None:
    try:
        parse_toml(text, day.examples_path)
    except Failure:
        raise Failure(f"{day.examples_path} is in a form that we cannot add to.") from None
    rewrite_text(day.examples_path, text)


def _entry(case: Case) -> str:
    keys: dict[str, Any] = {f"part{part}": answer for part, answer in sorted(case.expected.items())}
    keys |= {"params": case.params, "guessed": case.is_guessed, "skip": case.skip}
    lines = [f"{key} = {_spelled(key, value)}" for key, value in keys.items() if value]
    return "\n".join(["[[example]]", *lines, f"input = {_spelled('input', case.data)}", ""])


def _spelled(key: str, value: Any) -> str:
    if key == "params":
        table = tomlkit.inline_table()
        table.update(value)
        return table.as_string()
    if key == "input" and "'''" not in value and re.sub("[\n\t]", "", value).isprintable():
        return f"'''\n{value}\n'''"
    # A number where that loses nothing: leading zeros stay text.
    if key.startswith("part") and re.fullmatch(r"0|-?[1-9][0-9]{0,17}", value):
        return str(value)
    # tomlkit writes the escape character in a form that TOML 1.0, and so tomllib, lacks.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
