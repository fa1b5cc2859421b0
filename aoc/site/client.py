"""HTTP requests to the site, through a private instance of aocd's client.

Only this module uses aocd's private names. aocd's client has no timeout, repeats a dropped POST,
and names aocd's author as the sender, so the private instance has its own connection pool.
"""

import os
import ssl
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from functools import cache
from importlib.metadata import version
from threading import Thread, get_ident
from typing import Any

import truststore
from urllib3 import BaseHTTPResponse as Response
from urllib3.exceptions import HTTPError

from aoc import system
from aoc.base.calendar import SITE_HOST
from aoc.base.errors import Failure
from aoc.site.contact import contact
from aoc.site.proxy import connection_pool, normalised_proxies
from aoc.site.token import Token

__all__ = ["DEADLINE", "NoReply", "Response", "checked_text", "get", "post"]

DEADLINE = 12
"""Seconds for one whole request. The first one that fails ends the command's use of the site."""
_CERT_FILE = "SSL_CERT_FILE"

with normalised_proxies():
    import aocd


class NoReply(Failure):
    """The request may or may not have reached the site."""


class _Client(aocd.utils.HttpClient):
    def __init__(self) -> None:
        with normalised_proxies():
            super().__init__()
        self.pool_manager = connection_pool(
            retries=False, timeout=DEADLINE + 1, ssl_context=_tls_context()
        )

    def _limiter(self) -> None:
        """Apply aocd's rate limit without its warning, which is meant for people who poll."""
        thread = get_ident()

        def is_from_other_thread(record: Any) -> bool:
            return bool(record.thread != thread)

        aocd.utils.log.addFilter(is_from_other_thread)
        try:
            super()._limiter()  # type: ignore[no-untyped-call]
        finally:
            aocd.utils.log.removeFilter(is_from_other_thread)


@cache
def _client() -> _Client:
    client = _Client()
    tool = f"aoc-workbench/{version('aoc-workbench')}"
    library = f"aocd/{version('advent-of-code-data')}"
    sender = f" (contact: {address})" if (address := contact()) else ""
    client.pool_manager.headers = {"User-Agent": f"{tool} {library}{sender}"}
    return client


def get(path: str, token: Token) -> Response:
    """Send one GET request, without following redirects."""
    client = _client()
    return _with_deadline(
        lambda: client.get(f"https://{SITE_HOST}{path}", token.secret, redirect=False)
    )


def post(path: str, token: Token, fields: Mapping[str, str]) -> Response:
    """Send one POST request, without retrying."""
    client = _client()
    return _with_deadline(lambda: client.post(f"https://{SITE_HOST}{path}", token.secret, fields))


def _with_deadline(send: Callable[[], Response]) -> Response:
    """Send a request, and raise NoReply if it fails or takes longer than `DEADLINE`.

    A socket's timeout restarts with each byte, so only a thread can limit the whole request.
    """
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
        cause = _explain_tls_error(error) or f"({type(error).__name__})."
        raise NoReply(f"The connection to the site failed {cause}") from None


def checked_text(reply: Response, token: Token) -> str:
    """Return a reply's body, or raise Failure for an HTTP error or a logged-out page."""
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


def _tls_context() -> ssl.SSLContext:
    """Return a TLS context that trusts SSL_CERT_FILE if it is set, or else the system's roots.

    python.org's build for macOS has no roots of its own, and Windows downloads many of its roots
    only when its own verifier needs one.
    """
    if not (file := os.environ.get(_CERT_FILE)):
        if system.is_wine():  # Wine's verifier accepts any issuer, which would expose the token.
            return ssl.create_default_context()
        return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        return ssl.create_default_context(cafile=file)
    except OSError as error:
        reason = "holds no certificate" if isinstance(error, ssl.SSLError) else "cannot be read"
        raise Failure(f"{_CERT_FILE} names {file}, which {reason}. Fix or unset it.") from None


def _explain_tls_error(error: BaseException) -> str | None:
    """Return a "because" clause if urllib3's error wraps a refused certificate, or else None."""
    refusal = next((e for e in error.args if isinstance(e, ssl.SSLCertVerificationError)), None)
    if refusal is None:
        return None
    store = f"the file in {_CERT_FILE}" if os.environ.get(_CERT_FILE) else "this system"
    return (
        f"because {store} does not trust its certificate "
        f"({getattr(refusal, 'verify_message', refusal)}). Check this computer's clock. If a proxy "
        f"inspects your traffic, set {_CERT_FILE} to a file with that proxy's certificate."
    )
