"""The stars that an account has earned."""

from pathlib import Path

from aoc.base.calendar import dates_of
from aoc.base.files import read_record, write_record
from aoc.site import wire
from aoc.site.account import Account, accepted_by_site


def known_stars(account: Account, year: int) -> dict[int, int]:
    """Stars by day, with no request: the last sync, and the answers accepted since."""
    record = read_record(
        _path(account, year), lambda record: all(n in (1, 2) for n in record["stars"].values())
    )
    synced = record.get("stars", {})
    return {
        date.day: max(synced.get(str(date.day), 0), *accepted_by_site(account.puzzle(date)), 0)
        for date in dates_of(year)
    }


def sync_stars(account: Account, year: int) -> None:
    path = _path(account, year)
    with wire.guarded(account.screen):
        stats = account.user.get_stats(year)
    stars = {str(int(key.split("/")[1])): len(parts) for key, parts in stats.items()}
    write_record(path, {"stars": stars})


def _path(account: Account, year: int) -> Path:
    return account.folder / f"workbench_{year}_stars.json"
