"""Putting a step of ours before one of Python's own functions."""

from collections.abc import Callable
from functools import wraps
from typing import Any


def call_before(owner: object, name: str, hook: Callable[..., None]) -> None:
    """From now on, each call of the owner's function first calls the hook with its arguments."""
    function = getattr(owner, name)

    @wraps(function)
    def wrapper(*arguments: Any, **options: Any) -> Any:
        hook(*arguments, **options)
        return function(*arguments, **options)

    setattr(owner, name, wrapper)
