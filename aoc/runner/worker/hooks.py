"""Wrapping Python's own functions, so that a hook runs before them."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import update_wrapper
from threading import local
from types import BuiltinFunctionType, ModuleType
from typing import Any

_SUPPORT_SETS = (
    os.supports_dir_fd,
    os.supports_effective_ids,
    os.supports_fd,
    os.supports_follow_symlinks,
)
"""The sets in which `shutil` and others look a function up, to see which options it takes."""
_thread = local()


@contextmanager
def unwatched() -> Iterator[None]:
    """Mark the files that this thread opens within the block as aoc's, and not the day's."""
    before = is_unwatched()
    _thread.is_unwatched = True
    try:
        yield
    finally:
        _thread.is_unwatched = before


def is_unwatched() -> bool:
    """Return whether this thread is within `unwatched`."""
    return getattr(_thread, "is_unwatched", False)


def call_before(owner: object, name: str, hook: Callable[..., None]) -> None:
    """Wrap `owner.name`, so that each call first calls the hook with the same arguments."""
    function = getattr(owner, name)

    def wrapper(*arguments: Any, **options: Any) -> Any:
        try:  # noqa: SIM105  `suppress` would add to the time of every call.
            hook(*arguments, **options)
        except (OSError, TypeError, ValueError):  # If the call is at fault, it will say so itself.
            pass
        return function(*arguments, **options)

    replace_function(owner, name, wrapper)


def replace_function(owner: object, name: str, wrapper: Callable[..., Any]) -> None:
    """Replace `owner.name` with a wrapper that introspection and pickle take for the original."""
    function = getattr(owner, name)
    if isinstance(function, BuiltinFunctionType | _Builtin):
        wrapper = _Builtin(wrapper)
    update_wrapper(wrapper, function)
    for functions in _SUPPORT_SETS:
        if function in functions:
            functions.add(wrapper)
    if isinstance(owner, ModuleType):  # Pickle, and so a Pool, finds a function by these.
        wrapper.__module__ = owner.__name__
        wrapper.__qualname__ = name
    setattr(owner, name, wrapper)


class _Builtin:
    """A callable that, like `open`, does not become a method when it is a class attribute."""

    __slots__ = "__dict__", "__weakref__", "_function"
    __qualname__: str

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    def __call__(self, /, *arguments: Any, **options: Any) -> Any:
        return self._function(*arguments, **options)

    def __reduce__(self) -> str:
        return self.__qualname__
