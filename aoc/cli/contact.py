"""Asking once how the site's owner can reach the user, in a command that nobody races through."""

import re

from aoc.base.errors import Failure
from aoc.cli.output import at_terminal, notice, wrapped
from aoc.cli.prompts import ask_line
from aoc.site.contact import is_contact_settled, store_contact
from aoc.site.token import find_token

_QUESTION = "Email or web address to send with each request (Enter for none)"
_ADDRESS = re.compile(r"\S*\w\.\w\S*")
_LIKE_A_TOKEN = re.compile("[0-9a-f]{32}", re.IGNORECASE)


def ask_for_contact(account: str | None = None) -> None:
    """Someone with no token makes no requests yet, and is asked by `aoc login`."""
    try:
        if not at_terminal() or is_contact_settled() or find_token(account) is None:
            return
        notice(wrapped("The site's owner asks tools to say how their user can be reached."))
        address = ask_line(_QUESTION)
        while address and not _is_address(address):
            notice("That is not an email or web address, so it was not kept.")
            address = ask_line(_QUESTION)
        path = store_contact(address)
        if address:
            notice(f"Each request will name {address}. That is stored in {path}.")
    except Failure as error:  # The command itself needs no contact.
        notice(str(error))


def _is_address(text: str) -> bool:
    return bool(_ADDRESS.fullmatch(text)) and text.isprintable() and not _LIKE_A_TOKEN.search(text)
