"""Runs and prints a comparison, for `aoc compare` and for the command `c` of `aoc watch`."""

import sys
from collections.abc import Iterator, Sequence
from time import monotonic

from aoc.cli.findings import record, remarks, summary
from aoc.cli.output import notice, rewrite_line, say, wrapped, write_json
from aoc.compare.finding import Finding
from aoc.compare.parts import compare_parts
from aoc.compare.trials import SearchProgress
from aoc.workspace.cases import Case
from aoc.workspace.days import Day

DEFAULT_SECONDS = 60
_SECONDS_BETWEEN_LINES = 5
_SECONDS_BETWEEN_REWRITES = 0.1


class _ProgressLine:
    """Shows a search's progress: on one rewritten line, or in a pipe as a line now and then."""

    def __init__(self) -> None:
        self._next_update = 0.0

    def __call__(self, progress: SearchProgress) -> None:
        if monotonic() < self._next_update:
            return
        best_size = f", down to {progress.size:,} characters" if progress.size else ""
        text = f"Comparing part {progress.part}: trial {max(progress.trials, 1)}{best_size}"
        if sys.stderr.isatty():
            rewrite_line(f"{text} (Ctrl-C {'shows those' if best_size else 'stops'})")
            self._next_update = monotonic() + _SECONDS_BETWEEN_REWRITES
        else:
            notice(f"{text}.")
            self._next_update = monotonic() + _SECONDS_BETWEEN_LINES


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
    """Compare the day with other solutions, and print and yield the findings for each part."""
    for findings in compare_parts(day, others, case, parts, seconds, python, _ProgressLine()):
        rewrite_line("")
        for finding in findings:
            for remark in remarks(finding):
                notice(wrapped(remark))
            if as_json:
                notice(summary(finding))
            else:
                say(wrapped(summary(finding)))
        if as_json:
            write_json(record(day, findings))
        yield findings
