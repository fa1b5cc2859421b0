"""Starting a day: its module, its examples and its input."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from aoc.actions.advice import Advice, choose_an_example
from aoc.actions.context import Context
from aoc.actions.example_updates import add_part_2, page_examples
from aoc.actions.inputs import copy_accepted_answers, get_input, has_input, how_to_get
from aoc.actions.pages import page_html
from aoc.base.calendar import Puzzle
from aoc.site.articles import articles_of
from aoc.workspace.cases import Case
from aoc.workspace.days import Day, own_day
from aoc.workspace.example_edits import is_untouched, save_examples
from aoc.workspace.inputs import has_seen_part_2, note_part_2_seen
from aoc.workspace.scaffold import write_module


class File(NamedTuple):
    """A file of a new day, which was either written or kept."""

    path: Path
    is_written: bool


def start_day(context: Context, puzzle: Puzzle) -> Iterator[File | Case]:
    """Create the day's files. Yield each file that is written or kept, and each new example."""
    day = own_day(context.workspace, puzzle)
    html = ""
    had_input = has_input(context, puzzle)
    try:
        if context.account:
            html = page_html(context, puzzle, refresh=True)
            if not had_input:  # The input shows which block of the page is the example.
                get_input(context, puzzle)
    finally:  # With the site down, the user can still start typing.
        yield from _write_files(context, day, html)
    if not has_input(context, puzzle):
        context.advise(Advice(how_to_get(context, puzzle)))
    elif not (had_input or context.is_guest):
        yield File(context.workspace.input_path(puzzle), is_written=True)
    elif had_input and context.account:
        copy_accepted_answers(context, puzzle)


def _write_files(context: Context, day: Day, html: str) -> Iterator[File | Case]:
    """Write the day's module and examples unless they exist, and yield each file and example."""
    cases = page_examples(context, day.puzzle, html) if html else []
    params = {name: value for case in cases for name, value in case.params.items()}
    is_new_module = write_module(day, params)
    yield File(day.path, is_new_module)
    if is_untouched(day):
        is_changed = bool(cases) or not day.examples_path.exists()
        save_examples(day, cases)
        if len(articles_of(html)) > 1:
            note_part_2_seen(context.workspace, day.puzzle)
        yield File(day.examples_path, is_changed)
        yield from cases
        if html and not cases:
            context.advise(choose_an_example("No example was found on the page.", day.puzzle))
    else:
        needs_part_2 = not has_seen_part_2(context.workspace, day.puzzle)
        yield File(day.examples_path, needs_part_2 and add_part_2(context, day, html))
    if is_new_module and params:
        context.user_io.tell(
            f"Give these parameters their real values as defaults: {', '.join(params)}."
        )
