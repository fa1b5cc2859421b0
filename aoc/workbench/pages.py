"""Looking at a puzzle's page, and taking in whatever it shows."""

from aoc.base.calendar import Puzzle
from aoc.base.errors import Failure
from aoc.workbench.context import Workbench
from aoc.workbench.inputs import learn_answers
from aoc.workspace.days import Day, written_day
from aoc.workspace.inputs import has_seen_part_2


def read_page(workbench: Workbench, puzzle: Puzzle, *, refresh: bool = False) -> str:
    """The page, whose accepted answers and part 2 example then reach the workspace."""
    html = page_html(workbench, puzzle, refresh=refresh)
    try:
        # With both stars there is no guess left to guard, and an old day's file is left alone.
        stars = len(workbench.require_account().cache(puzzle).accepted())
        if stars == 1 and (day := _awaiting_part_2(workbench, puzzle)):
            from aoc.workbench.example_updates import add_part_2

            add_part_2(workbench, day, html)
        learn_answers(workbench, puzzle)
    except Failure as error:  # The page was still read.
        workbench.user_io.tell(str(error))
    return html


def page_html(workbench: Workbench, puzzle: Puzzle, *, refresh: bool = False) -> str:
    """A cached page serves unless it may lack part 2, or `refresh` asks for news."""
    account = workbench.require_account()
    cache = account.cache(puzzle)
    for stars in () if refresh else (2, 1) if cache.accepted() else (2, 1, 0):
        if html := cache.page(stars):
            return html
    from aoc.site.fetch import fetch_page

    return fetch_page(account, puzzle)


def after_a_star(workbench: Workbench, puzzle: Puzzle, part: int) -> bool:
    """Record the answer, and get part 2's example. Returns whether the page was fetched."""
    try:
        if part == 1 and _awaiting_part_2(workbench, puzzle):
            read_page(workbench, puzzle, refresh=True)
            return True
        learn_answers(workbench, puzzle)
    except Failure as error:  # The star is earned all the same.
        workbench.user_io.tell(str(error))
    return False


def _awaiting_part_2(workbench: Workbench, puzzle: Puzzle) -> Day | None:
    day = written_day(workbench.workspace, puzzle)
    if not (day and 2 in puzzle.parts and day.examples_path.exists()) or day.is_shipped:
        return None
    return None if has_seen_part_2(workbench.workspace, puzzle) else day
