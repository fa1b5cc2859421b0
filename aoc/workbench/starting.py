"""Starting a day: its module, its examples and its input."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from aoc.base.calendar import Puzzle
from aoc.workbench.context import Workbench
from aoc.workbench.examples import add_part_2, page_examples, start_examples
from aoc.workbench.inputs import get_input, has_input, how_to_get, learn_answers
from aoc.workbench.pages import page_html
from aoc.workspace.cases import Case
from aoc.workspace.days import Day, own_day
from aoc.workspace.example_edits import is_untouched
from aoc.workspace.inputs import has_seen_part_2
from aoc.workspace.scaffold import write_module


class File(NamedTuple):
    path: Path
    is_written: bool


def start_day(bench: Workbench, puzzle: Puzzle) -> Iterator[File | Case]:
    """Yields each file as it is written or kept, and each example that was taken."""
    day, html = own_day(bench.workspace, puzzle), ""
    try:
        if bench.account:
            html = page_html(bench, puzzle, refresh=True)
    finally:  # With the site down, the user can still start typing.
        yield from _write_files(bench, day, html)
    if not has_input(bench, puzzle):
        if get_input(bench, puzzle) is None:
            bench.door.tell(how_to_get(bench, puzzle))
        elif not bench.is_guest:
            yield File(bench.workspace.input_path(puzzle), True)
    elif bench.account:
        learn_answers(bench, puzzle)


def _write_files(bench: Workbench, day: Day, html: str) -> Iterator[File | Case]:
    cases = page_examples(day.puzzle, html) if html else []
    params = {name: value for case in cases for name, value in case.params.items()}
    yield File(day.path, is_new := write_module(day, params))
    if is_untouched(day):
        is_changed = bool(cases) or not day.examples_path.exists()
        start_examples(bench, day, cases, html)
        yield File(day.examples_path, is_changed)
        yield from cases
        if html and not cases:
            year, number = day.puzzle
            bench.door.tell(f"No example was found on the page. See: aoc examples {year} {number}")
    else:
        is_due = not has_seen_part_2(bench.workspace, day.puzzle)
        yield File(day.examples_path, is_due and add_part_2(bench, day, html))
    if is_new and params:
        bench.door.tell(
            f"Give these parameters their real values as defaults: {', '.join(params)}."
        )
