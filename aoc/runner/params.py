"""Keyword parameters: what differs between an example and the real input."""

import ast
from collections.abc import Iterable
from typing import Any

from aoc.base.errors import WrongCall


class CommandLineText(str):
    """A parameter's value as typed. Its type is chosen later, from the parameter's default."""


def parse_params(pairs: Iterable[str]) -> dict[str, Any]:
    """Parse NAME=VALUE arguments into a dict, leaving each value as text."""
    params = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not (name and equals):
            raise WrongCall(f"--param takes NAME=VALUE, not {pair!r}.")
        params[name] = CommandLineText(value)
    return params


def literal(text: str) -> object:
    """Parse text as a Python literal. Return the text itself if it is not one."""
    try:
        return ast.literal_eval({"true": "True", "false": "False"}.get(text, str(text)))
    except (ValueError, SyntaxError):
        return str(text)
