"""A day's last measured time, with what it was measured on."""

from pathlib import Path

from aoc.base.files import file_version, read_record, write_record
from aoc.workspace.days import Day
from aoc.workspace.ignore import hide_inputs_from_git

_SUFFIX = ".time.json"


def known_time(day: Day, python: str | None) -> float | None:
    """Return the day's recorded seconds, or None if its files, input or interpreter changed."""
    path = day.home.input_path(day.puzzle, _SUFFIX)
    record = read_record(path, lambda r: r["seconds"] >= 0 and isinstance(r["files"], dict))
    files = record.get("files", {})
    has_every_part = all(str(file) in files for file in day.paths)
    is_same = all(file_version(Path(name)) == version for name, version in files.items())
    if has_every_part and is_same and record.get("python") == python:
        return float(record["seconds"])
    return None


def remember_time(
    day: Day, python: str | None, seconds: float, versions: dict[Path, int | None]
) -> None:
    """Record the day's time, with the `versions` of the files that it read."""
    input_path = day.home.input_path(day.puzzle)
    files = {str(path): version for path, version in versions.items()}
    files[str(input_path)] = file_version(input_path)
    hide_inputs_from_git(day.home)
    record = {"seconds": seconds, "python": python, "files": files}
    write_record(day.home.input_path(day.puzzle, _SUFFIX), record)
