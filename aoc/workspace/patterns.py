"""A pattern of a day's path, such as "{year}/{day:02}_*/part{part}.py", and the files that fit."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from aoc.base.calendar import Puzzle

PARTS = dict.fromkeys(["1", "01", "a", "one", "first", "silver"], 1)
PARTS |= dict.fromkeys(["2", "02", "b", "two", "second", "gold"], 2)
_FIELDS = {"year": r"(?:20)?(\d\d)", "day": r"0*([1-9]\d?)", "part": f"((?i:{'|'.join(PARTS)}))"}
_GLUED_PART = re.compile(r"\{day[:02]*\}\{part\}")
_Fields = dict[str, int]


class Match(NamedTuple):
    """A file that fits a pattern. Its `part` is None if it is the whole day."""

    path: Path
    puzzle: Puzzle
    part: int | None


class Pattern(NamedTuple):
    """A pattern of days' paths. `year` is its one year, if the text has no `{year}`."""

    text: str
    year: int | None = None
    is_exact: bool = False
    """True for a folder of days in the default layout, where the padding does not vary."""

    def holds(self, year: int) -> bool:
        """Return whether the pattern can hold days of the year."""
        return self.year in (None, year)

    def path(self, root: Path, puzzle: Puzzle) -> Path:
        """Return the path for a new day, reusing any existing folder that fits."""
        for segment in self.text.split("/"):
            fitting = _children(root, segment, puzzle._asdict()) if not self.is_exact else []
            folder = next((path for path, _ in fitting if path.is_dir()), None)
            root = folder or root / expand_pattern(segment, puzzle).replace("*", "puzzle")
        return root

    def matches(self, root: Path, puzzle: Puzzle | None = None) -> Iterator[Match]:
        """Yield the files that fit the pattern, for one puzzle or for all."""
        if puzzle and not self.holds(puzzle.year):
            return
        if puzzle and self.is_exact:  # This is the usual run, which need list no folder.
            path = self.path(root, puzzle)
            if path.is_file():
                yield Match(path, puzzle, None)
            return
        for match in self._fitting(root, puzzle):
            is_as_written = not self.is_exact or match.path == self.path(root, match.puzzle)
            if is_as_written and not self._splits_a_number(root, match):
                yield match

    def _fitting(self, root: Path, puzzle: Puzzle | None) -> Iterator[Match]:
        places = [(root, puzzle._asdict() if puzzle else {})]
        for segment in self.text.split("/"):
            places = [child for path, known in places for child in _children(path, segment, known)]
        return (self._match_of(path, fields) for path, fields in places if path.is_file())

    def match(self, root: Path, name: str) -> Match | None:
        """Return how a path from the root fits, or None. The file need not exist."""
        segments = self.text.split("/")
        names = name.split("/")
        fields: _Fields | None = {}
        for segment, child in zip(segments, names, strict=False):
            fields = None if fields is None else _fields_in(child, segment, fields)
        if fields is None or len(segments) != len(names):
            return None
        match = self._match_of(root / name, fields)
        return None if self._splits_a_number(root, match) else match

    def _splits_a_number(self, root: Path, match: Match) -> bool:
        """Return whether the match wrongly takes day11.py, beside day4a.py, for part 1."""
        if not _GLUED_PART.search(self.text) or not self._has_digit_as_part(root, match):
            return False
        return not all(self._has_digit_as_part(root, other) for other in self._fitting(root, None))

    def _has_digit_as_part(self, root: Path, match: Match) -> bool:
        with_digit = self._replace(text=self.text.replace("{part}", str(match.part)))
        name = Path(os.path.relpath(match.path, root)).as_posix()
        return with_digit.match(root, name) is not None

    def _match_of(self, path: Path, fields: _Fields) -> Match:
        year = fields.get("year", self.year or 0)
        return Match(path, Puzzle(year, fields["day"]), fields.get("part"))


def expand_pattern(pattern: str, puzzle: Puzzle) -> str:
    """Fill in a pattern with the puzzle's year and day, and with 1 as the part."""
    return pattern.format(year=puzzle.year, day=puzzle.day, part=1)


def _children(folder: Path, segment: str, known: _Fields) -> list[tuple[Path, _Fields]]:
    if "{" not in segment and "*" not in segment:
        return [(folder / segment, known)]
    with suppress(OSError):
        named = ((name, _fields_in(name, segment, known)) for name in sorted(os.listdir(folder)))  # noqa: PTH208
        return [(folder / name, fields) for name, fields in named if fields is not None]
    return []


def _fields_in(name: str, segment: str, known: _Fields) -> _Fields | None:
    """Return the known fields plus those in a file's name, or None if the name does not fit."""
    regex, names = _compiled(segment)
    if not (found := regex.fullmatch(name)) or (name[0] == "." and segment[0] == "*"):
        return None
    fields = dict(known)
    for field, text in zip(names, found.groups(), strict=True):
        if field == "part":
            number = PARTS[text.lower()]
        elif field == "year":
            number = 2000 + int(text)
        else:
            number = int(text)
        if fields.setdefault(field, number) != number:
            return None
    return fields


@lru_cache(maxsize=256)
def _compiled(segment: str) -> tuple[re.Pattern[str], list[str]]:
    """Return a regex for one segment of a pattern, and the field that each group holds."""
    regex = ""
    names = []
    for literal, field, *_ in Formatter().parse(segment):
        # A star never takes a digit from a number beside it, so day 1 is not found in "day12".
        star = r"(?!(?<=\d)\d).*?(?!(?<=\d)\d)"
        regex += star.join(map(re.escape, literal.split("*"))) + _FIELDS.get(field or "", "")
        if field in _FIELDS:
            names.append(field)
    # People write both Day1 and day2, and Windows and macOS do not tell them apart.
    return re.compile(regex, re.IGNORECASE), names
