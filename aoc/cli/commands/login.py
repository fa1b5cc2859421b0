"""The command `aoc login`."""

import os
import sys
from io import BytesIO
from threading import Timer
from typing import Annotated

import typer

from aoc.base.errors import WrongCall
from aoc.base.files import SIZE_LIMIT, read_stream
from aoc.cli.login import ask_for_contact, log_in
from aoc.cli.output import notice
from aoc.cli.prompts import ask_secret
from aoc.site.token import Token

EXAMPLE = "aoc login"
# Extra arguments are refused here, since typer's error would quote a token.
CONTEXT_SETTINGS = {"allow_extra_args": True, "ignore_unknown_options": True}


def command(
    invocation: typer.Context,
    account: Annotated[
        str | None, typer.Option(metavar="NAME", help="Store it as another account, by this name.")
    ] = None,
) -> None:
    """Check your session token, and store it where aocd looks.

    The token is the `session` cookie of adventofcode.com, found in your browser's developer tools.
    Paste it at the hidden prompt, or pipe it in.
    """
    if invocation.args:
        raise WrongCall("Paste the token at the prompt. As an argument, your shell would save it.")
    if sys.stdin.isatty():
        pasted = ask_secret("Session cookie (hidden)")
        token = Token.parse(pasted, "the prompt", account)
    else:
        token = Token.parse(_piped_line(), "stdin", account)
    log_in(token)
    ask_for_contact(account)


def _piped_line() -> str:
    """Read the token from a piped stdin, stopping once a whole line has arrived.

    An editor's console is a pipe that stays open, so a prompt is shown if nothing comes at once.
    """
    prompt = Timer(0.5, notice, ["Paste the session cookie, and press Enter:"])
    prompt.start()
    try:
        raw = b""
        while len(raw) <= SIZE_LIMIT and b"\n" not in raw.lstrip():
            if not (chunk := os.read(sys.stdin.fileno(), 1 << 20)):
                break
            raw += chunk
    finally:
        prompt.cancel()
    return read_stream(BytesIO(raw), "stdin")
