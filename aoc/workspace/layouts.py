"""Recognises solutions by their paths, in layouts that the settings do not describe."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterator
from pathlib import Path
from typing import NamedTuple

from aoc.base.calendar import YEAR
from aoc.workspace.helpers import imports_of, is_named_as_helper, solutions_among, source_of
from aoc.workspace.patterns import Match, Pattern
from aoc.workspace.resolver import resolve
from aoc.workspace.settings import EVENT_WORD, Workspace

_DAY = r"0*([1-9]|1\d|2[0-5])(?!\d)"
_DAY_WORD = re.compile(rf"(?:day|(?<![a-z])d|puzzle|problem)[ _-]?{_DAY}", re.IGNORECASE)
_DAY_AFTER_EVENT = re.compile(rf"(?:aoc|20\d\d[_-](?:12[_-](?=\d))?)[ _-]?{_DAY}", re.IGNORECASE)
_LEADING_NUMBER = re.compile(rf"(?:^|/){_DAY}")
_SHORT_YEAR = re.compile(
    rf"((?:^|/){EVENT_WORD}?[ _-]?)(?:1[5-9]|2\d)(?=/(?:.*/)?(?:day|d\d))", re.IGNORECASE
)
_YEAR_THEN_DAY = re.compile(
    rf"(^|/)({EVENT_WORD}?[_-]?)(1[5-9]|2\d)(?=[/_-](?!\3)\d\d(?!\d))", re.IGNORECASE
)
"""Two different numbers, as in 16/03.py. In 16/16_2.py, both are the day."""
_DAY_THEN_PART = re.compile(r"(?<!\d)(\d\d|[3-9])[12](?=\.py$)")
"""A number that cannot be a day by itself, as in day31.py or day101.py."""
_SET_ASIDE = re.compile(r"(?:^|/)_?(?:archive|attic|backup|bak|drafts?|legacy|old)/", re.I)
_ANY_NUMBER = re.compile(rf"(?<!\d){_DAY}")
_PART = re.compile(
    r"(?:(?<=part)|(?<=part[_ -])|(?<=pt))(?:0?[12]|[ab]|one|two)(?![a-z\d])"
    r"|(?:(?<=[_/ .-])|(?<=[a-z]{3})(?<!day))[12](?=\.py$)"
    r"|(?<=[_/ .\d-]p)0?[12](?=\.py$)"
    r"|(?<=[_/ .\d-])(?:[ab]|first|second|silver|gold)(?=\.py$)"
    r"|(?<=/)(?:[ab]|one|two|first|second)(?=/|\.py$)|(?:(?<=/p)|(?<=/star))[12](?=/)",
    re.IGNORECASE,
)
_NOT_THE_USERS = ("__pycache__", "node_modules", "site-packages", "build", "venv")
_MOST_FOLDERS = 3000
_MOST_PATTERNS = 8
_MOST_CANDIDATES = 60


class Layout(NamedTuple):
    """The patterns that `aoc init` found for a folder's files, and the files that they cover."""

    patterns: list[str]
    covered: list[Path]
    left_out: list[Path]
    """The files that are named like a day, and that no pattern takes."""
    runner_up: tuple[str, int] | None = None
    """The next best choice, with the number of its files."""


def misplaced_days(workspace: Workspace) -> Iterator[tuple[Path, int | None, int]]:
    """Yield each file that is named like a day, with the year and the day in its path."""
    root = workspace.root
    if any("{" in text for text in workspace.layouts):  # The user has a layout of their own.
        files = list(_python_files(root, depth=4))
    else:  # The root may be a home folder, so little of it is looked at.
        files = [*_python_files(workspace.days_folder, depth=2), *root.glob("*.py")]
        years = root.glob("*20[1-9][0-9]")
        files += [file for top in years for file in _python_files(top, depth=1)]
    for path in files:
        name = Path(os.path.relpath(path, root)).as_posix()
        if (days := _named_days(name)) and _may_be_a_solution(path, name):
            year = YEAR.search(name)
            yield path, int(year[0]) if year else None, days[0]


def detect_layout(root: Path, *, has_year: bool = True) -> Layout:
    """Find the patterns that cover the most solutions, by greedy set cover.

    Unless the repository `has_year`, files that name no year count only if no others do.
    """
    files = ((path, path.relative_to(root).as_posix()) for path in _python_files(root, depth=4))
    names = {path: name for path, name in files if _may_be_a_solution(path, name)}
    votes = Counter(text for name in names.values() for text in set(_patterns_of(name)))
    likeliest = (text for text, _ in votes.most_common(_MOST_CANDIDATES))
    picks = {text: _picks([text], root, names) for text in likeliest}
    picks = {text: found for text, found in picks.items() if _is_credible(text, found, names)}
    helpers = _copied_helpers(names)
    patterns: list[str] = []
    taken: list[Match] = []

    def solutions(found: list[Match]) -> list[Match]:
        return [match for match in found if match.path not in helpers]

    def rank(text: str) -> tuple[object, ...]:
        found = _still_wanted(solutions(picks[text]), taken)
        plainness = text.count("*"), "{part}" not in text, -votes[text], "{day}" in text, len(text)
        is_set_aside = bool(_SET_ASIDE.search(text))
        puzzles = {match.puzzle for match in found}
        return not found, is_set_aside, -len(found), -len(puzzles), plainness, text

    in_order = sorted(picks, key=rank)
    dated = [text for text in in_order if "{year}" in text]
    untried = dated if dated and not has_year else list(in_order)
    while untried and len(patterns) < _MOST_PATTERNS:
        best = min(untried, key=rank)
        untried.remove(best)
        if not _still_wanted(solutions(picks[best]), taken):
            break
        together = _picks([*patterns, best], root, names)
        is_gain = len(solutions(together)) > len(solutions(taken))
        if is_gain and not _are_imported(picks[best], taken):
            patterns.append(best)
            taken = together
    covered = {match.path for match in taken}
    others = (text for text in in_order if {match.path for match in picks[text]} - covered)
    next_best = next(others, None)
    day_like = {path for path, name in names.items() if _named_days(name)}
    day_like |= {match.path for match in picks.get(next_best or "", [])}
    runner_up = (next_best, len(picks[next_best])) if next_best else None
    return Layout(patterns, sorted(covered), sorted(day_like - covered), runner_up)


def _still_wanted(matches: list[Match], taken: list[Match]) -> list[Match]:
    """Return the matches that add a day or a part. A whole day's file may serve as part 1."""
    files = {match.path for match in taken}
    puzzle_parts = {match[1:] for match in taken}
    return [
        match
        for match in matches
        if match.path not in files
        and puzzle_parts.isdisjoint([match[1:], (match.puzzle, match.part or 1)])
    ]


def _may_be_a_solution(path: Path, name: str) -> bool:
    is_package_marker = path.stem == "__init__" and not re.search(rb"def |print", source_of(path))
    return not (is_named_as_helper(name) or is_package_marker or {"{", "}"} & set(name))


def _named_days(name: str) -> list[int]:
    """Return a path's numbers that follow a word such as "day", or else that start a name."""
    for regex in _DAY_WORD, _DAY_AFTER_EVENT, _LEADING_NUMBER:
        if numbers := regex.findall(name):
            return list(map(int, numbers))
    return []


def _patterns_of(name: str) -> Iterator[str]:
    """Yield each pattern that the path could be one day of."""
    # Until the end, the part is \0 and the year is \1, which the other substitutions pass over.
    parts = list(_PART.finditer(name))[-1:]
    bases = {name, *(f"{name[: part.start()]}\0{name[part.end() :]}" for part in parts)}
    bases |= {_DAY_THEN_PART.sub("\\1\0", name)}
    if not YEAR.search(name):
        bases |= {_YEAR_THEN_DAY.sub("\\1\\2\1", base, count=1) for base in bases}
    for base in bases:
        text = YEAR.sub("\1", base)
        days = _named_days(base)[:1]
        if days and "\1" not in text and not re.search(rf"(?<!\d){days[0]}/", text):
            text = _SHORT_YEAR.sub("\\g<1>\1", text)
        for day in set(days or map(int, _ANY_NUMBER.findall(text))):
            number = re.compile(rf"(?<!\d)(?<!part)(?<!part_)(?<!pt)0*{day}(?!\d)", re.IGNORECASE)
            padded = number.sub("{day:02}", text)
            as_written = number.sub(lambda n: "{day:02}" if n[0][0] == "0" else "{day}", text)
            # From day 10 on, a name does not show whether its layout has padding.
            spellings = {as_written, padded} if day > 9 else {as_written}
            for pattern in {new for old in spellings if "{day" in old for new in _starred(old)}:
                yield pattern.replace("\0", "{part}").replace("\1", "{year}")


def _starred(pattern: str) -> set[str]:
    """Return the pattern and its variants with `*` for a title, by the day or as a file name."""
    title = r"(\{day[:02]*\}[ _.:-]+)(?!py$)[^/{\0]+?(?=/|\.py$|[ _.-](?:part|pt|p)?[ _-]?\0)"
    variants = {pattern, re.sub(title, r"\1*", pattern, flags=re.IGNORECASE)}
    variants.add(re.sub(r"(?<![^/])[^/{\0\1]+([ _-]\{day[:02]*\}\.py)$", r"*\1", pattern))
    name_before_part = r"(?<=/)[^/{\0\1]+?(?=[ _.-](?:part|pt|p)?[ _-]?\0\.py$)"
    variants |= {re.sub(name_before_part, "*", one, flags=re.IGNORECASE) for one in variants}
    return variants | {re.sub(r"(?<=/)[^/{\0]+\.py$", "*.py", variant) for variant in variants}


def _picks(texts: list[str], root: Path, solutions: Container[Path]) -> list[Match]:
    """Return the solutions that `aoc run` would use under the patterns, less ambiguous days."""
    found = []
    for puzzle, choices in resolve(root, list(map(Pattern, texts))).items():
        if all(len(choice.paths) == 1 for choice in choices.values()):
            found += [Match(choice.paths[0], puzzle, part) for part, choice in choices.items()]
    return [match for match in found if match.path in solutions and match.puzzle.day <= 25]


def _are_imported(matches: list[Match], taken: list[Match]) -> bool:
    """Return whether files for a part would displace a whole day's file that imports them."""
    imports = {match.puzzle: imports_of(match.path) for match in taken if not match.part}
    return any(
        {match.path.stem, match.path.parent.name} & imports.get(match.puzzle, set())
        for match in matches
        if match.part
    )


def _is_credible(pattern: str, found: list[Match], names: dict[Path, str]) -> bool:
    """Return whether the files are evidence of a layout, unlike a lone base16.py or a.py."""
    says_part = re.search(r"(?i)(?:part|pt)[ _-]?\{part", pattern)
    if "{part}" in pattern and not says_part and all(match.part == 1 for match in found):
        return False
    if any(_named_days(names[match.path]) for match in found):
        return True
    # Beside files that are named like days, vector1.py and vector2.py are helpers.
    has_named_days = "{year}" not in pattern and any(map(_named_days, names.values()))
    return len({match.puzzle.day for match in found}) > 1 and not has_named_days


def _copied_helpers(names: dict[Path, str]) -> set[Path]:
    """Return the files in days' own folders that are imported there, or are mere copies."""
    folders: defaultdict[Path, list[Path]] = defaultdict(list)
    for path, name in names.items():
        if _named_days(name.rpartition("/")[0]) and not _PART.search(name):
            folders[path.parent].append(path)
    copies = Counter(source_of(path) for paths in folders.values() for path in paths)
    helpers: set[Path] = set()
    for paths in folders.values():
        kept = solutions_among(paths)
        helpers |= set(paths) - set([p for p in kept if copies[source_of(p)] == 1] or kept)
    return helpers


def _python_files(top: Path, depth: int) -> Iterator[Path]:
    for _, (folder, subfolders, names) in zip(range(_MOST_FOLDERS), os.walk(top), strict=False):
        is_leaf = len(Path(folder).relative_to(top).parts) >= depth or "pyvenv.cfg" in names
        users_folders = (n for n in subfolders if not (n[0] == "." or n in _NOT_THE_USERS))
        subfolders[:] = [] if is_leaf else sorted(users_folders)
        yield from (Path(folder, name) for name in sorted(names) if name.endswith(".py"))
