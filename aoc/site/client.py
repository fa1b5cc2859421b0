"""Requests, sent by a client of aocd's that is ours alone. aocd's own stays as it is.

This is the only reach past aocd's public interface. Its client waits for ever, repeats a dropped
POST, and gives its author as the sender, so ours gets another pool.
"""

from collections.abc import Callable, Mapping
from concurrent.futures import Future
from functools import cache
from importlib.metadata import version
from threading import Thread, get_ident
from typing import Any

from urllib3 import BaseHTTPResponse as Response
from urllib3.exceptions import HTTPError

from aoc.base.calendar import SITE_HOST
from aoc.base.errors import Failure
from aoc.site.certificates import explain_tls_fault, tls_context
from aoc.site.contact import contact
from aoc.site.proxy import connection_pool, proxies_fit_for_aocd
from aoc.site.token import Token

__all__ = ["DEADLINE", "NoReply", "Response", "get", "post"]

DEADLINE = 12
"""Seconds for one whole request. The first one that fails ends the command's use of the site."""

with proxies_fit_for_aocd():
    import aocd


class NoReply(Failure):
    """The request may or may not have reached the site."""


class _Client(aocd.utils.HttpClient):
    def __init__(self) -> None:
        with proxies_fit_for_aocd():
            super().__init__()
        self.pool_manager = connection_pool(
            retries=False, timeout=DEADLINE + 1, ssl_context=tls_context()
        )

    def _limiter(self) -> None:
        """Keep aocd's short pauses, but not its warning, which is for people who poll."""
        thread = get_ident()

        def is_anothers(record: Any) -> bool:
            return bool(record.thread != thread)

        aocd.utils.log.addFilter(is_anothers)
        try:
            super()._limiter()  # type: ignore[no-untyped-call]
        finally:
            aocd.utils.log.removeFilter(is_anothers)


@cache
def _client() -> _Client:
    client = _Client()
    tool = f"aoc-workbench/{version('aoc-workbench')}"
    library = f"aocd/{version('advent-of-code-data')}"
    sender = f" (contact: {address})" if (address := contact()) else ""
    client.pool_manager.headers = {"User-Agent": f"{tool} {library}{sender}"}
    return client


def get(path: str, token: Token) -> Response:
    """Send one GET, and follow no redirect."""
    client = _client()
    return _in_time(lambda: client.get(f"https://{SITE_HOST}{path}", token.secret, redirect=False))


def post(path: str, token: Token, fields: Mapping[str, str]) -> Response:
    """Send one POST, which is never repeated."""
    client = _client()
    return _in_time(lambda: client.post(f"https://{SITE_HOST}{path}", token.secret, fields))


def _in_time(send: Callable[[], Response]) -> Response:
    """A socket's timeout restarts with each byte, so only a thread can bound the whole request."""
    outcome: Future[Response] = Future()

    def work() -> None:
        try:
            outcome.set_result(send())
        except Exception as error:
            outcome.set_exception(error)

    Thread(target=work, daemon=True).start()
    try:
        return outcome.result(DEADLINE)
    except TimeoutError:
        raise NoReply(f"The site did not answer within {DEADLINE} seconds.") from None
    except (HTTPError, OSError) as error:
        cause = explain_tls_fault(error) or f"({type(error).__name__})."
        raise NoReply(f"The connection to the site failed {cause}") from None
