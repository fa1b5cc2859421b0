"""Matching a case's parameters to those that a day's functions declare."""

from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from inspect import Parameter, signature
from typing import Any

from aoc.base.errors import Failure, WrongCall
from aoc.runner.params import CommandLineText, literal


def check_declared(parts: Sequence[Callable[..., Any]], params: Mapping[str, Any]) -> None:
    """Refuse a parameter from the command line that no part declares, as it is most likely a typo.

    An example's parameters are not checked: they may be for a part 2 that is not written yet.
    """
    for name, value in params.items():
        is_from_command_line = isinstance(value, CommandLineText)
        if is_from_command_line and parts and not any(_accepts(part, name) for part in parts):
            raise WrongCall(f"Neither part has a parameter {name!r}.")


def arguments_for(function: Callable[..., Any], params: Mapping[str, Any]) -> dict[str, Any]:
    """Return keyword arguments for the parameters that the function accepts."""
    declared = _declared(function)
    for name, parameter in declared.items():
        if parameter.default is Parameter.empty and name not in params:
            hint = "Give it a default: its value for the real input."
            raise Failure(f"{function.__name__} has no value for {name}. {hint}")
    return {
        name: _convert_argument(value, name, declared.get(name))
        for name, value in params.items()
        if _accepts(function, name)
    }


def _declared(function: Callable[..., Any]) -> dict[str, Parameter]:
    after_data = list(signature(function).parameters.values())[1:]
    return {p.name: p for p in after_data if p.kind in (p.KEYWORD_ONLY, p.POSITIONAL_OR_KEYWORD)}


def _accepts(function: Callable[..., Any], name: str) -> bool:
    kinds = (parameter.kind for parameter in signature(function).parameters.values())
    return name in _declared(function) or Parameter.VAR_KEYWORD in kinds


def _convert_argument(raw: object, name: str, parameter: Parameter | None) -> object:
    """Parse command-line text to suit the parameter's default. Copy any other value."""
    if not isinstance(raw, CommandLineText):
        return deepcopy(raw)  # A part may change a list that it is given.
    default = parameter.default if parameter else None
    if isinstance(default, str):
        return str(raw)
    value = literal(raw)
    if isinstance(default, int) and not isinstance(value, int):
        raise WrongCall(f"{name} takes a value like {default}, not {raw!r}.")
    return value
