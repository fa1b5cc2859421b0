import os
import sys

import typer

from aoc.base.errors import WrongCall
from aoc.base.files import read_stream
from aoc.cli.output import notice, say
from aoc.site.token import VARIABLE, Token, hide_token_files, store_token

EXAMPLE = "aoc login"
# Left to typer, a token given as an argument would be quoted in the error.
CONTEXT_SETTINGS = {"allow_extra_args": True, "ignore_unknown_options": True}


def command(context: typer.Context) -> None:
    """Check your session token with the site, and store it where aocd looks.

    The token is the `session` cookie of adventofcode.com, found in your browser's developer tools.
    Paste it at the hidden prompt, or pipe it in.
    """
    from aoc.site.account import Account

    if context.args:
        raise WrongCall("login takes no arguments, which a shell would keep in its history.")
    if sys.stdin.isatty():
        pasted = typer.prompt("Session cookie (hidden)", hide_input=True, err=True)
        token = Token.parse(pasted, "the prompt")
    else:
        token = Token.parse(read_stream(sys.stdin.buffer, "stdin"), "stdin")
    hide_token_files()
    name = Account(token).verify()
    say(f"Logged in as {name}. The token is stored in {store_token(token)}.")
    if os.environ.get(VARIABLE):
        notice(f"{VARIABLE} is set, and overrides the stored token until you unset it.")
