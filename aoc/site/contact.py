"""The user's optional contact address, which each request gives to the site's owner."""

import os
from pathlib import Path
from string import punctuation
from urllib.parse import quote

from aoc.base.files import read_record, write_record
from aoc.site.token import config_folder


def contact() -> str:
    """Return the contact address as one line of ASCII for a header, or "" if there is none."""
    address = os.environ.get("AOC_CONTACT", "")
    if not address:
        record = read_record(_path(), lambda record: isinstance(record["contact"], str))
        address = record.get("contact", "")
    return quote(" ".join(address.split()), safe=f"{punctuation} ", errors="replace")


def store_contact(address: str) -> Path:
    """Save the address, and return its file. An empty one records that the user has declined."""
    write_record(_path(), {"contact": address})
    return _path()


def is_contact_settled() -> bool:
    """Return whether the user has given a contact address, or has declined to."""
    return bool(contact()) or _path().exists()


def _path() -> Path:
    return config_folder() / "workbench_contact.json"
