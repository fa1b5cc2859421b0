"""The table of days between two markers in the user's README.

Only the cells that `aoc readme` sets are changed. The user's own columns, rows and text stay.
"""

import os
import re
from pathlib import Path

from aoc.base.calendar import Puzzle
from aoc.base.errors import Failure
from aoc.base.files import read_text, rewrite_text, with_blank_line
from aoc.base.terminal import escape_controls
from aoc.workspace.days import Day

START = "<!-- aoc:start -->"
END = "<!-- aoc:end -->"
_EMPTY_TABLE = "| Year | Day | Stars | Solution | Time |\n|---:|---:|---|---|---:|"
_TABLE = re.compile(r"^ *\|.*\n *\|[ :|-]+\r?$(?:\n *\|.*)*", re.MULTILINE)
_ROW_OF_A_DAY = re.compile(r"\| *20\d\d *\|")
STAR = "\N{WHITE MEDIUM STAR}"
_GENERATED = {"Stars": f"{STAR}+", "Solution": r"\[day \d+\]\([^)]*\)", "Time": r"[\d.]+ m?s\b"}
"""The part of a cell that is updated. Any other cell is only written while it is empty."""


class ReadmeTable:
    """The README's table, whose cells are found by puzzle and column heading."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._above, table, self._below = _split(path)
        self._heading_cells, self._alignments, *rows = map(_cells, table.split("\n"))
        self._headings = [cell.strip() for cell in self._heading_cells]
        if not {"Year", "Day"} <= set(self._headings):
            raise Failure(f"The table in {path} needs the columns Year and Day.")
        if _ROW_OF_A_DAY.search(self._below.partition(END)[0]):
            raise Failure(f"The days in {path} must be in one table, with no line between rows.")
        self._rows = [row + ["  "] * (len(self._headings) - len(row)) for row in rows]
        # Reversed, so that the first row wins if the user lists a puzzle twice.
        self._rows_by_puzzle = {self._puzzle_in(row): row for row in reversed(self._rows)}

    def get(self, puzzle: Puzzle, heading: str) -> str:
        """Return a cell's Markdown, which is empty if the table has no such cell."""
        row = self._rows_by_puzzle.get(puzzle)
        if row is None or heading not in self._headings:
            return ""
        return row[self._headings.index(heading)].strip()

    def set(self, puzzle: Puzzle, heading: str, markdown: str) -> None:
        """Update a cell, and add its row and its column if they are missing."""
        if heading not in self._headings:
            for row in self._rows:
                row.insert(len(self._headings), "  ")
            self._headings.append(heading)
            self._heading_cells.append(f" {heading} ")
            self._alignments.append("---")
        row = self._rows_by_puzzle.get(puzzle) or self._add_row(puzzle)
        column = self._headings.index(heading)
        if not row[column].strip():
            row[column] = f" {markdown} "
        elif heading in _GENERATED:
            row[column] = re.sub(_GENERATED[heading], lambda _: markdown, row[column], count=1)

    def has_row(self, puzzle: Puzzle) -> bool:
        """Return whether the table lists the puzzle."""
        return puzzle in self._rows_by_puzzle

    def save(self) -> None:
        """Write the table back into the README."""
        rows = [self._heading_cells, self._alignments, *self._rows]
        table = "\n".join(f"|{'|'.join(row)}|" for row in rows)
        rewrite_text(self._path, self._above + table + self._below)

    def _puzzle_in(self, row: list[str]) -> Puzzle | None:
        """Return the row's puzzle. Its numbers may stand in other text, such as a link."""
        cells = (row[self._headings.index(heading)] for heading in ("Year", "Day"))
        year, day = (re.search(r"\b([0-9]{1,4})\b", cell) for cell in cells)
        return Puzzle(int(year[1]), int(day[1])) if year and day else None

    def _add_row(self, puzzle: Puzzle) -> list[str]:
        """Insert an empty row for the puzzle, below the last row of an earlier one."""
        date = {"Year": str(puzzle.year), "Day": str(puzzle.day)}
        row = [f" {date.get(heading, '')} " for heading in self._headings]
        puzzles = enumerate(map(self._puzzle_in, self._rows), 1)
        self._rows.insert(max((n for n, one in puzzles if one and one < puzzle), default=0), row)
        self._rows_by_puzzle[puzzle] = row
        return row


def link_to(day: Day) -> str:
    """Return a Markdown link to the day's file."""
    address = Path(os.path.relpath(day.path, day.home.root)).as_posix()
    escaped = re.sub(r"[ ()<>|#?%]", lambda found: f"%{ord(found[0]):02X}", address)
    return f"[day {day.puzzle.day}]({escaped})"


def as_markdown(text: str) -> str:
    """Escape text so that a table's cell shows it as it is."""
    return re.sub(r"[\\`*_\[\]<>|&~$]", r"\\\g<0>", escape_controls(" ".join(text.split())))


def _cells(line: str) -> list[str]:
    cells = re.split(r"(?<!\\)\|", line.rstrip())[1:]
    return cells if cells[-1] else cells[:-1]  # The last bar is optional.


def _split(path: Path) -> tuple[str, str, str]:
    """Return the text above the table, the table, and the text below it."""
    text = read_text(path) if path.exists() else ""
    markers = list(re.finditer(rf"^(?:{START}|{END})(?=\s*$)", text, re.MULTILINE))
    if not markers:
        return f"{with_blank_line(text)}{START}\n\n", _EMPTY_TABLE, f"\n\n{END}\n"
    if [marker[0] for marker in markers] != [START, END]:
        raise Failure(f"{path} must have one {START} line and then one {END} line, or neither.")
    start, end = markers
    if table := _TABLE.search(text, start.end(), end.start()):
        lines = table[0].rstrip("\r")
        return text[: table.start()], lines, text[table.start() + len(lines) :]
    return f"{text[: end.start()]}\n", _EMPTY_TABLE, f"\n\n{text[end.start() :]}"
