"""Asking once how the site's owner can reach the user, in a command that nobody races through."""

import re

import typer

from aoc.base.errors import Failure
from aoc.cli.output import at_terminal, notice, wrapped
from aoc.site.contact import is_contact_settled, store_contact
from aoc.site.token import find_token
from aoc.system import drop_typed_keys

_QUESTION = "Email or web address to send with each request (Enter for none)"
_LIKE_A_TOKEN = re.compile("[0-9a-f]{32}", re.IGNORECASE)


def ask_for_contact(account: str | None = None) -> None:
    """Someone with no token makes no requests yet, and is asked by `aoc login`."""
    try:
        if not at_terminal() or is_contact_settled() or find_token(account) is None:
            return
        notice(wrapped("The site's owner asks tools to say how their user can be reached."))
        drop_typed_keys()  # A command that was typed ahead is no address.
        address = typer.prompt(_QUESTION, default="", show_default=False, err=True).strip()
        if _LIKE_A_TOKEN.search(address):
            notice("That looks like a token, so it was not kept. A token goes to `aoc login`.")
        else:
            store_contact(address)
    except Failure as error:  # The command itself needs no contact.
        notice(str(error))
