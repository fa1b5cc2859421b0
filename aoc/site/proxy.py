"""Support for the usual proxy environment variables."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import unquote
from urllib.request import getproxies, proxy_bypass

import urllib3

from aoc.base.calendar import SITE_HOST
from aoc.base.errors import Failure


def connection_pool(**options: object) -> urllib3.PoolManager:
    """Return a connection pool that uses the user's proxy, unless `no_proxy` exempts the site."""
    proxies = getproxies()
    # aocd sends the site's traffic through http_proxy too.
    address = proxies.get("https") or proxies.get("http") or proxies.get("all")
    if not address or proxy_bypass(SITE_HOST):
        return urllib3.PoolManager(**options)  # type: ignore[arg-type]
    if not (url := _parse_proxy(address)):
        # Not the address itself, which may hold a password.
        raise Failure("Your https_proxy, http_proxy or all_proxy is not an http or https address.")
    login = urllib3.make_headers(proxy_basic_auth=url.auth and unquote(url.auth))
    return urllib3.ProxyManager(url.url, proxy_headers=login, **options)  # type: ignore[arg-type]


@contextmanager
def normalised_proxies() -> Iterator[None]:
    """Temporarily rewrite two proxy variables as full URLs, since aocd raises at a bare host."""
    saved = {name: os.environ[name] for name in ("http_proxy", "https_proxy") if name in os.environ}
    for name, address in saved.items():
        os.environ[name] = str(_parse_proxy(address) or "")
    try:
        yield
    finally:
        os.environ.update(saved)


def _parse_proxy(address: str) -> urllib3.util.Url | None:
    try:
        url = urllib3.util.parse_url(address if "://" in address else f"http://{address}")
    except ValueError:
        return None
    return url if url.host and url.scheme in ("http", "https") else None
