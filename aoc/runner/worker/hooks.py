"""Putting a step of ours before one of Python's own functions."""

import os
from collections.abc import Callable
from functools import wraps
from types import ModuleType
from typing import Any

_ABILITIES = (
    os.supports_dir_fd,
    os.supports_effective_ids,
    os.supports_fd,
    os.supports_follow_symlinks,
)
"""The sets in which `shutil` and others look a function up, to see which options it takes."""


def call_before(owner: object, name: str, hook: Callable[..., None]) -> None:
    """From now on, each call of the owner's function first calls the hook with its arguments."""
    function = getattr(owner, name)

    @wraps(function)
    def wrapper(*arguments: Any, **options: Any) -> Any:
        try:  # noqa: SIM105  `suppress` would add to the time of every call.
            hook(*arguments, **options)
        except (OSError, TypeError, ValueError):  # If the call is at fault, it will say so itself.
            pass
        return function(*arguments, **options)

    replace_function(owner, name, wrapper)


def replace_function(owner: object, name: str, wrapper: Callable[..., Any]) -> None:
    """Put the wrapper in the function's place, so that it passes for the function."""
    for functions in _ABILITIES:
        if getattr(owner, name) in functions:
            functions.add(wrapper)
    if isinstance(owner, ModuleType):  # Pickle, and so a Pool, finds a function by these.
        wrapper.__module__ = owner.__name__
        wrapper.__qualname__ = name
    setattr(owner, name, wrapper)
