"""A private leaderboard, asked for no more often than the site allows."""

import json
import time
from typing import Any, NamedTuple

from aoc.base.calendar import spoken
from aoc.base.errors import Failure
from aoc.base.files import read_record, write_record
from aoc.site import wire
from aoc.site.account import Account
from aoc.site.replies import checked_text

INTERVAL = 15 * 60


class Member(NamedTuple):
    id: int
    name: str
    score: int
    stars: int
    last_star: int
    days: dict[int, int]
    """Stars by day."""


def leaderboard(account: Account, year: int, board: int) -> tuple[list[Member], float]:
    """The members, best first, and the age of that list in seconds."""
    path = account.folder / f"workbench_{year}_leaderboard_{board}.json"
    with account.lock("leaderboard"):
        record = read_record(path, _is_sound)
        age = time.time() - record.get("asked_at", 0)
        if age >= INTERVAL:
            url = f"https://adventofcode.com/{year}/leaderboard/private/view/{board}.json"
            reply = wire.get(url, account.token.secret)
            if reply.status in (302, 303, 404):
                raise account.token.fault(f"is expired, or has no access to leaderboard {board}")
            record, age = {"asked_at": time.time(), "board": None}, 0
            try:
                record["board"] = _parsed(checked_text(reply, account.token))
            finally:  # A request that fails counts toward the site's limit as well.
                write_record(path, record)
    if record["board"] is None:
        left = spoken(INTERVAL - age)
        raise Failure(f"The last request for this leaderboard failed. The next can go in {left}.")
    return _members(record["board"]), age


def _is_sound(record: Any) -> bool:
    if record["board"] is not None:
        _members(record["board"])
    return isinstance(record["asked_at"], int | float)


def _parsed(text: str) -> Any:
    try:
        _members(board := json.loads(text))
    except (ValueError, TypeError, LookupError, AttributeError):
        raise Failure("The site sent something other than a leaderboard.") from None
    return board


def _members(board: Any) -> list[Member]:
    # Ids and times have come both as numbers and as strings.
    members = [
        Member(
            int(key),
            str(entry.get("name") or f"(anonymous user #{key})"),
            int(entry["local_score"]),
            int(entry["stars"]),
            int(entry.get("last_star_ts") or 0),
            {int(day): len(parts) for day, parts in entry["completion_day_level"].items()},
        )
        for key, entry in board["members"].items()
    ]
    return sorted(members, key=lambda m: (-m.score, -m.stars, m.last_star, m.id))
