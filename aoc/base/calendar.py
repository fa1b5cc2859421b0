"""The puzzles of each year, and their unlock times."""

import re
import time
from collections.abc import Iterator
from datetime import datetime, timedelta, timezone
from itertools import count, takewhile
from math import ceil
from typing import NamedTuple

from aoc.base.errors import WrongCall

FIRST_YEAR = 2015
YEAR = re.compile(r"(?<!\d)(?:201[5-9]|20[2-9]\d)(?!\d)")
"""Matches an event's year in a path."""
SITE_HOST = "adventofcode.com"
SITE_ZONE = timezone(timedelta(hours=-5))


class Puzzle(NamedTuple):
    """The year and day that identify a puzzle."""

    year: int
    day: int

    def __str__(self) -> str:
        return f"{self.year} day {self.day}"

    @property
    def parts(self) -> tuple[int, ...]:
        """Return the parts that have an answer. An event's last day has only part 1."""
        return (1,) if self.day == days_in(self.year) else (1, 2)

    @property
    def unlock_time(self) -> float:
        """Return the puzzle's unlock time, which is midnight at the site, in Unix seconds."""
        return datetime(self.year, 12, self.day, tzinfo=SITE_ZONE).timestamp()

    @property
    def is_unlocked(self) -> bool:
        """Return whether the puzzle has unlocked, by this computer's clock."""
        return time.time() >= self.unlock_time

    def check_exists(self) -> "Puzzle":
        """Return this puzzle, or raise WrongCall if its year or day does not exist."""
        if not FIRST_YEAR <= self.year <= 9999:
            raise WrongCall(f"There is no event in {self.year}: the first was in {FIRST_YEAR}.")
        if not 1 <= self.day <= days_in(self.year):
            raise WrongCall(f"There is no {self}: that event has days 1 to {days_in(self.year)}.")
        return self

    def check_unlocked(self) -> "Puzzle":
        """Return this puzzle, or raise WrongCall if it does not exist or is still locked."""
        if not self.check_exists().is_unlocked:
            left = format_duration(self.unlock_time - time.time())
            raise WrongCall(f"{self} is locked: it unlocks in {left}.")
        return self

    def check_part(self, part: int) -> int:
        """Return `part`, or raise WrongCall if the puzzle has no such part."""
        if part not in self.parts:
            choice = "1 or 2" if 2 in self.parts else "1, since this is the event's last day"
            raise WrongCall(f"{self} has no part {part} to solve: the part is {choice}.")
        return part


def days_in(year: int) -> int:
    """Return the number of puzzles in the year's event."""
    return 25 if year < 2025 else 12


def puzzles_of(year: int) -> list[Puzzle]:
    """Return the year's puzzles in order, including locked ones."""
    return [Puzzle(year, day) for day in range(1, days_in(year) + 1)]


def _all_puzzles() -> Iterator[Puzzle]:
    return (puzzle for year in count(FIRST_YEAR) for puzzle in puzzles_of(year))


def unlocked_puzzles() -> list[Puzzle]:
    """Return every unlocked puzzle, oldest first."""
    return list(takewhile(lambda puzzle: puzzle.is_unlocked, _all_puzzles()))


def next_puzzle() -> Puzzle:
    """Return the first puzzle that is still locked."""
    return next(puzzle for puzzle in _all_puzzles() if not puzzle.is_unlocked)


def format_duration(seconds: float) -> str:
    """Format a duration as text such as `2m 16s`, rounded up to a whole second."""
    minutes, secs = divmod(max(ceil(seconds), 0), 60)
    hours, minutes = divmod(minutes, 60)
    days, hours = divmod(hours, 24)
    larger = (f"{n}{unit} " for n, unit in ((days, "d"), (hours, "h"), (minutes, "m")) if n)
    return f"{''.join(larger)}{secs}s"


def title_in(page: str) -> str | None:
    """Return the title on a puzzle's page, or None if it has none."""
    from html import unescape

    heading = re.search(r"--- Day \d+: (.*?) ---", page)
    return unescape(re.sub("<[^>]*>", "", heading[1])) if heading else None
