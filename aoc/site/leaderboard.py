"""Fetching and caching a private leaderboard, within the site's rate limit."""

import json
import re
import time
from typing import Any, NamedTuple

from aoc.base.calendar import format_duration
from aoc.base.errors import Failure, WrongCall
from aoc.base.files import read_record, write_record
from aoc.site import client
from aoc.site.account import Account

INTERVAL = 15 * 60


class Member(NamedTuple):
    """One row of a private leaderboard."""

    id: int
    name: str
    score: int
    stars: int
    last_star: int
    days: dict[int, int]
    """Stars by day."""
    star_times: dict[int, dict[int, int]]
    """When each star was earned, by day and part, in Unix seconds."""
    star_indexes: dict[int, dict[int, int]]
    """Each star's serial number, by day and part, which orders the stars of one second."""


class Link(NamedTuple):
    """A leaderboard's year, ID and view key. The key is as secret as a token."""

    year: int | None = None
    board: int | None = None
    key: str | None = None

    @staticmethod
    def parse(text: str) -> "Link":
        """Parse an ID or a pasted URL. Errors never quote the text, since it may contain a key."""
        if re.fullmatch("[1-9][0-9]*", text):
            return Link(board=int(text))
        address = re.search(r"/(\d{4})/leaderboard/private/view/(\d+)", text)
        if not address:
            raise WrongCall("Give the leaderboard's ID, or paste its address from the browser.")
        key = re.search(r"view_key\\?=([\w-]+)", text, re.ASCII)  # A shell may have escaped it.
        return Link(int(address[1]), int(address[2]), key[1] if key else None)


def leaderboard(account: Account, year: int, link: Link) -> tuple[list[Member], float]:
    """Return a leaderboard's members, best first, and the age of that list in seconds.

    If the link names no board, use the one that the account saw last. Each board's key is saved.
    """
    path = account.folder / "workbench_leaderboard.json"
    saved = read_record(
        path, lambda r: isinstance(r["id"], int) and isinstance(r.get("keys", {}), dict)
    )
    if (board := link.board or saved.get("id")) is None:
        raise WrongCall("Give the leaderboard's ID this once, as in: aoc leaderboard 2024 123456")
    keys = saved.get("keys", {}) | ({str(board): link.key} if link.key else {})
    members_and_age = _cached_or_fetched(account, year, board, keys.get(str(board)))
    if (board, keys) != (saved.get("id"), saved.get("keys", {})):
        write_record(path, {"id": board, "keys": keys}, private=True)
    return members_and_age


def _cached_or_fetched(
    account: Account, year: int, board: int, key: str | None
) -> tuple[list[Member], float]:
    """Return the members and their age, fetching them at most once in each `INTERVAL`."""
    path = account.folder / f"workbench_{year}_leaderboard_{board}.json"
    with account.lock("leaderboard"):
        record = read_record(path, _is_valid)
        age = time.time() - record.get("asked_at", 0)
        if age >= INTERVAL:
            address = f"/{year}/leaderboard/private/view/{board}.json"
            reply = client.get(f"{address}?view_key={key}" if key else address, account.token)
            if reply.status == 400 and b"permission" in reply.data:
                raise Failure(
                    f"This account has no access to leaderboard {board}. Check the ID or link."
                )
            if reply.status in (302, 303, 404):
                raise account.token.fault(f"is expired, or has no access to leaderboard {board}")
            record = {"asked_at": time.time(), "board": None}
            age = 0
            try:
                record["board"] = _parse_board(client.checked_text(reply, account.token))
            finally:  # A request that fails counts toward the site's limit as well.
                write_record(path, record)
    if record["board"] is None:
        left = format_duration(INTERVAL - age)
        raise Failure(f"The last request for this leaderboard failed. The next can go in {left}.")
    return _members(record["board"]), age


def _is_valid(record: Any) -> bool:
    if record["board"] is not None:
        _members(record["board"])
    return isinstance(record["asked_at"], int | float)


def _parse_board(text: str) -> Any:
    try:
        board = json.loads(text)
        _members(board)
    except (ValueError, TypeError, LookupError, AttributeError):
        raise Failure("The site sent something other than a leaderboard.") from None
    return board


def _of_each_star(member: Any, key: str) -> dict[int, dict[int, int]]:
    """Return the field `key` of each of the member's stars, by day and part."""
    return {
        int(day): {int(part): int(star[key]) for part, star in parts.items() if star.get(key)}
        for day, parts in member["completion_day_level"].items()
    }


def _rank(member: Member) -> tuple[int, ...]:
    indexes = (index for parts in member.star_indexes.values() for index in parts.values())
    return -member.score, -member.stars, member.last_star, max(indexes, default=0), member.id


def _members(board: Any) -> list[Member]:
    # Ids and times have come both as numbers and as strings.
    members = [
        Member(
            int(member_id),
            str(entry.get("name") or f"(anonymous user #{member_id})"),
            int(entry["local_score"]),
            int(entry["stars"]),
            int(entry.get("last_star_ts") or 0),
            {int(day): len(parts) for day, parts in entry["completion_day_level"].items()},
            _of_each_star(entry, "get_star_ts"),
            _of_each_star(entry, "star_index"),
        )
        for member_id, entry in board["members"].items()
    ]
    return sorted(members, key=_rank)
