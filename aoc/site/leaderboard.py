"""A private leaderboard, asked for no more often than the site allows."""

import json
import time
from typing import Any, NamedTuple

from aoc.base.calendar import format_duration
from aoc.base.errors import Failure, WrongCall
from aoc.base.files import read_record, write_record
from aoc.site import client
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
    star_times: dict[int, dict[int, int]]
    """When each star was earned, by day and part, in Unix seconds."""


def leaderboard(account: Account, year: int, board: int | None) -> tuple[list[Member], float]:
    """The members, best first, and the age of that list in seconds.

    With no `board`, it is the one that the account saw last.
    """
    path = account.folder / "workbench_leaderboard.json"
    last = read_record(path, lambda record: isinstance(record["id"], int)).get("id")
    if (chosen := board or last) is None:
        raise WrongCall("Give the leaderboard's ID this once, as in: aoc leaderboard 2024 123456")
    found = _throttled(account, year, chosen)
    if chosen != last:
        write_record(path, {"id": chosen})
    return found


def _throttled(account: Account, year: int, board: int) -> tuple[list[Member], float]:
    path = account.folder / f"workbench_{year}_leaderboard_{board}.json"
    with account.lock("leaderboard"):
        record = read_record(path, _is_sound)
        age = time.time() - record.get("asked_at", 0)
        if age >= INTERVAL:
            reply = client.get(f"/{year}/leaderboard/private/view/{board}.json", account.token)
            if reply.status == 400 and b"permission" in reply.data:
                raise Failure(f"This account has no access to leaderboard {board}. Check the ID.")
            if reply.status in (302, 303, 404):
                raise account.token.fault(f"is expired, or has no access to leaderboard {board}")
            record, age = {"asked_at": time.time(), "board": None}, 0
            try:
                record["board"] = _parsed(checked_text(reply, account.token))
            finally:  # A request that fails counts toward the site's limit as well.
                write_record(path, record)
    if record["board"] is None:
        left = format_duration(INTERVAL - age)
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


def _times(parts: Any) -> dict[int, int]:
    times = ((int(part), star.get("get_star_ts")) for part, star in parts.items())
    return {part: int(moment) for part, moment in times if moment}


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
            {int(day): _times(parts) for day, parts in entry["completion_day_level"].items()},
        )
        for key, entry in board["members"].items()
    ]
    return sorted(members, key=lambda m: (-m.score, -m.stars, m.last_star, m.id))
