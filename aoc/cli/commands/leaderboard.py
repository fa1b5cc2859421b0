from typing import Annotated

import typer

from aoc.base.calendar import Date, dates_of, spoken
from aoc.cli.arguments import Json
from aoc.cli.output import json_writer, notice
from aoc.site.token import require_token

EXAMPLE = "aoc leaderboard 2024 123456"


def command(
    year: Annotated[int, typer.Argument(help="Such as 2024.")],
    board: Annotated[int, typer.Argument(metavar="ID", min=1, help="The number in its address.")],
    as_json: Json = False,
) -> None:
    """Show a private leaderboard. The site is asked at most once in 15 minutes."""
    Date(year, 1).check_unlocked()
    token = require_token()
    from aoc.cli.tables import print_table
    from aoc.site.account import Account
    from aoc.site.leaderboard import leaderboard

    members, age = leaderboard(Account(token), year, board)
    if age:
        notice(f"As of {spoken(age)} ago: the site allows one request in 15 minutes.")
    if as_json:
        write = json_writer()
        for rank, member in enumerate(members, 1):
            write({"rank": rank} | member._asdict())
        return
    rows = [
        [
            str(rank),
            str(member.score),
            str(member.stars),
            "".join(".+*"[min(member.days.get(date.day, 0), 2)] for date in dates_of(year)),
            " ".join(member.name.split()),
        ]
        for rank, member in enumerate(members, 1)
    ]
    print_table([">Rank", ">Score", ">Stars", "Days (+ one, * both)", "Name"], rows)
