"""Telling a real reply from an outage, a logged-out page or a proxy's own page."""

from aoc.base.errors import Failure
from aoc.base.files import SIZE_LIMIT
from aoc.site.client import Response
from aoc.site.shapes import is_input, is_page
from aoc.site.token import Token


def checked_text(reply: Response, token: Token) -> str:
    """The body of a good reply to a logged-in user."""
    text = reply.data.decode(errors="replace")
    # A leaderboard is JSON, in which a member may have any name.
    is_logged_out = reply.status == 200 and "[Log In]" in text and not text.startswith("{")
    if is_logged_out or reply.status in (302, 303, 400, 401):
        raise token.fault("is expired or wrong")
    if reply.status == 404:
        raise Failure("The site does not have that yet (HTTP 404). Is this computer's clock fast?")
    if reply.status == 500:
        raise Failure(
            f"The site answered HTTP 500. Either it is having trouble, or the token from "
            f"{token.origin} has expired or was badly pasted. "
            f"To replace it, {token.how_to_replace}."
        )
    if reply.status != 200:
        raise Failure(f"The site is having trouble (HTTP {reply.status}). Try again later.")
    return text


def checked_input(reply: Response, token: Token) -> str:
    """The body of a reply that is a whole input."""
    text = checked_text(reply, token)
    if len(reply.data) > SIZE_LIMIT:
        raise Failure(f"The site sent more than the limit of {SIZE_LIMIT >> 20} MiB.")
    # Without one of these headers, a cut connection looks like the end of the body.
    is_framed = "Content-Length" in reply.headers or "Transfer-Encoding" in reply.headers
    if not is_input(text) or not (is_framed or text.endswith("\n")):
        raise Failure("The site sent something other than a whole input. Try again later.")
    return text


def checked_page(reply: Response, token: Token) -> str:
    """The body of a reply that is a whole puzzle page."""
    text = checked_text(reply, token)
    if not is_page(text):
        raise Failure("The site sent something other than the puzzle. Try again later.")
    return text
