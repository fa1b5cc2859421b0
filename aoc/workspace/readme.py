"""The table of days that stands between two markers in the user's README."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from aoc.base.calendar import Puzzle
from aoc.base.errors import Failure
from aoc.base.files import read_text, rewrite_text, with_blank_line
from aoc.workspace.days import Day

START = "<!-- aoc:start -->"
END = "<!-- aoc:end -->"
_HEADINGS = ["| Year | Day | Stars | Solution | Time |", "|---:|---:|---|---|---:|"]
_ROW = re.compile(r"^\| *(\d+) *\| *(\d+) *\|([^|]*)\|(.*)\|([^|]*)\|\s*$", re.MULTILINE)
_STAR = "\N{WHITE MEDIUM STAR}"


class ReadmeRow(NamedTuple):
    """What the table has for one day."""

    stars: int = 0
    link: str = ""
    time: str = ""


def link_to(day: Day) -> str:
    """A Markdown link to the day's file."""
    address = Path(os.path.relpath(day.path, day.home.root)).as_posix()
    escaped = re.sub(r"[ ()<>|#?%]", lambda found: f"%{ord(found[0]):02X}", address)
    return f"[day {day.puzzle.day}]({escaped})"


def read_rows(path: Path) -> dict[Puzzle, ReadmeRow]:
    """The rows that the README's table has now."""
    return {
        Puzzle(int(year), int(day)): ReadmeRow(stars.count(_STAR), link.strip(), time.strip())
        for year, day, stars, link, time in _ROW.findall(_split(path)[1])
    }


def write_rows(path: Path, rows: Mapping[Puzzle, ReadmeRow]) -> None:
    """Replace the README's table, or add one at its end."""
    above, _, below = _split(path)
    lines = [
        f"| {year} | {day} | {_STAR * row.stars} | {row.link} | {row.time} |"
        for (year, day), row in sorted(rows.items())
    ]
    rewrite_text(path, above + "\n".join([START, "", *_HEADINGS, *lines, "", END]) + below)


def _split(path: Path) -> tuple[str, str, str]:
    """What stands above the markers, between them and below them."""
    text = read_text(path) if path.exists() else ""
    markers = list(re.finditer(rf"^(?:{START}|{END})(?=\s*$)", text, re.MULTILINE))
    if not markers:
        return with_blank_line(text), "", "\n"
    if [marker[0] for marker in markers] != [START, END]:
        raise Failure(f"{path} must have one {START} line and then one {END} line, or neither.")
    start, end = markers
    return text[: start.start()], text[start.end() : end.start()], text[end.end() :]
