"""Reading a puzzle's page, and updating the workspace with its answers and examples."""

import time
from math import inf

from aoc.actions.context import Context
from aoc.actions.inputs import copy_accepted_answers
from aoc.base.calendar import Puzzle
from aoc.base.errors import Failure
from aoc.site.stars import synced_stars
from aoc.workspace.days import Day, written_day
from aoc.workspace.inputs import has_seen_part_2

_RACE_SECONDS = 3600


def read_page(context: Context, puzzle: Puzzle, *, refresh: bool = False) -> str:
    """Return the page, and copy its accepted answers and part 2's example to the workspace."""
    html = page_html(context, puzzle, refresh=refresh)
    try:
        # With both stars no submit is left to check, so the examples file is left alone.
        stars = len(context.require_account().cache(puzzle).accepted())
        if stars == 1 and (day := _awaiting_part_2(context, puzzle)):
            from aoc.actions.example_updates import add_part_2

            add_part_2(context, day, html)
        copy_accepted_answers(context, puzzle)
    except Failure as error:  # The page was still read.
        context.user_io.tell(str(error))
    return html


def page_html(context: Context, puzzle: Puzzle, *, refresh: bool = False) -> str:
    """Return the cached page, or fetch it if there is none or `refresh` is set."""
    account = context.require_account()
    if not refresh and (html := cached_page(context, puzzle)):
        return html
    from aoc.site.fetch import fetch_page

    html = fetch_page(account, puzzle)
    context.pages_read[puzzle] = time.monotonic()
    return html


def cached_page(context: Context, puzzle: Puzzle) -> str | None:
    """Return the latest page that was fetched, unless it lacks a part that has unlocked since."""
    if account := context.known_account:
        cache = account.cache(puzzle)
        for stars in (2, 1) if cache.accepted() else (2, 1, 0):
            if html := cache.page(stars):
                return html
    return None


def check_for_earlier_stars(context: Context, day: Day) -> bool:
    """Read the page if the day may have been solved elsewhere, and return whether it was read."""
    puzzle = day.puzzle
    account = context.known_account
    if not account or puzzle in context.pages_read:
        return False
    cache = account.cache(puzzle)
    known_stars = len(cache.accepted())
    has_unknown_star = min(synced_stars(account, puzzle), len(puzzle.parts)) > known_stars
    # A day that was started here has its page cached. In a race, no request is worth the wait.
    is_race_over = time.time() > puzzle.unlock_time + _RACE_SECONDS
    is_from_elsewhere = is_race_over and not (day.is_in_our_package or known_stars or cache.page(0))
    if not (has_unknown_star or (is_from_elsewhere and cache.input())):
        return False
    try:
        read_page(context, puzzle, refresh=True)
    except Failure:  # The day runs all the same, and `watch` does not ask again at each save.
        context.pages_read[puzzle] = -inf
        return False
    return True


def update_after_star(context: Context, puzzle: Puzzle, part: int) -> None:
    """Copy the newly accepted answer to the workspace and, after part 1, add part 2's example."""
    try:
        if part == 1 and _awaiting_part_2(context, puzzle):
            read_page(context, puzzle, refresh=True)
        else:
            copy_accepted_answers(context, puzzle)
    except Failure as error:  # The star is earned all the same.
        context.user_io.tell(str(error))


def _awaiting_part_2(context: Context, puzzle: Puzzle) -> Day | None:
    """Return the user's day if part 2's example has yet to be added to it, or else None."""
    day = written_day(context.workspace, puzzle)
    if not (day and 2 in puzzle.parts and day.examples_path.exists()) or day.is_in_our_package:
        return None
    return None if has_seen_part_2(context.workspace, puzzle) else day
