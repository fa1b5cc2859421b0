"""Copying guessed examples from a puzzle's page to the day's examples file."""

from contextlib import suppress

from aoc.actions.advice import choose_an_example
from aoc.actions.context import Context
from aoc.actions.inputs import cached_input
from aoc.base.calendar import Puzzle
from aoc.base.errors import Failure
from aoc.base.files import short
from aoc.runner.analysis.source import lacking_parameters
from aoc.site.articles import articles_of
from aoc.site.page_examples import examples_on
from aoc.workspace.cases import Case
from aoc.workspace.days import Day
from aoc.workspace.example_edits import is_untouched, save_examples
from aoc.workspace.example_merge import aim_part_2, merge
from aoc.workspace.examples_file import read_examples
from aoc.workspace.inputs import note_part_2_seen, read_input


def page_examples(context: Context, puzzle: Puzzle, html: str) -> list[Case]:
    """Return the page's examples. If any has an answer, leave out those that have none."""
    cases = [case for case in _guessed_cases(context, puzzle, html) if case.data]
    return [case for case in cases if case.expected] or cases


def add_part_2(context: Context, day: Day, html: str) -> bool:
    """Add part 2's example answers to the examples file, and return whether the file changed."""
    articles = articles_of(html)
    if len(articles) < 2:
        return False
    found = _guessed_cases(context, day.puzzle, html)
    has_changed = False
    # In a file that is still blank, the user has deleted nothing.
    part_1_texts = [*articles[0].blocks, *(case.data for case in found if 1 in case.expected)]
    part_1_texts = [] if is_untouched(day) else part_1_texts
    part_2_cases = [case for case in found if 2 in case.expected]
    for case in part_2_cases:
        example = aim_part_2(case, read_examples(day), part_1_texts, is_only=len(part_2_cases) == 1)
        if example and _add_part_2_answer(context, day, example):
            has_changed = True
    note_part_2_seen(context.workspace, day.puzzle)
    if not any(2 in case.expected for case in read_examples(day)):
        context.advise(choose_an_example("No example was found for part 2.", day.puzzle))
    return has_changed


def _guessed_cases(context: Context, puzzle: Puzzle, html: str) -> list[Case]:
    data = cached_input(context, puzzle)
    with suppress(Failure):  # The page can still be read by its wording alone.
        data = data or getattr(read_input(context.workspace, puzzle), "data", None)
    # aocd's table has mistakes too, so its examples are marked as guesses as well.
    return [
        Case("example", "", found.text, found.answers, found.params, is_guessed=True)
        for found in examples_on(puzzle, html, data or "")
    ]


def _add_part_2_answer(context: Context, day: Day, found: Case) -> bool:
    """Merge one guessed answer into the examples file, and return whether the file changed."""
    answer = found.expected[2]
    existing = read_examples(day)
    # Parameters that part 1's example had too may since have been renamed by the user.
    params = {} if 1 in found.expected and existing else found.params
    lacking = ", ".join(lacking_parameters(day.path, params))
    skip = f"the day has no parameter {lacking}" if lacking else None
    merged = merge(existing, found._replace(expected={2: answer}, params=params, skip=skip))
    if (updated := next((case for case in merged if case not in existing), None)) is None:
        return False
    save_examples(day, merged)
    where = f"example {updated.number}" if updated.number else "a new example"
    advice = (
        f" It is skipped, as {skip}: add that, then delete its `skip`."
        if updated.skip and not updated.number
        else ""
    )
    path = short(day.examples_path)
    context.user_io.tell(f"Added part 2's guessed answer, {answer}, to {where} in {path}.{advice}")
    return True
