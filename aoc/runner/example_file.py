"""Adding scraped examples to a day's examples file, around the user's edits."""

import json
import re
from collections.abc import Sequence

import tomlkit

from aoc.base.files import read_text, write_whole
from aoc.runner.cases import Case, read_examples
from aoc.runner.days import Day

_BLANK = """\
# Paste an example between the quotes, and fill in its answers.
[[example]]
# part1 = 0
# part2 = 0
input = '''
'''
"""


def add_examples(day: Day, scraped: Sequence[Case]) -> bool:
    """Fill a file that has no examples; add only part 2's answers to one that has some.

    Part 1 is then left alone because the user may have corrected or deleted what was scraped.
    Returns whether the file changed.
    """
    path = day.examples_path
    before = read_text(path) if path.exists() else None
    text = before or ""
    if existing := read_examples(day):
        document, fresh = tomlkit.parse(text), []
        for case in (case for case in scraped if 2 in case.expected):
            twin = _twin(case, existing, scraped)
            if twin is None:
                fresh.append(case._replace(expected={2: case.expected[2]}))
            elif 2 not in twin.expected:
                document["example"][twin.number - 1]["part2"] = _value(case.expected[2])  # type: ignore
        text = tomlkit.dumps(document)
    else:
        fresh = [case for case in scraped if case.expected] or list(scraped)
        text = text.replace(_BLANK, "") if fresh else text or _BLANK
    for case in fresh:
        text = f"{text.rstrip()}\n\n{_entry(case)}".lstrip()
    if text != before:
        write_whole(path, text)
    return text != before


def _twin(case: Case, existing: Sequence[Case], scraped: Sequence[Case]) -> Case | None:
    """The user's copy. Parameters matter only between examples that share their text."""
    is_unique = sum(other.data == case.data for other in scraped) == 1
    same = (e for e in existing if e.data == case.data and (is_unique or e.params == case.params))
    return next(same, None)


def _entry(case: Case) -> str:
    lines = ["[[example]]"]
    lines += [f"part{part} = {_toml(_value(answer))}" for part, answer in case.expected.items()]
    if case.params:
        table = tomlkit.inline_table()
        table.update(case.params)
        lines.append(f"params = {table.as_string()}")
    data = case.data
    is_plain = "'''" not in data and data.replace("\n", "").replace("\t", "").isprintable()
    lines.append(f"input = '''\n{data}\n'''" if is_plain else f"input = {_toml(data)}")
    return "\n".join(lines) + "\n"


def _value(answer: str) -> int | str:
    """A number where that loses nothing: leading zeros stay text."""
    return int(answer) if re.fullmatch(r"0|-?[1-9][0-9]{0,17}", answer) else answer


def _toml(value: int | str) -> str:
    # tomlkit writes the escape character in a form that TOML 1.0, and so tomllib, lacks.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
