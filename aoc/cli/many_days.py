"""`aoc run` for a year, or for all years."""

import sys
from collections.abc import Iterator, Sequence

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.text import Text

from aoc.base.errors import Failure
from aoc.cli.feed import Feed
from aoc.cli.one_day import DayRun
from aoc.cli.output import duration, notice
from aoc.cli.report import VERDICT_COLOURS, Report, verdict_text
from aoc.cli.tables import cell, print_table
from aoc.runner.cases import read_examples
from aoc.runner.solve import Result


def run_days(runs: Sequence[DayRun], feed: Feed, report: Report, *, examples: bool) -> None:
    if runs[0].day.is_bundled:
        notice("These are the bundled solutions, not yours.")
    results = []
    columns = *Progress.get_default_columns()[:2], MofNCompleteColumn()
    quiet = not sys.stderr.isatty()
    with Progress(
        *columns, console=Console(stderr=True), transient=True, disable=quiet
    ) as progress:
        task = progress.add_task("", total=len(runs))
        for run in runs:
            progress.update(task, description=str(run.day.date))
            for result in _results(run, feed, examples):
                report.error(result.error)
                report.record(result)
                results.append(result)
            progress.advance(task)
    if not report.as_json:
        _print(results)
    if not examples and any(result.source == "example" for result in results):
        notice("Days with no input ran their EXAMPLES. `aoc login` lets us fetch your inputs.")


def _results(run: DayRun, feed: Feed, examples: bool) -> Iterator[Result]:
    try:
        own = None if examples else feed.input_for(run.day.date)
        yield from run.results([own] if own else read_examples(run.day))
    except (Failure, OSError) as error:
        for part in run.parts:
            yield Result(run.day.date, part, "example" if examples else "input").failed(str(error))


def _print(results: list[Result]) -> None:
    rows: list[Sequence[str | Text]] = [
        [
            str(result.date),
            str(result.part),
            f"EXAMPLE {result.example}" if result.example else result.source,
            result.answer or "",
            cell(verdict_text(result), VERDICT_COLOURS[result.verdict]),
            duration(result.seconds) if result.answer is not None else "",
        ]
        for result in results
    ]
    total = ["Total", "", "", "", "", duration(sum(result.seconds for result in results))]
    print_table(["Puzzle", "Part", "Source", "Answer", "Verdict", ">Time"], [*rows, total])
