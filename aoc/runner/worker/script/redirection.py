"""Leading a path into the scratch copy where a script has got hold of the real one.

Such a path may come from a variable, or from the `__file__` of a helper that is kept elsewhere.
Every change goes to the copy, and so does every later look at what was changed.
"""

import builtins
import io
import os
import shutil
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

from aoc.runner.analysis.ownership import is_users
from aoc.runner.call_folder import CallFolder
from aoc.runner.worker.hooks import replace_function
from aoc.runner.worker.opened_files import SYSTEM_FOLDERS, is_unwatched, unwatched

_IsChange = Callable[..., object]
"""Takes the arguments of a call after its path."""


def _opens_to_write(mode: str = "r", *_: object, **__: object) -> bool:
    return "r" not in mode or "+" in mode


def _has_writing_flags(flags: int = 0, *_: object, **__: object) -> int:
    return flags & (os.O_WRONLY | os.O_RDWR)


def _always(*_: object, **__: object) -> bool:
    return True


def _never(*_: object, **__: object) -> bool:
    return False


_FUNCTIONS: list[tuple[object, str, int, _IsChange]] = [
    (io, "open", 1, _opens_to_write),
    (os, "open", 1, _has_writing_flags),
    (os, "access chdir listdir lstat scandir stat", 1, _never),
    (os.path, "exists isdir isfile lexists", 1, _never),
    (os, "chmod mkdir remove rmdir truncate unlink utime", 1, _always),
    (os, "link rename replace", 2, _always),
    (shutil, "rmtree", 1, _always),
]
"""Each owner with its functions, how many paths those start with, and whether they change those."""


def redirect_paths(call: CallFolder) -> None:
    """Wrap Python's functions on files, for this process."""
    for owner, names, count, is_change in _FUNCTIONS:
        for name in names.split():
            replace_function(owner, name, _redirected(call, getattr(owner, name), count, is_change))
    vars(builtins)["open"] = io.open


def _redirected(
    call: CallFolder, function: Callable[..., Any], count: int, is_change: _IsChange
) -> Callable[..., Any]:
    @wraps(function)
    def wrapper(*arguments: Any, **options: Any) -> Any:
        starts_from_descriptor = any(options[name] for name in options if name.endswith("dir_fd"))
        if is_unwatched() or starts_from_descriptor:
            return function(*arguments, **options)
        rest = arguments[count:]
        changes = bool(is_change(*rest, **options))
        paths = [_in_copy(call, path, changes) for path in arguments[:count]]
        return function(*paths, *rest, **options)

    return wrapper


def _in_copy(call: CallFolder, given: Any, is_change: bool) -> Any:
    if not isinstance(given, str | bytes | os.PathLike) or not os.fspath(given):
        return given
    name = os.path.abspath(os.fsdecode(given))  # noqa: PTH100
    if name.startswith((str(call.copy.top.parent), str(call.path), *SYSTEM_FOLDERS)):
        return given
    with unwatched():
        path = call.copy.path_of(Path(name))
        if not (is_users(name) and (is_change or call.copy.has_say(path))):
            return given
    return os.fsencode(path) if isinstance(given, bytes) else str(path)
