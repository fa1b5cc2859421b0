"""What is done for a year's days at a time."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from aoc.actions.context import Context
from aoc.actions.inputs import get_input, has_input, learn_answers
from aoc.actions.pages import read_page
from aoc.actions.solving import Result, Solver
from aoc.actions.status import stars_by_day
from aoc.actions.timing import best_time
from aoc.base.calendar import Puzzle, puzzles_of, unlocked_puzzles
from aoc.base.errors import Failure
from aoc.base.solving import Source
from aoc.runner.job import Answer, Fault
from aoc.site.stars import known_stars, sync_stars
from aoc.workspace.days import Day, written_days
from aoc.workspace.examples_file import read_examples
from aoc.workspace.readme import ReadmeRow, link_to, read_rows, write_rows
from aoc.workspace.scaffold import is_only_template


def day_results(
    context: Context, day: Day, parts: Sequence[int], solver: Solver, *, examples: bool
) -> Iterator[Result]:
    """The input's results or, with no input, the examples'. A fault costs that day alone."""
    try:
        own = None if examples else get_input(context, day.puzzle)
        cases = [own] if own else [case for case in read_examples(day) if not case.skip]
        for case in cases:
            yield from solver.results(day, case, case.parts_among(parts))
    except (Failure, OSError) as error:
        source: Source = "example" if examples else "input"
        for part in parts:
            yield Result(day.puzzle, source, Answer(part, fault=Fault(str(error))))


def fetches_due(context: Context, year: int, *, answers: bool) -> dict[Puzzle, int]:
    """The unlocked puzzles that lack their input or, with `answers`, have stars; and how many."""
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
    """Get the input, and the accepted answers for that many stars."""
    if not has_input(context, puzzle):
        get_input(context, puzzle)
    if stars:
        accepted = context.require_account().cache(puzzle).accepted()
        if min(stars, len(puzzle.parts)) > len(accepted):
            read_page(context, puzzle, refresh=True)
        learn_answers(context, puzzle)


def update_readme(
    context: Context, show_time: Callable[[float], str], year: int | None, number: int | None
) -> Path:
    """Update the rows of a year, of one day, or all. A day that is named is timed in any case.

    What cannot be learned here, for want of a token or an input, stays as the table has it.
    """
    path = context.workspace.root / "README.md"
    rows = read_rows(path)
    python = context.workspace.find_python()
    wanted = [p for p in unlocked_puzzles() if year in (None, p.year) and number in (None, p.day)]
    earned = {year: stars_by_day(context, year) for year in {puzzle.year for puzzle in wanted}}
    for puzzle in wanted:
        stars = earned[puzzle.year].get(puzzle.day, 0)
        row = rows.get(puzzle, ReadmeRow())
        if stars > row.stars:
            rows[puzzle] = row._replace(stars=stars)
    for day in written_days(context.workspace):
        if day.puzzle not in wanted or is_only_template(day):
            continue
        row = rows.get(day.puzzle, ReadmeRow())._replace(link=link_to(day))
        try:
            case = get_input(context, day.puzzle)
            if case and (seconds := best_time(day, case, python, again=bool(number))) is not None:
                row = row._replace(time=show_time(seconds))
        except Failure as error:
            context.user_io.tell(f"{day.puzzle} was not timed. {error}")
        rows[day.puzzle] = row
    write_rows(path, rows)
    return path
