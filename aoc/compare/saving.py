"""Saves a piece as an example, unless that would publish the user's input."""

from aoc.base.errors import Failure
from aoc.compare.finding import Finding
from aoc.workspace.cases import Case
from aoc.workspace.days import Day
from aoc.workspace.example_edits import save_examples
from aoc.workspace.example_merge import same_text
from aoc.workspace.examples_file import PIECE_COMMENT, read_examples

_LARGEST_SAVED = 400
"""Characters. The site asks that inputs are not published, and examples are committed."""


def is_private(whole: Case) -> bool:
    """Return whether the case may be a real input, and not a short text that the user made up."""
    return whole.source == "input" or len(whole.data) > _LARGEST_SAVED


def why_not_saved(day: Day, finding: Finding, whole: Case) -> str | None:
    """Return the reason that the finding's piece cannot become an example, or None if it can."""
    piece = finding.piece
    assert piece
    if piece.example:
        return "it is an example already"
    if piece.unstable or not piece.is_checked:
        return "it may not give the same answers every time"
    if is_private(whole) and len(piece.text) > min(_LARGEST_SAVED, len(whole.data) // 2):
        return f"at {len(piece.text):,} characters it is large enough to publish your input"
    if piece.is_hidden:
        return "its answer would give away the one for your input"
    if piece.symptom == "hangs":
        return "an example that hangs would hold up every run"
    return "the day is a bundled one" if day.is_in_our_package else None


def save_piece(day: Day, finding: Finding, whole: Case) -> None:
    """Add the piece as a guessed example, with the other solution's answer if it has one."""
    if reason := why_not_saved(day, finding, whole):
        raise Failure(f"The piece was not saved: {reason}.")
    piece = finding.piece
    assert piece
    expected = {}
    comment = f"{PIECE_COMMENT}, on which part {finding.part} failed."
    if piece.theirs is not None and finding.other:
        expected = {finding.part: piece.theirs}
        name = "".join(filter(str.isprintable, finding.other.command or finding.other.path.name))
        comment = f"{PIECE_COMMENT}, with the answer from {name}."
    cases = read_examples(day)
    same_input = [case for case in cases if same_text(case.data, piece.text) and not case.skip]
    if any(expected.items() <= case.expected.items() for case in same_input):
        raise Failure("That piece of your input is an example already.")
    new = Case("example", "", piece.text, expected, {}, is_guessed=True)
    save_examples(day, [*cases, new], f"{comment} Delete it if it is not a valid input.")
