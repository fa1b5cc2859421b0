"""How the site's owner can reach the user, which each request says if the user has told us."""

import os
from pathlib import Path
from string import punctuation
from urllib.parse import quote

from aoc.base.files import read_record, write_record
from aoc.site.token import config_folder


def contact() -> str:
    """As one line of ASCII, fit for a header."""
    given = os.environ.get("AOC_CONTACT", "")
    if not given:
        record = read_record(_path(), lambda record: isinstance(record["contact"], str))
        given = record.get("contact", "")
    return quote(" ".join(given.split()), safe=f"{punctuation} ", errors="replace")


def store_contact(address: str) -> Path:
    """Keep the address, and return its file. An empty one records that the user has declined."""
    write_record(_path(), {"contact": address})
    return _path()


def is_contact_settled() -> bool:
    """Whether the user has given a contact, or has declined to."""
    return bool(contact()) or _path().exists()


def _path() -> Path:
    return config_folder() / "workbench_contact.json"
