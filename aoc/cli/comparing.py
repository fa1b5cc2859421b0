"""Showing a comparison, for `aoc compare` and for the key `c` of `aoc watch`."""

import sys
from collections.abc import Iterator, Sequence
from time import monotonic

from aoc.base.files import short
from aoc.cli.excerpts import excerpt
from aoc.cli.output import notice, rewrite_line, say, write_json
from aoc.compare.search import Finding, SearchProgress, compare_parts
from aoc.workspace.cases import Case
from aoc.workspace.days import Day

DEFAULT_SECONDS = 60
_MOST_LINES = 60
_SECONDS_BETWEEN_LINES = 5
_SECONDS_BETWEEN_REWRITES = 0.1


class _ProgressLine:
    """A terminal has one line that is rewritten. Elsewhere a line is added now and then."""

    def __init__(self) -> None:
        self._due = 0.0

    def __call__(self, progress: SearchProgress) -> None:
        if monotonic() < self._due:
            return
        best = f", down to {progress.size:,} characters" if progress.size else ""
        text = f"Comparing part {progress.part}: trial {max(progress.trials, 1)}{best}"
        if sys.stderr.isatty():
            rewrite_line(f"{text} (Ctrl-C shows the best so far)")
        else:
            notice(f"{text}.")
        pause = _SECONDS_BETWEEN_REWRITES if sys.stderr.isatty() else _SECONDS_BETWEEN_LINES
        self._due = monotonic() + pause


def print_comparison(
    day: Day,
    others: Sequence[Day],
    case: Case,
    parts: Sequence[int],
    python: str | None,
    *,
    seconds: float = DEFAULT_SECONDS,
    as_json: bool = False,
) -> Iterator[list[Finding]]:
    """Compare each part, print what was found, and yield that."""
    for findings in compare_parts(day, others, case, parts, seconds, python, _ProgressLine()):
        rewrite_line("")
        for finding in findings:
            _explain(finding)
            if as_json:
                notice(_summary(finding))
            else:
                say(_summary(finding))
        if as_json:
            write_json(_record(day, findings))
        yield findings


def _name(day: Day) -> str:
    return "the bundled day" if day.is_bundled else short(day.path)


def _explain(finding: Finding) -> None:
    if finding.obstacle and finding.whole == "failed":
        notice(finding.obstacle[1].error or "")
    if finding.is_guessed:
        notice(
            "A script's answers were guessed from its last lines. An example would confirm them."
        )


def _summary(finding: Finding) -> str:
    part = f"Part {finding.part}"
    other = _name(finding.other)
    if finding.whole == "agrees":
        return f"{part} agrees with {other} on your input."
    lines = []
    if finding.obstacle:
        who, _ = finding.obstacle
        if finding.whole == "unwritten":
            return f"{part} is not compared, since {_name(who)} gives no answer for it."
        if finding.whole == "failed":
            return f"{part} is not compared, since {_name(who)} fails on your input."
        lines.append(f"{part}: {_name(who)} does not finish your whole input, so we tried pieces.")
    if finding.text is not None:
        return "\n".join([*lines, *_difference(finding)])
    if not (sizes := finding.agreed):
        return "\n".join([*lines, f"{part} is not compared: nothing got an answer from both."])
    agreement = (
        f"{part} agrees with {other} on the {len(sizes)} pieces that both answered, "
        f"of {min(sizes):,} to {max(sizes):,} characters. That says nothing of the whole input."
    )
    return "\n".join([*lines, agreement])


def _difference(finding: Finding) -> list[str]:
    mine, theirs = finding.answers
    text = finding.text or ""
    other = _name(finding.other)
    where = "your input" if finding.whole == "differs" else "a piece of your input"
    smallest = "smallest piece so far" if finding.stopped_by else "smallest piece of it"
    is_long = text.count("\n") >= _MOST_LINES
    shown = (
        f"{excerpt(text)}\n    (--json has all of it)" if is_long else text.replace("\n", "\n    ")
    )
    answer = theirs or "something else, which is not shown since it is its answer for your input"
    return [
        f"Part {finding.part} differs on {where}. The {smallest} that shows this:",
        f"    {shown}",
        f"Yours gives {mine}, and {other} gives {answer}.",
        "A piece may break a promise of the puzzle, so check that it is a fair input.",
    ]


def _record(day: Day, findings: list[Finding]) -> dict[str, object]:
    last = findings[-1]
    answers = dict(zip([short(day.path), short(last.other.path)], last.answers, strict=True))
    wholes = [finding.whole for finding in findings]
    return {
        **day.puzzle._asdict(),
        "part": last.part,
        "text": last.text,
        "answers": answers if last.text is not None else {},
        "input": last.whole if last.text is not None or "agrees" not in wholes else "agrees",
        "pieces_agreed": sum(len(finding.agreed) for finding in findings),
    }
