"""Downloading a puzzle's input and page into aocd's cache."""

import time

from bs4 import BeautifulSoup

from aoc.base.calendar import Puzzle
from aoc.base.errors import Failure
from aoc.base.files import SIZE_LIMIT, tidy
from aoc.site import client
from aoc.site.account import Account
from aoc.site.cache import is_input, is_page

SECONDS_BETWEEN_FETCHES = 3


class _Throttle:
    """A pause between the requests for one puzzle and those for the next, across this process."""

    def __init__(self) -> None:
        self._puzzle: Puzzle | None = None
        self._free_at = 0.0

    def get(self, account: Account, puzzle: Puzzle, ending: str) -> client.Response:
        """Fetch the puzzle's URL with `ending` appended, after any pause that is due."""
        if puzzle != self._puzzle:
            time.sleep(max(self._free_at - time.monotonic(), 0))
        try:
            return client.get(f"/{puzzle.year}/day/{puzzle.day}{ending}", account.token)
        finally:
            self._puzzle = puzzle
            self._free_at = time.monotonic() + SECONDS_BETWEEN_FETCHES


_throttle = _Throttle()


def fetch_input(account: Account, puzzle: Puzzle) -> str:
    """Download and cache the input, and return it as a day receives it."""
    cache = account.cache(puzzle)
    reply = _throttle.get(account, puzzle, "/input")
    text = client.checked_text(reply, account.token)
    if len(reply.data) > SIZE_LIMIT:
        raise Failure(f"The site sent more than the limit of {SIZE_LIMIT >> 20} MiB.")
    # Without one of these headers, a cut connection looks like the end of the body.
    is_framed = "Content-Length" in reply.headers or "Transfer-Encoding" in reply.headers
    if not is_input(text) or not (is_framed or text.endswith("\n")):
        raise Failure("The site sent something other than a whole input. Try again later.")
    cache.save_input(text)
    return tidy(text)


def fetch_page(account: Account, puzzle: Puzzle) -> str:
    """Download and return the page, caching it and the accepted answers that it shows."""
    cache = account.cache(puzzle)
    html = client.checked_text(_throttle.get(account, puzzle, ending=""), account.token)
    if not is_page(html):
        raise Failure("The site sent something other than the puzzle. Try again later.")
    answers = [
        paragraph.code.text.strip()
        for paragraph in BeautifulSoup(html, "html.parser").find_all("p")
        if paragraph.code and paragraph.text.startswith("Your puzzle answer was")
    ]
    known = cache.accepted()
    for part, answer in zip(puzzle.parts, answers, strict=False):
        if known.get(part) != answer:
            cache.save_accepted(part, answer)
    is_complete = "Both parts of this puzzle are complete!" in html
    cache.save_page(stars=2 if is_complete else min(len(answers), 1), html=html)
    return html
