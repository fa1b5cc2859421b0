"""The submit state that aocd's files cannot hold: the cooldown, and guesses with no reply."""

from dataclasses import dataclass
from pathlib import Path

from aoc.base.calendar import Puzzle
from aoc.base.files import read_record, write_record


@dataclass
class Ledger:
    """An account's cooldown, and its guesses that have no verdict."""

    path: Path
    wait_until: float
    """The Unix time when the cooldown ends. To be safe, it applies to all of the puzzles."""
    unanswered: set[str]
    """Guesses that were sent and got no reply, by `guess_key`."""

    @staticmethod
    def read(folder: Path) -> "Ledger":
        """Read the ledger in the account's folder, or return an empty one."""
        path = folder / "workbench_submit.json"
        record = read_record(path, _is_valid)
        unanswered = set(map(str, record.get("unanswered", [])))
        return Ledger(path, record.get("wait_until", 0), unanswered)

    def save(self) -> None:
        """Write the ledger back to its file."""
        record = {"wait_until": self.wait_until, "unanswered": sorted(self.unanswered)}
        write_record(self.path, record)


def _is_valid(record: dict[str, object]) -> bool:
    return isinstance(record["wait_until"], int | float) and isinstance(record["unanswered"], list)


def guess_key(puzzle: Puzzle, part: int, answer: str) -> str:
    """Return the key that identifies a guess in the ledger."""
    return f"{puzzle.year}/{puzzle.day}/{part}/{answer}"
