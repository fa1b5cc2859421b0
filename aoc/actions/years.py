"""Running and fetching many days of a year in one command."""

from collections.abc import Iterator, Sequence

from aoc.actions.context import Context
from aoc.actions.inputs import copy_accepted_answers, get_input, has_input
from aoc.actions.pages import read_page
from aoc.actions.solving import Result, Solver
from aoc.base.calendar import Puzzle, puzzles_of
from aoc.base.errors import Failure
from aoc.base.solving import Source
from aoc.runner.job import Answer, Fault
from aoc.site.stars import known_stars, sync_stars
from aoc.workspace.days import Day
from aoc.workspace.examples_file import read_examples


def day_results(
    context: Context, day: Day, parts: Sequence[int], solver: Solver, *, examples: bool
) -> Iterator[Result]:
    """Yield the input's results, or the examples' if asked or with no input. Errors are results."""
    try:
        own_input = None if examples else get_input(context, day.puzzle)
        cases = [own_input] if own_input else [case for case in read_examples(day) if not case.skip]
        for case in cases:
            yield from solver.results(day, case, case.parts_among(parts))
    except (Failure, OSError) as error:
        source: Source = "example" if examples else "input"
        for part in parts:
            yield Result(day.puzzle, source, Answer(part, fault=Fault(str(error))))


def fetches_due(context: Context, year: int, *, answers: bool) -> dict[Puzzle, int]:
    """Map each unlocked puzzle that needs fetching to its number of stars.

    A puzzle needs fetching if it lacks its input or, with `answers`, if it has a star.
    """
    account = context.require_account()
    stars = {}
    if answers:
        sync_stars(account, year)
        stars = known_stars(account, year)
    return {
        puzzle: stars.get(puzzle.day, 0)
        for puzzle in puzzles_of(year)
        if puzzle.is_unlocked and (stars.get(puzzle.day) or not has_input(context, puzzle))
    }


def fetch_day(context: Context, puzzle: Puzzle, stars: int) -> None:
    """Fetch the puzzle's input and the accepted answers for its `stars`, where they are missing."""
    if not has_input(context, puzzle):
        get_input(context, puzzle)
    if stars:
        accepted = context.require_account().cache(puzzle).accepted()
        if min(stars, len(puzzle.parts)) > len(accepted):
            read_page(context, puzzle, refresh=True)
        copy_accepted_answers(context, puzzle)
