"""Edits a day's examples file line by line, so that each comment stays where it is.

tomlkit cannot do this, since it takes a comment above an entry for the end of the entry before.
"""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import tomlkit

from aoc.base.errors import Failure
from aoc.base.files import read_text, rewrite_text
from aoc.workspace.cases import Case
from aoc.workspace.days import Day
from aoc.workspace.examples_file import parse_examples
from aoc.workspace.settings import toml_or_none

_BLANK = """\
# Paste an example between the quotes, and fill in its answers.
[[example]]
# part1 = 0
# part2 = 0
input = '''
'''
"""


class _Statement(NamedTuple):
    """A header, a key with its value, a comment or an empty line."""

    text: str
    entry: int
    """The number of the example that it stands in, or 0 above the first."""
    key: str | None
    """The key is "" for an example's header, and None for a comment or an empty line."""


def is_untouched(day: Day) -> bool:
    """Return whether the examples file is missing, or is still the blank one that aoc wrote."""
    return not day.examples_path.exists() or _text(day) == _BLANK


def save_examples(day: Day, cases: Sequence[Case], comment: str = "") -> None:
    """Edit the day's examples file so that it holds exactly these cases.

    A case with a number updates that entry. Any other is added under the comment.
    """
    text = edited("" if is_untouched(day) else _text(day), cases, comment)
    try:
        saved = parse_examples(text, day.examples_path)
        reads_back = list(map(_keys, saved)) == list(map(_keys, cases))
    except Failure:
        reads_back = False
    if not reads_back:
        raise Failure(f"{day.examples_path} cannot be edited safely. Add the example by hand.")
    rewrite_text(day.examples_path, text or _BLANK)


def edited(text: str, cases: Sequence[Case], comment: str = "") -> str:
    """Return an examples file's text, changed as little as possible to hold these cases."""
    statements = list(_statements(text))
    wanted = {case.number: case for case in cases}
    for old in parse_examples(text, "the examples"):
        before = _keys(old)
        new = wanted.get(old.number)
        after = _keys(new) if new else {}
        if new:
            changed = [key for key in before | after if before.get(key) != after.get(key)]
        else:
            old_keys = (statement.key for statement in statements if statement.entry == old.number)
            changed = list({key for key in old_keys if key is not None})
        for key in changed:
            _set(statements, old.number, key, after.get(key))
    text = "".join(statement.text for statement in statements)
    for case in cases:
        if case.number is None:
            keys = _keys(case)
            lines = "".join(f"{key} = {_toml_value(key, value)}\n" for key, value in keys.items())
            heading = f"# {comment}\n" if comment else ""
            text = f"{text.rstrip()}\n\n{heading}[[example]]\n{lines}".lstrip()
    return text


def _keys(case: Case) -> dict[str, Any]:
    keys: dict[str, Any] = {f"part{part}": answer for part, answer in sorted(case.expected.items())}
    keys |= {"params": case.params, "guessed": case.is_guessed, "skip": case.skip}
    return {key: value for key, value in keys.items() if value} | {"input": case.data}


def _set(statements: list[_Statement], entry: int | None, key: str, value: Any) -> None:
    """Give one key of an entry a new value or, with None, remove it."""
    in_entry = [index for index, statement in enumerate(statements) if statement.entry == entry]
    new = f"{key} = {_toml_value(key, value)}" if key and value is not None else ""
    for index in in_entry:
        old = statements[index]
        if old.key == key:
            *above, trailing = _comments(old) or [""]
            lines = filter(None, [*above, f"{new}  {trailing}".strip()])
            statements[index] = old._replace(text="".join(f"{x}\n" for x in lines))
            new = ""
    if new:  # Below the answers, which is above any comment that belongs to the next key.
        index = max(index for index in in_entry if statements[index].key in ("", "part1", "part2"))
        statements.insert(index + 1, statements[index]._replace(text=f"{new}\n", key=key))


def _statements(text: str) -> Iterator[_Statement]:
    """Split TOML into statements, by adding lines until the text so far parses."""
    entry = 0
    table = None
    pending = ""
    for line in re.findall(r".*\n|.+", text):
        is_in_string = pending.count("'''") == 1 and "'''" not in line and '"""' not in pending
        pending += line if line.endswith("\n") else f"{line}\n"
        if is_in_string or (parsed := toml_or_none(pending)) is None:
            continue
        key = next(iter(parsed), None)
        if pending.lstrip().startswith("["):
            if isinstance(parsed.get("example"), list):
                entry += 1
                table = None
            else:
                table = "params"
            key = table or ""
        yield _Statement(pending, entry, key and (table or key))
        pending = ""


def _comments(statement: _Statement) -> list[str]:
    """Return the statement's comments: each `#...` whose removal leaves the value unchanged."""
    text = statement.text
    meaning = toml_or_none(statement.text)
    found = []
    lines = list(re.finditer(r".+", text))
    if statement.key == "input":  # An input is full of #, and a comment can only follow its end.
        lines = lines[-1:]
    for line in lines:
        for mark in re.finditer("#", line[0]):
            start = line.start() + mark.start()
            if toml_or_none(text[:start] + text[line.end() :]) == meaning:
                found.append(text[start : line.end()])
                break
    return found


def _text(day: Day) -> str:
    return read_text(day.examples_path).replace("\r\n", "\n")


def _toml_value(key: str, value: Any) -> str:
    if key == "params":
        table = tomlkit.inline_table()
        table.update(value)
        return table.as_string()
    if key == "input" and "'''" not in value and re.sub("[\n\t]", "", value).isprintable():
        return f"'''\n{value}\n'''"
    # A number where that loses nothing: leading zeros stay text.
    if key.startswith("part") and re.fullmatch(r"0|-?[1-9][0-9]{0,17}", value):
        return str(value)
    # tomlkit writes the escape character in a way that TOML 1.0, and so tomllib, lacks.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
