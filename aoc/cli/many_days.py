"""Runs all the days of a year, or of all years, for `aoc run`."""

from collections.abc import Sequence

from rich.text import Text

from aoc.actions.context import Context
from aoc.actions.quiet_solver import QuietSolver
from aoc.actions.solving import Result
from aoc.actions.years import day_results
from aoc.cli.output import duration, notice
from aoc.cli.report import VERDICT_COLOURS, RunPrinter, verdict_text
from aoc.cli.tables import cell, print_table, with_progress
from aoc.workspace.days import Day


def run_days(
    context: Context,
    days: Sequence[Day],
    printer: RunPrinter,
    python: str | None,
    timeout: float | None,
    part: int | None,
    examples_only: bool,
) -> bool:
    """Run the days, print a table of their results, and return whether any failed."""
    if days[0].is_bundled:
        notice("These are the bundled solutions, not yours.")
    results = []
    with QuietSolver(python, notice, timeout, task="solve") as solver:
        for day in with_progress(days, label=lambda day: str(day.puzzle)):
            parts = [number for number in day.puzzle.parts if part in (None, number)]
            solver.start_day(day)
            for result in day_results(context, day, parts, solver, examples=examples_only):
                printer.explain(result)
                printer.record(result)
                results.append(result)
    if not printer.as_json:
        _print_results(results)
    if not examples_only and any(result.source == "example" for result in results):
        notice("Days with no input ran their EXAMPLES. To fetch your inputs, run `aoc login`.")
    return any(result.is_bad for result in results)


def _print_results(results: list[Result]) -> None:
    rows: list[Sequence[str | Text]] = [
        [
            str(result.puzzle),
            str(result.part),
            f"EXAMPLE {result.example}" if result.example else result.source,
            result.answer.text or "",
            cell(verdict_text(result), VERDICT_COLOURS[result.verdict]),
            duration(result.answer.seconds) if result.answer.text is not None else "",
        ]
        for result in results
    ]
    total = ["Total", "", "", "", "", duration(sum(result.answer.seconds for result in results))]
    print_table(["Puzzle", "Part", "Source", "Answer", "Verdict", ">Time"], [*rows, total])
