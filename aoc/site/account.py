"""The account that a token belongs to, and its folder in aocd's cache."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

from aoc.base.calendar import Puzzle
from aoc.base.errors import Failure
from aoc.base.files import aocd_folder, read_cache
from aoc.site.cache import PuzzleCache
from aoc.site.token import Token, config_folder, write_token_file

_LINK = r"Link to (?:https://(?:www\.)?)?(twitter|github|reddit)(?:\.com)?(?:/u)?/(.*)"


class Account:
    """A user's account on the site, identified by a token."""

    def __init__(self, token: Token) -> None:
        self.token = token
        self._name = _cached_names().get(token.secret)

    @property
    def is_known(self) -> bool:
        """Return whether the account's name is cached, so that its folder needs no request."""
        return self._name is not None

    @property
    def name(self) -> str:
        """Return the account's name, such as `github.alice.123`. A new token takes one request."""
        return self._name or self.verify()

    def verify(self) -> str:
        """Check the token with the site, even if it has worked before, and return the name."""
        name = _fetch_name(self.token)
        if self._name is None:
            names = _cached_names() | {self.token.secret: name}
            content = json.dumps(names, sort_keys=True, indent=2)
            write_token_file(config_folder() / "token2id.json", content)
            self._name = name
        return self._name

    @property
    def folder(self) -> Path:
        """Return the account's folder in aocd's cache. For a new token, this takes a request."""
        return aocd_folder() / self.name

    def cache(self, puzzle: Puzzle) -> PuzzleCache:
        """Return the account's cached files for the puzzle."""
        return PuzzleCache(self.folder, puzzle)

    @contextmanager
    def lock(self, purpose: str) -> Iterator[None]:
        """Hold the account's file lock for `purpose`, so that other aoc processes wait."""
        from filelock import FileLock, Timeout

        from aoc.site.client import DEADLINE

        self.folder.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(self.folder / f"{purpose}.lock", timeout=DEADLINE + 3):
                yield
        except Timeout:
            raise Failure("Another aoc process is still waiting for the site.") from None


def _cached_names() -> dict[str, str]:
    """Return the account name of each token that aoc or aocd has verified."""

    def is_valid(text: str) -> bool:
        return all(isinstance(name, str) and name for name in json.loads(text).values())

    return dict(json.loads(read_cache(config_folder() / "token2id.json", is_valid) or "{}"))


def _fetch_name(token: Token) -> str:
    """Ask the site for the account's name, spelled as in aocd so that both use one folder."""
    from bs4 import BeautifulSoup

    from aoc.site import client

    reply = client.get("/settings", token)
    page = BeautifulSoup(client.checked_text(reply, token), "html.parser")
    owner_proof = page.code.text.split("-") if page.code else []
    if len(owner_proof) < 2:
        raise Failure("The site sent something other than your settings. Try again later.")
    login = "unknown.unknown"
    for span in page.find_all("span"):
        if link := re.match(_LINK, span.text):
            login = f"{link[1]}.{link[2]}"
        elif span.img and "googleusercontent.com" in span.img.attrs.get("src", ""):
            login = f"google.{span.text}"
            break
    name = f"{login}.{owner_proof[1]}"  # The proof's second field is the user's ID.
    path = PureWindowsPath(name)  # The strictest reading: it splits at both kinds of slash.
    if path.anchor or ".." in path.parts:
        raise Failure("The site gave an account name that cannot name a folder.")
    return name
