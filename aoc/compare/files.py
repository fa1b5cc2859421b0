"""What a day is compared with, and keeping the piece that shows a difference."""

from pathlib import Path

from aoc.base.errors import Failure, WrongCall
from aoc.base.files import short
from aoc.compare.search import Finding
from aoc.workspace.cases import Case
from aoc.workspace.days import Day, bundled_day
from aoc.workspace.example_edits import save_examples
from aoc.workspace.example_merge import same_text
from aoc.workspace.examples_file import read_examples
from aoc.workspace.versions import as_solution_of, versions_of

_LARGEST_SAVED = 400
"""Characters. The site asks that inputs are not published, and examples are committed."""


def others_for(day: Day, named: list[Path]) -> list[Day]:
    """The named files, or else the day's other versions, or else the bundled day."""
    main = day.main or day
    others = [as_solution_of(day, path) for path in named]
    if not named:
        others = [other for other in [main, *versions_of(main)] if other.path != day.path]
        if not others and not day.is_in_our_package and (bundled := bundled_day(day.puzzle)):
            others = [bundled._replace(main=main)]
    if not others:
        raise WrongCall(
            f"There is nothing to compare {short(day.path)} with. "
            f"Name another solution's file, or write a second version as {suggested_version(day)}."
        )
    if any(other.path == day.path for other in others):
        raise WrongCall(f"{short(day.path)} is the day itself. Name another solution's file.")
    return others


def suggested_version(day: Day) -> str:
    """The name that we suggest for a second version of the day."""
    return short(day.path.with_stem(f"{day.path.stem}_slow"))


def why_not_saved(day: Day, finding: Finding, whole: str) -> str | None:
    """Why the piece cannot become an example."""
    text = finding.text or ""
    if len(text) > min(_LARGEST_SAVED, len(whole) // 2):
        return f"at {len(text):,} characters it is large enough to publish your input"
    if finding.answers[1] is None:
        return "its answer would give away the one for your input"
    return "the day is a bundled one" if day.is_in_our_package else None


def save_piece(day: Day, finding: Finding, whole: str) -> None:
    """Add the piece as an example, with the other solution's answer."""
    if reason := why_not_saved(day, finding, whole):
        raise Failure(f"The piece was not saved: {reason}.")
    text = finding.text or ""
    answer = finding.answers[1] or ""
    cases = read_examples(day)
    if not any(
        same_text(case.data, text) and case.expected.get(finding.part) == answer for case in cases
    ):
        piece = Case("example", "", text, {finding.part: answer}, {})
        name = "".join(filter(str.isprintable, finding.other.path.name))
        save_examples(day, [*cases, piece], f"A piece of the input, with the answer from {name}.")
