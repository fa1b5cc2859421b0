"""The inputs folder: each day's text, and the answers that the site accepted for it."""

from contextlib import suppress
from hashlib import sha256

from aoc.base.calendar import Date
from aoc.base.errors import Failure
from aoc.base.files import read_record, read_text, write_record, write_whole
from aoc.runner.cases import Case, text_case
from aoc.runner.workspace import Workspace


def read_input(workspace: Workspace, date: Date) -> Case | None:
    path = workspace.input_path(date)
    if not path.exists():
        return None
    with suppress(Failure):  # A read-only folder can still be read.
        hide_from_git(workspace)
    case = text_case("input", str(path), read_text(path))
    return case._replace(expected=accepted_answers(workspace, date, case.data))


def save_input(workspace: Workspace, date: Date, data: str) -> None:
    hide_from_git(workspace)
    write_whole(workspace.input_path(date), data + "\n")


def hide_from_git(workspace: Workspace) -> None:
    if not (path := workspace.inputs / ".gitignore").exists():
        write_whole(path, "# The site asks that inputs are not published.\n*\n")


def accepted_answers(workspace: Workspace, date: Date, data: str) -> dict[int, str]:
    answers = _all_accepted(workspace, date).get(_fingerprint(data), {})
    return {int(part): answer for part, answer in answers.items()}


def remember_answers(workspace: Workspace, date: Date, data: str, answers: dict[int, str]) -> None:
    accepted, fingerprint = _all_accepted(workspace, date), _fingerprint(data)
    known = accepted.get(fingerprint, {})
    merged = known | {str(part): answer for part, answer in answers.items()}
    if merged != known:
        write_record(workspace.answers_path(date), {"accepted": accepted | {fingerprint: merged}})


def _all_accepted(workspace: Workspace, date: Date) -> dict[str, dict[str, str]]:
    record = read_record(
        workspace.answers_path(date),
        lambda record: all(
            part in ("1", "2") and isinstance(answer, str)
            for answers in record["accepted"].values()
            for part, answer in answers.items()
        ),
    )
    return dict(record.get("accepted", {}))


def _fingerprint(data: str) -> str:
    return sha256(data.encode()).hexdigest()
