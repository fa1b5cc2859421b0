"""Keeping a day from the site, where its own request could submit an example's answer."""

import os
import socket
import subprocess
from functools import cache

from aoc.base.calendar import SITE_HOST
from aoc.base.errors import Failure
from aoc.base.solving import is_in_a_day
from aoc.runner.worker.hooks import call_before

_LONGEST_REQUEST_LINE = 200


@cache
def wrap_network_functions() -> None:
    """Refuse each lookup, connection, request to a proxy and command line that names the site."""
    call_before(socket, "getaddrinfo", _refuse_the_site)
    call_before(socket.socket, "connect", _refuse_the_site)
    call_before(socket.socket, "send", _before_send)
    call_before(socket.socket, "sendall", _before_send)
    call_before(subprocess.Popen, "__init__", _before_program)
    call_before(os, "system", _refuse_the_site)


def _before_send(_: socket.socket, data: bytes, *__: object) -> None:
    _refuse_the_site(bytes(data[:_LONGEST_REQUEST_LINE]))


def _before_program(_: object, args: object, *__: object, **___: object) -> None:
    _refuse_the_site(args)


def _refuse_the_site(*arguments: object, **options: object) -> None:
    if is_in_a_day() and SITE_HOST in f"{arguments} {options}":
        raise Failure(
            "A day that aoc runs cannot reach the site. Return or print its answers, "
            "and let aoc fetch and submit."
        )
