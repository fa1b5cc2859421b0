"""Every reach past aocd's public interface. Nothing else may touch aocd's internals.

aocd trusts each reply, waits for ever, retries POSTs, logs the token and writes files in place.
Importing this module changes the last four, and `guarded` shows us each reply before aocd.
"""

import logging
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, Any

import aocd
from urllib3 import BaseHTTPResponse as Reply
from urllib3.exceptions import HTTPError

from aoc.base.errors import Failure
from aoc.base.files import write_whole

__all__ = ["NoReply", "Reply", "get", "guarded", "request_page"]

DEADLINE = 12
"""Seconds for one whole request. The first one that fails ends the command's use of the site."""

if TYPE_CHECKING:
    _ConcretePath = Path
else:
    _ConcretePath = type(Path())  # Python 3.11 cannot subclass Path itself.


class _CachePath(_ConcretePath):
    """aocd derives its paths from two folders, so this class carries over to all its files."""

    def write_text(self, data: str, *_: Any, **__: Any) -> int:
        write_whole(self, data, private=True)
        return len(data)


_http = aocd.utils.http
_http.pool_manager.connection_pool_kw.update(retries=False, timeout=DEADLINE + 1)
_send_get, _send_post = _http.get, _http.post
vars(aocd.models).update(
    AOCD_DATA_DIR=_CachePath(aocd.models.AOCD_DATA_DIR),
    AOCD_CONFIG_DIR=_CachePath(aocd.models.AOCD_CONFIG_DIR),
    atomic_write_file=_CachePath.write_text,
)
logging.getLogger("aocd").addHandler(logging.NullHandler())
logging.getLogger("aocd").propagate = False


class NoReply(Failure):
    """The request may or may not have reached the site."""


class _Unasked(Exception):
    """aocd went on to a request of its own."""


@contextmanager
def guarded(
    screen: Callable[[Reply], object], replay: Mapping[str, Reply] | None = None
) -> Iterator[None]:
    """Show each reply to `screen` first, which raises to keep aocd from acting on it.

    With `replay`, aocd's GETs are answered from it, and any other GET quietly ends the block.
    """

    def screened(reply: Reply) -> Reply:
        screen(reply)
        return reply

    def guarded_get(url: str, token: str, redirect: bool = False) -> Reply:
        if replay is None:
            return screened(get(url, token))
        if url not in replay:
            raise _Unasked
        return replay[url]

    def guarded_post(url: str, token: str, fields: Mapping[str, str]) -> Reply:
        return screened(_in_time(lambda: _send_post(url, token, fields)))

    vars(_http).update(get=guarded_get, post=guarded_post)
    try:
        yield
    except _Unasked:
        pass
    except (aocd.AocdError, AttributeError, LookupError, ValueError) as error:
        kind = type(error).__name__  # Not its text, which may quote the token.
        raise Failure(f"The site sent a page that aocd cannot read ({kind}).") from None
    finally:
        vars(_http).update(get=_send_get, post=_send_post)


def get(url: str, token: str) -> Reply:
    """One GET through aocd's client, which names itself to the site and limits its rate."""
    return _in_time(lambda: _send_get(url, token, redirect=False))


def request_page(puzzle: aocd.models.Puzzle, screen: Callable[[Reply], object]) -> Reply:
    """Fetch the puzzle's page once, and let aocd cache it and the answers that it shows."""
    reply = get(puzzle.url, puzzle.user.token)
    screen(reply)
    with guarded(screen, replay={puzzle.url: reply}):
        puzzle._request_puzzle_page()  # type: ignore[no-untyped-call]
    return reply


def _in_time(send: Callable[[], Reply]) -> Reply:
    """A socket's timeout restarts with each byte, so only a thread can bound the whole request."""
    outcome: Future[Reply] = Future()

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
        raise NoReply(f"The connection to the site failed ({type(error).__name__}).") from None
