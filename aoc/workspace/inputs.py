"""The inputs folder: each day's text, and the records that are kept beside it."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from aoc.base.calendar import Puzzle
from aoc.base.errors import Failure
from aoc.base.files import read_record, read_text, spare_name, write_record, write_whole
from aoc.base.git import check_stays_private
from aoc.workspace.cases import Case, text_case
from aoc.workspace.ignore import hide_inputs_from_git
from aoc.workspace.settings import Workspace

_ANSWERS = ".json"
_SEEN = ".seen.json"


def read_input(workspace: Workspace, puzzle: Puzzle) -> Case | None:
    """Return the puzzle's stored input with its accepted answers, or None if there is none."""
    path = workspace.input_path(puzzle)
    if not path.exists():
        return None
    with suppress(Failure, OSError):  # A read-only folder can still be read.
        hide_inputs_from_git(workspace)
    case = text_case("input", str(path), read_text(path))
    accepted = _all_accepted(workspace, puzzle)
    answers = accepted.get(_fingerprint(case.data), {}) if accepted else {}
    return case._replace(expected={int(part): answer for part, answer in answers.items()})


def save_input(workspace: Workspace, puzzle: Puzzle, data: str) -> Path | None:
    """Write the input where git ignores it. If it replaces a file, return that file's new name."""
    path = workspace.input_path(puzzle)
    hide_inputs_from_git(workspace)
    check_stays_private(path, f" To commit it anyway, add `!{path.name}` to a .gitignore there.")
    kept = path.rename(spare_name(path, "kept")) if path.exists() else None
    write_whole(path, data + "\n")
    return kept


def remember_answers(
    workspace: Workspace, puzzle: Puzzle, data: str, answers: dict[int, str]
) -> None:
    """Record the accepted answers for exactly this input text."""
    accepted = _all_accepted(workspace, puzzle)
    fingerprint = _fingerprint(data)
    known = accepted.get(fingerprint, {})
    merged = known | {str(part): answer for part, answer in answers.items()}
    if merged != known:
        accepted[fingerprint] = merged
        write_record(workspace.input_path(puzzle, _ANSWERS), {"accepted": accepted})


def has_seen_part_2(workspace: Workspace, puzzle: Puzzle) -> bool:
    """Return whether part 2's example was offered, in which case a missing one was deleted."""
    return bool(_seen(workspace, puzzle).get("part2"))


def note_part_2_seen(workspace: Workspace, puzzle: Puzzle) -> None:
    """Record that part 2's example was offered."""
    _note_seen(workspace, puzzle, {"part2": True})


def confirmed_parts(workspace: Workspace, puzzle: Puzzle) -> list[int]:
    """Return the parts whose guessed examples passed with code that gave the accepted answer."""
    return list(_seen(workspace, puzzle).get("confirmed", []))


def note_confirmed(workspace: Workspace, puzzle: Puzzle, part: int) -> None:
    """Record that the part's guessed examples passed with code that gave the accepted answer."""
    _note_seen(workspace, puzzle, {"confirmed": [*confirmed_parts(workspace, puzzle), part]})


def _seen(workspace: Workspace, puzzle: Puzzle) -> dict[str, Any]:
    path = workspace.input_path(puzzle, _SEEN)
    return read_record(path, lambda record: isinstance(record.get("confirmed", []), list))


def _note_seen(workspace: Workspace, puzzle: Puzzle, news: dict[str, Any]) -> None:
    hide_inputs_from_git(workspace)
    write_record(workspace.input_path(puzzle, _SEEN), _seen(workspace, puzzle) | news)


def _all_accepted(workspace: Workspace, puzzle: Puzzle) -> dict[str, dict[str, str]]:
    record = read_record(
        workspace.input_path(puzzle, _ANSWERS),
        lambda record: all(
            part in ("1", "2") and isinstance(answer, str)
            for answers in record["accepted"].values()
            for part, answer in answers.items()
        ),
    )
    return dict(record.get("accepted", {}))


def _fingerprint(data: str) -> str:
    from hashlib import sha256  # This loads OpenSSL, which a day with no answers can do without.

    return sha256(data.encode()).hexdigest()
