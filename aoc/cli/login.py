"""Logs the user in, and asks for the contact address that is sent with each request."""

import os
import re

from aoc.actions.context import Context
from aoc.base.errors import Failure
from aoc.cli.output import at_terminal, notice, say, wrapped
from aoc.cli.prompts import ask_line, ask_secret
from aoc.site.account import Account
from aoc.site.contact import is_contact_settled, store_contact
from aoc.site.token import (
    VARIABLE,
    Token,
    find_token,
    hide_aocd_files,
    no_token_reason,
    store_token,
)

_TOKEN_QUESTION = "To log in now, paste the session cookie (hidden), or press Enter to go on"
_CONTACT_QUESTION = "Email or web address to send with each request (Enter for none)"
_ADDRESS = re.compile(r"\S*\w\.\w\S*")
_LIKE_A_TOKEN = re.compile("[0-9a-f]{32}", re.IGNORECASE)


def log_in(token: Token) -> Account:
    """Check the token with the site, and store it."""
    hide_aocd_files()
    account = Account(token)
    name = account.verify()
    say(f"Logged in as {name}. The token is stored in {store_token(token)}.")
    if os.environ.get(VARIABLE) and token.account is None:
        notice(f"{VARIABLE} is set, and overrides the stored token until you unset it.")
    return account


def check_login(context: Context, account_name: str | None) -> None:
    """Check the stored token with the site. If it is missing or refused, offer to log in."""
    from aoc.site.client import NoReply  # Slow to import, and `aoc --help` loads this file.

    try:
        token = find_token(account_name)
        if token is None:
            raise Failure(f"Fetching the puzzle needs your token, and {no_token_reason()}.")
        account = Account(token)
        say(f"Logged in as {account.verify()}.")
        context.account = account
    except NoReply as error:
        notice(wrapped(f"Your token could not be checked. {error}"))
    except Failure as error:
        notice(wrapped(str(error)))
        _offer_login(context, account_name)


def _offer_login(context: Context, account_name: str | None) -> None:
    while at_terminal() and (pasted := ask_secret(_TOKEN_QUESTION)).strip():
        try:
            context.account = log_in(Token.parse(pasted, "the prompt", account_name))
            return
        except Failure as error:
            notice(wrapped(str(error)))


def ask_for_contact(account: str | None = None) -> None:
    """Ask once, at a terminal, for an address at which the site's owner can reach the user.

    Call this only from commands that are not used in a race. A user with no token makes no
    requests yet, and is asked later by `aoc login`.
    """
    try:
        if not at_terminal() or is_contact_settled() or find_token(account) is None:
            return
        notice(wrapped("The site's owner asks tools to say how their user can be reached."))
        address = ask_line(_CONTACT_QUESTION)
        while address and not _is_address(address):
            notice("That is not an email or web address, so it was not kept.")
            address = ask_line(_CONTACT_QUESTION)
        path = store_contact(address)
        if address:
            notice(f"Each request will name {address}. That is stored in {path}.")
    except Failure as error:  # The command itself needs no contact.
        notice(str(error))


def _is_address(text: str) -> bool:
    return bool(_ADDRESS.fullmatch(text)) and text.isprintable() and not _LIKE_A_TOKEN.search(text)
