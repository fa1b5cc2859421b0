"""Distinguishes a day's solution from the helpers, tests and other versions beside it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

_HELPER_WORDS = {"bench", "benchmark", "conftest", "helper", "helpers", "template", "test", "tests"}
_HELPER_WORDS |= {"util", "utils"}
_HELPER_WORDS |= {"vis", "visual", "visualise", "visualize", "visualization", "viz"}
_IMPORT = rb"(?m)^\s*(?:from\s+\S*?(\w+)\s+import|(?:from\s+\S+\s+)?import\s+(\w+))"
_DEFINES_A_PART = rb"(?m)^\s*def (?:solve|part_?(?:[12ab]|one|two))"


def is_named_as_helper(name: str) -> bool:
    """Return whether a folder's name, or the file's first or last word, suggests a helper."""
    *folders, file = name.lower().split("/")
    words = re.findall("[a-z]+", file.removesuffix(".py"))
    return not _HELPER_WORDS.isdisjoint([*folders, *words[:1], *words[-1:]])


def is_version_of(path: Path, day: Path) -> bool:
    """Return whether the file has the day's name plus a suffix, like day10_z3.py for day10.py."""
    pattern = re.escape(day.stem) + r"[_.-].+\.py"
    return path.parent == day.parent and re.fullmatch(pattern, path.name) is not None


def _is_in_version_of(path: Path, day: Path) -> bool:
    """Return whether the file's folder is the day's plus a suffix, like 06.fast for 06."""
    return re.fullmatch(re.escape(str(day.parent)) + r"[_.-][^/\\]+", str(path.parent)) is not None


def files_beside(day: Path, number: int) -> list[Path]:
    """Return the other files in the day's own folder, or else those named for the same day."""
    up_to_number = re.compile(rf".*?(?<!\d)0*{number}(?!\d)")
    others = [
        path
        for path in sorted(day.parent.glob("*.py"))
        if path != day and not is_named_as_helper(path.name)
    ]
    if up_to_number.match(day.parent.name):
        return others
    if start := up_to_number.match(day.stem):
        return [path for path in others if re.match(re.escape(start[0]) + r"\D", path.name)]
    return []


def solutions_among(paths: Sequence[Path]) -> list[Path]:
    """Return those of one day's files that are not helpers, or all if every one seems to be."""
    if len(paths) < 2:
        return list(paths)
    imported = {name for path in paths for name in imports_of(path)}
    remaining = list(paths)
    for helpers in (
        {path for path in paths if not source_of(path).strip()},
        {path for path in paths if is_named_as_helper(path.name) or path.stem == "__init__"},
        {path for path in paths if any(is_version_of(path, day) for day in paths)},
        {path for path in paths if any(_is_in_version_of(path, day) for day in paths)},
        {path for path in paths if path.stem in imported},
        {path for path in paths if not re.search(_DEFINES_A_PART, source_of(path))},
    ):
        remaining = [path for path in remaining if path not in helpers] or remaining
    return remaining


def imports_of(path: Path) -> set[str]:
    """Return the last component of the name of each module that the file imports."""
    return {(module or name).decode() for module, name in re.findall(_IMPORT, source_of(path))}


def source_of(path: Path) -> bytes:
    """Return the file's bytes, which are empty if it cannot be read."""
    with suppress(OSError):
        return path.read_bytes()
    return b""
