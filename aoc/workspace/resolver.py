"""Decides which file is which day under a list of patterns, for both `aoc init` and `aoc run`."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from aoc.base.calendar import Puzzle
from aoc.workspace.helpers import solutions_among
from aoc.workspace.patterns import Match, Pattern


class Candidates(NamedTuple):
    """The files that could be one part, or a whole day. With several, that cannot be run."""

    pattern: Pattern
    paths: list[Path]


CandidatesByPart = dict[int | None, Candidates]
"""By part, where None is the whole day."""


def resolve(
    root: Path, patterns: Sequence[Pattern], puzzle: Puzzle | None = None
) -> dict[Puzzle, CandidatesByPart]:
    """Return the candidate files for each puzzle and part.

    Each part, or whole day, uses the first pattern that has a file. No file counts as two days.
    """
    found: defaultdict[Puzzle, CandidatesByPart] = defaultdict(dict)
    for pattern in patterns:
        for match in pattern.matches(root, puzzle):
            if len(patterns) == 1 or _is_preferred_match(match, root, patterns):
                owner, paths = found[match.puzzle].setdefault(match.part, Candidates(pattern, []))
                if owner == pattern:
                    paths.append(match.path)
    for found_puzzle, choices in found.items():
        if {1, 2} <= choices.keys():  # A file for the whole day is then never run.
            choices.pop(None, None)
        for pattern, paths in choices.values():
            paths[:] = solutions_among(paths)
            if len(paths) > 1 and "*" not in pattern.text:
                as_written = pattern.path(root, found_puzzle)
                if as_written in paths:
                    paths[:] = [as_written]
    return dict(found)


def _is_preferred_match(match: Match, root: Path, patterns: Sequence[Pattern]) -> bool:
    """Return whether this match is the one to use for a file that fits several patterns.

    The first pattern that fits gives the file's day, and any pattern may give its part.
    """
    if not match.path.is_relative_to(root):
        return True
    name = match.path.relative_to(root).as_posix()
    matches = [other for pattern in patterns if (other := pattern.match(root, name))]
    matches = [other for other in matches if other.puzzle == matches[0].puzzle]
    with_part = [other for other in matches if other.part]
    return not matches or match == (with_part or matches)[0]
