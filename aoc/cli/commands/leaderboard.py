"""The command `aoc leaderboard`."""

from math import inf
from typing import TYPE_CHECKING, Annotated

import typer

from aoc.base.calendar import Puzzle, format_duration, puzzles_of
from aoc.base.errors import WrongCall
from aoc.cli import arguments
from aoc.cli.output import notice, write_json

if TYPE_CHECKING:
    from aoc.site.leaderboard import Member

EXAMPLE = "aoc leaderboard 2024 123456"


def command(
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="[YEAR] [ID|LINK]", help="The ID or the link is remembered."),
    ] = None,
    day: Annotated[int | None, typer.Option(metavar="N", help="Show one day's times.")] = None,
    as_json: arguments.Json = False,
    account: arguments.AccountName = None,
) -> None:
    """Show a private leaderboard. The site is asked at most once in 15 minutes."""
    from aoc.site.leaderboard import Link, leaderboard

    # The words are parsed here, since typer's error would quote a link with its secret key.
    rest = list(words or [])
    named_year = int(rest.pop(0)) if rest and rest[0].isdecimal() else None
    if len(rest) > 1:
        raise WrongCall("Give a year and the leaderboard's ID, or its link.")
    link = Link.parse(rest[0]) if rest else Link()
    year = arguments.chosen_year(link.year if named_year is None else named_year)
    puzzle = None if day is None else Puzzle(year, day).check_unlocked()
    members, age = leaderboard(arguments.open_context(account).require_account(), year, link)
    if age:
        notice(f"As of {format_duration(age)} ago: the site allows one request in 15 minutes.")
    if as_json:
        for rank, member in enumerate(members, 1):
            write_json({"rank": rank} | member._asdict())
    elif puzzle:
        notice(f"Times for {puzzle}:")
        _print_day(members, puzzle)
    else:
        notice(f"Standings for {year}:")
        _print_year(members, year)


def _print_year(members: "list[Member]", year: int) -> None:
    from aoc.cli.tables import print_table

    rows = [
        [
            str(rank),
            str(member.score),
            str(member.stars),
            "".join(".+*"[min(member.days.get(puzzle.day, 0), 2)] for puzzle in puzzles_of(year)),
            " ".join(member.name.split()),
        ]
        for rank, member in enumerate(members, 1)
    ]
    print_table([">Rank", ">Score", ">Stars", "Days (+ one, * both)", "Name"], rows)


def _print_day(members: "list[Member]", puzzle: Puzzle) -> None:
    """Print each member's times since the unlock, with the quickest to both stars first."""
    from aoc.cli.tables import print_table

    def part_2_and_1_times(member: "Member") -> list[float]:
        stars = member.star_times.get(puzzle.day, {})
        return [stars.get(part, inf) - puzzle.unlock_time for part in (2, 1)]

    def rank_key(member: "Member") -> list[tuple[float, int]]:
        indexes = member.star_indexes.get(puzzle.day, {})  # The site's order of stars breaks ties.
        part_2, part_1 = part_2_and_1_times(member)
        return [(part_2, indexes.get(2, 0)), (part_1, indexes.get(1, 0))]

    rows = []
    for rank, member in enumerate(sorted(members, key=rank_key), 1):
        part_2, part_1 = part_2_and_1_times(member)
        gap = part_2 - part_1
        spans = (format_duration(span) if span < inf else "-" for span in (part_1, part_2, gap))
        rows.append([str(rank) if part_1 < inf else "", *spans, " ".join(member.name.split())])
    print_table([">Rank", ">Part 1", ">Part 2", ">Gap", "Name"], rows)
