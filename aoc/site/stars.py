"""The stars that an account has earned, and how long each took."""

import re
from pathlib import Path
from typing import Any

from aoc.base.calendar import Puzzle, puzzles_of
from aoc.base.errors import Failure
from aoc.base.files import read_record, write_record
from aoc.site.account import Account

_TIME = re.compile(r"\d+:\d\d:\d\d|>24h")


def known_stars(account: Account, year: int) -> dict[int, int]:
    """Return the stars by day, from the last sync and later accepted answers, with no request."""
    synced = _synced(account, year)["stars"]
    return {
        puzzle.day: max(synced.get(str(puzzle.day), 0), *account.cache(puzzle).accepted(), 0)
        for puzzle in puzzles_of(year)
    }


def synced_stars(account: Account, puzzle: Puzzle) -> int:
    """Return the number of stars that the puzzle had at the last sync."""
    return int(_synced(account, puzzle.year)["stars"].get(str(puzzle.day), 0))


def synced_times(account: Account, year: int) -> dict[int, list[str]]:
    """Return the time from the unlock to each star by day, as the site last wrote it."""
    synced = _synced(account, year)["times"]
    return {puzzle.day: list(synced.get(str(puzzle.day), [])) for puzzle in puzzles_of(year)}


def sync_stars(account: Account, year: int) -> None:
    """Fetch the year's stars and times in one request, and cache them."""
    from bs4 import BeautifulSoup

    from aoc.site import client

    path = _path(account, year)
    reply = client.get(f"/{year}/leaderboard/self", account.token)
    html = client.checked_text(reply, account.token)
    table = BeautifulSoup(html, "html.parser").select_one("article pre")
    if table is None and "You haven't collected any stars" not in html:
        raise Failure("The site sent something other than your statistics. Try again later.")
    # A row is a day and then each part's figures, which are dashes while it is unsolved.
    rows = re.findall(r"^ *(\d+) +(\S.*)$", table.text if table else "", re.MULTILINE)
    stars = {day: 1 if figures.split()[-1] == "-" else 2 for day, figures in rows}
    times = {day: _TIME.findall(figures)[:2] for day, figures in rows}
    write_record(path, {"stars": stars, "times": times})


def _synced(account: Account, year: int) -> dict[str, Any]:
    def is_valid(record: dict[str, Any]) -> bool:
        times = [time for times in record.get("times", {}).values() for time in times]
        return set(record["stars"].values()) <= {1, 2} and all(map(_TIME.fullmatch, times))

    return {"stars": {}, "times": {}} | read_record(_path(account, year), is_valid)


def _path(account: Account, year: int) -> Path:
    return account.folder / f"workbench_{year}_stars.json"
