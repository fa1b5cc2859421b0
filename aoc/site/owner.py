"""Asking the site whose token it is."""

import re
from pathlib import PureWindowsPath

from bs4 import BeautifulSoup

from aoc.base.errors import Failure
from aoc.site import client
from aoc.site.replies import checked_text
from aoc.site.token import Token

_LINK = re.compile(r"Link to (?:https://(?:www\.)?)?(twitter|github|reddit)(?:\.com)?(?:/u)?/(.*)")


def owner_of(token: Token) -> str:
    """The name that aocd gives the account, since the two of us share its folder."""
    reply = client.get("/settings", token)
    page = BeautifulSoup(checked_text(reply, token), "html.parser")
    proof = page.code.text.split("-") if page.code else []
    if len(proof) < 2:
        raise Failure("The site sent something other than your settings. Try again later.")
    login = "unknown.unknown"
    for span in page.find_all("span"):
        if link := _LINK.match(span.text):
            login = f"{link[1]}.{link[2]}"
        elif span.img and "googleusercontent.com" in span.img.attrs.get("src", ""):
            login = f"google.{span.text}"
            break
    name = f"{login}.{proof[1]}"
    path = PureWindowsPath(name)  # The strictest reading: it splits at both kinds of slash.
    if path.anchor or ".." in path.parts:
        raise Failure("The site gave an account name that cannot name a folder.")
    return name
