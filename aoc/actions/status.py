"""Looking up stars, accepted answers and guesses: the account's, or without one the workspace's."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import NamedTuple

from aoc.actions.context import Context
from aoc.base.calendar import Puzzle, puzzles_of
from aoc.base.errors import Failure
from aoc.site.guesses import Guess, known_bounds
from aoc.site.ledger import Ledger
from aoc.site.stars import known_stars, synced_times
from aoc.workspace.days import written_day
from aoc.workspace.inputs import read_input
from aoc.workspace.scaffold import is_only_template


class PartStatus(NamedTuple):
    """A part's accepted answer, or the bounds that its guesses set."""

    part: int
    answer: str | None
    above: int | None
    below: int | None
    guesses: list[Guess]


def has_solution(context: Context, puzzle: Puzzle) -> bool:
    """Return whether the user has written the day. An untouched template does not count."""
    day = written_day(context.workspace, puzzle)
    return day is not None and not is_only_template(day)


def stars_by_day(context: Context, year: int) -> dict[int, int]:
    """Return the number of stars for each day of the year, without a request."""
    if context.account:
        return known_stars(context.account, year) if context.account.is_known else {}
    return {
        puzzle.day: max(_accepted_in_workspace(context, puzzle), default=0)
        for puzzle in puzzles_of(year)
    }


def solve_times(context: Context, year: int) -> dict[int, list[str]]:
    """Return the time to each star by day, if `aoc status --sync` has fetched it."""
    account = context.known_account
    return synced_times(account, year) if account else {}


def day_status(context: Context, puzzle: Puzzle) -> list[PartStatus]:
    """Return each part's accepted answer, bounds and guesses, without a request."""
    accepted = {} if context.account else _accepted_in_workspace(context, puzzle)
    guesses = []
    if account := context.known_account:
        cache = account.cache(puzzle)
        accepted = cache.accepted()
        guesses = cache.guesses()
    return [
        PartStatus(
            part,
            accepted.get(part),
            *known_bounds(guesses, part),
            [guess for guess in guesses if guess.part == part],
        )
        for part in puzzle.parts
    ]


def solved_parts(context: Context, puzzle: Puzzle) -> set[int]:
    """Return the parts that are known to have a star, without a request."""
    account = context.known_account
    return set(
        account.cache(puzzle).accepted() if account else _accepted_in_workspace(context, puzzle)
    )


def current_part(parts: Sequence[int], solved: Collection[int]) -> int:
    """Return the part that the user is working on: the first with no star, or else the last."""
    return next((part for part in parts if part not in solved), parts[-1])


def cooldown_end(context: Context) -> float:
    """Return the Unix time from which the account can send its next guess."""
    return Ledger.read(account.folder).wait_until if (account := context.known_account) else 0


def _accepted_in_workspace(context: Context, puzzle: Puzzle) -> dict[int, str]:
    with suppress(Failure):  # One unreadable input should not hide the calendar.
        if case := read_input(context.workspace, puzzle):
            return case.expected
    return {}
