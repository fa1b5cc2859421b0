"""Recognising solutions by their paths, in layouts that we were not told of."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from aoc.base.calendar import Puzzle, unlocked_puzzles
from aoc.workspace.settings import YEAR, Workspace, expand_pattern, year_named

_NAMED_DAY = re.compile(
    r"(?:^|/|day|(?<![a-z])d|aoc|20\d\d[_-])[ _-]?0*([1-9]|1\d|2[0-5])(?![\d])", re.IGNORECASE
)
_HELPER = re.compile(r"test|util|helper|__init__|template|bench|visual", re.IGNORECASE)
_DATA_FILE = re.compile(r"""["']([\w./ -]+\.(?:txt|in|input|dat))["']""")
_SAMPLE = re.compile(r"test|example|sample|out", re.IGNORECASE)
_NOT_THE_USERS = ("__pycache__", "node_modules", "site-packages", "build", "venv")
_MOST_FOLDERS = 3000


def misplaced_days(workspace: Workspace) -> Iterator[tuple[Path, int | None, int]]:
    """Files that are named like a day but are none of the workspace's, with a year and a day."""
    root, placed = workspace.root, None
    # The root may be a home folder, so little of it is looked at.
    files = [*_python_files(workspace.days_folder, 2), *root.glob("*.py")]
    files += [file for folder in root.glob("*20[1-9][0-9]") for file in _python_files(folder, 1)]
    for path in files:
        name = Path(os.path.relpath(path, root)).as_posix()
        if (day := _NAMED_DAY.search(name)) and not _HELPER.search(path.name):
            placed = placed or {workspace.day_path(puzzle) for puzzle in unlocked_puzzles()}
            if path not in placed:
                year = YEAR.search(name)
                yield path, int(year[0]) if year else None, int(day[1])


def detect_settings(root: Path) -> dict[str, str]:
    """The settings that fit the solutions which a folder already has, if it has any."""
    found: dict[str, set[tuple[int, int]]] = defaultdict(set)
    for path in _python_files(root, 4):
        name = path.relative_to(root).as_posix()
        if not _HELPER.search(name.replace("__init__", "")) and not {"{", "}"} & set(name):
            year = YEAR.search(name)
            for day in {int(number) for number in _NAMED_DAY.findall(name)}:
                for pattern in _patterns(name, day):
                    found[pattern].add((int(year[0]) if year else 0, day))
    if not found:
        return {}
    days = min(found, key=lambda p: (-len(found[p]), "__init__" in p, "{day}" in p, len(p), p))
    if days == "days/y{year}/day{day:02}.py":
        return {}
    only_year = year_named(days, root) or 0
    puzzles = [Puzzle(year or only_year, day) for year, day in sorted(found[days])]
    data_file = _usual_data_file(root, days, puzzles)
    return {"days": days} | ({"script_input": data_file} if data_file else {})


def _patterns(name: str, day: int) -> Iterator[str]:
    """The name with a place for the year, and for the day as it is written there."""
    for spec, written in ("{day:02}", f"{day:02}"), ("{day}", str(day)):
        pattern = re.sub(
            rf"(?<!\d)(?<![pP]art)(?<!part_){written}(?!\d)", spec, YEAR.sub("{year}", name)
        )
        if spec in pattern:
            yield pattern


def _usual_data_file(root: Path, days: str, puzzles: list[Puzzle]) -> str | None:
    """The pattern of the file that most scripts open, unless the default already matches it."""
    counts: Counter[str] = Counter()
    for puzzle in puzzles:
        with suppress(OSError):
            source = (root / expand_pattern(days, puzzle)).read_text(
                encoding="utf-8", errors="replace"
            )
            for name in {Path(quoted).name for quoted in _DATA_FILE.findall(source)}:
                if not _SAMPLE.search(name):
                    counts.update([*_patterns(name, puzzle.day)] or [name])
    [(name, _)] = counts.most_common(1) or [("input.txt", 0)]
    return None if name == "input.txt" else name


def _python_files(top: Path, depth: int) -> Iterator[Path]:
    for _, (folder, below, names) in zip(range(_MOST_FOLDERS), os.walk(top), strict=False):
        is_last = len(Path(folder).relative_to(top).parts) >= depth or "pyvenv.cfg" in names
        below[:] = sorted(n for n in below if not (is_last or n[0] == "." or n in _NOT_THE_USERS))
        yield from (Path(folder, name) for name in sorted(names) if name.endswith(".py"))
