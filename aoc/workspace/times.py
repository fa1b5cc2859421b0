"""A day's last measured time, with what it was measured on."""

from contextlib import suppress
from pathlib import Path

from aoc.base.errors import Failure
from aoc.base.files import checksum, read_record, read_text, write_record
from aoc.workspace.days import Day
from aoc.workspace.ignore import hide_inputs_from_git


def known_time(day: Day, python: str | None) -> float | None:
    """The seconds, unless the day, its helpers, its input or the interpreter have changed."""
    record = read_record(_path(day), lambda r: r["seconds"] >= 0 and isinstance(r["files"], dict))
    with suppress(Failure, OSError):
        files = record.get("files", {})
        is_same = all(_checksum(Path(name)) == number for name, number in files.items())
        if (
            all(str(path) in files for path in day.paths)
            and is_same
            and record.get("python") == python
        ):
            return float(record["seconds"])
    return None


def remember_time(day: Day, python: str | None, seconds: float, code: dict[str, int]) -> None:
    """`code` has the checksum of each file that the day loaded."""
    text = day.home.input_path(day.puzzle)
    files = code | {str(text): _checksum(text)}
    hide_inputs_from_git(day.home)
    write_record(_path(day), {"seconds": seconds, "python": python, "files": files})


def _checksum(path: Path) -> int:
    return checksum(read_text(path))


def _path(day: Day) -> Path:
    return day.home.input_path(day.puzzle).with_suffix(".time.json")
