"""Keyword parameters: what differs between an example and the real input."""

import ast
from collections.abc import Iterable
from typing import Any

from aoc.base.errors import WrongCall


class CommandLineText(str):
    """A value from the command line. The parameter that it is for decides what it means."""


def parse_params(pairs: Iterable[str]) -> dict[str, Any]:
    """The value of each NAME=VALUE, still as text."""
    params = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not (name and equals):
            raise WrongCall(f"--param takes NAME=VALUE, not {pair!r}.")
        params[name] = CommandLineText(value)
    return params


def literal(text: str) -> object:
    """The value of a Python literal, or else the text itself."""
    try:
        return ast.literal_eval({"true": "True", "false": "False"}.get(text, str(text)))
    except (ValueError, SyntaxError):
        return str(text)
