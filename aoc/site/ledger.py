"""What must outlive a process and has no place in aocd's files: the wait, and lost replies."""

from dataclasses import dataclass
from pathlib import Path

from aoc.base.files import read_record, write_record


@dataclass
class Ledger:
    path: Path
    wait_until: float
    """Seconds since 1970. It is kept for the account, not the puzzle, which is the safe side."""
    unanswered: list[str]
    """Guesses that were sent and got no reply, as `2024/4/1/answer`."""

    @staticmethod
    def read(folder: Path) -> "Ledger":
        path = folder / "workbench_submit.json"
        record = read_record(
            path,
            lambda r: (
                isinstance(r["wait_until"], int | float) and isinstance(r["unanswered"], list)
            ),
        )
        return Ledger(path, record.get("wait_until", 0), record.get("unanswered", []))

    def save(self) -> None:
        write_record(self.path, {"wait_until": self.wait_until, "unanswered": self.unanswered})
