"""Starting a day: its module, its examples and its input."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from aoc.base.calendar import Puzzle
from aoc.workbench.advice import Advice, choose_an_example
from aoc.workbench.context import Workbench
from aoc.workbench.example_updates import add_part_2, page_examples, start_examples
from aoc.workbench.inputs import get_input, has_input, how_to_get, learn_answers
from aoc.workbench.pages import page_html
from aoc.workspace.cases import Case
from aoc.workspace.days import Day, own_day
from aoc.workspace.example_edits import is_untouched
from aoc.workspace.inputs import has_seen_part_2
from aoc.workspace.scaffold import write_module


class File(NamedTuple):
    """A file of a new day, which was either written or kept."""

    path: Path
    is_written: bool


def start_day(workbench: Workbench, puzzle: Puzzle) -> Iterator[File | Case]:
    """Yields each file as it is written or kept, and each example that was taken."""
    day, html = own_day(workbench.workspace, puzzle), ""
    had_input = has_input(workbench, puzzle)
    try:
        if workbench.account:
            html = page_html(workbench, puzzle, refresh=True)
            if not had_input:  # It shows which block of the page is the example.
                get_input(workbench, puzzle)
    finally:  # With the site down, the user can still start typing.
        yield from _write_files(workbench, day, html)
    if not has_input(workbench, puzzle):
        workbench.advise(Advice(how_to_get(workbench, puzzle)))
    elif not (had_input or workbench.is_guest):
        yield File(workbench.workspace.input_path(puzzle), True)
    elif had_input and workbench.account:
        learn_answers(workbench, puzzle)


def _write_files(workbench: Workbench, day: Day, html: str) -> Iterator[File | Case]:
    cases = page_examples(workbench, day.puzzle, html) if html else []
    params = {name: value for case in cases for name, value in case.params.items()}
    yield File(day.path, is_new := write_module(day, params))
    if is_untouched(day):
        is_changed = bool(cases) or not day.examples_path.exists()
        start_examples(workbench, day, cases, html)
        yield File(day.examples_path, is_changed)
        yield from cases
        if html and not cases:
            workbench.advise(choose_an_example("No example was found on the page.", day.puzzle))
    else:
        is_due = not has_seen_part_2(workbench.workspace, day.puzzle)
        yield File(day.examples_path, is_due and add_part_2(workbench, day, html))
    if is_new and params:
        workbench.user_io.tell(
            f"Give these parameters their real values as defaults: {', '.join(params)}."
        )
