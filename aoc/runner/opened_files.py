"""Noting in the call's journal which of the user's files a day reads, and which it writes.

Python's ways to open a file are wrapped. An audit hook would see more, but it is also called for
each `id()`, which makes `copy.deepcopy` twice as slow.
"""

import _io
import builtins
import io
import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import wraps
from importlib.machinery import SourceFileLoader
from pathlib import Path
from stat import S_ISREG
from threading import local
from types import CodeType
from typing import Any

from aoc.base.files import file_version
from aoc.runner.clock import stopwatch
from aoc.runner.dependencies import OUTDATED
from aoc.runner.folder import CallFolder
from aoc.runner.load import is_users, load_code

_SYSTEM_FOLDERS = "/dev/", "/proc/", "/sys/"
_thread = local()
_recorders: list["_Recorder"] = []
"""It is empty until the process belongs to a call."""


@contextmanager
def unwatched() -> Iterator[None]:
    """Mark what this thread opens as our own work, and not the day's."""
    before, _thread.is_ours = is_unwatched(), True
    try:
        yield
    finally:
        _thread.is_ours = before


def is_unwatched() -> bool:
    """Whether this thread is within `unwatched`."""
    return getattr(_thread, "is_ours", False)


def wrap_file_functions() -> None:
    """Do this before any package is imported, since some keep their own reference to `open`."""
    noting_open = _wrapped(io.open, _on_open)
    for module in builtins, io, _io:
        vars(module)["open"] = noting_open
    vars(os)["open"] = _wrapped(os.open, _on_os_open)
    for name in "remove", "rename", "replace", "unlink":
        vars(os)[name] = _wrapped(vars(os)[name], _on_change)
    cached_code = SourceFileLoader.get_code

    def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
        """A helper that is loaded by its path must be read from its source, as any other is."""
        if type(loader) is SourceFileLoader and is_users(loader.path):
            return load_code(Path(loader.path))
        return cached_code(loader, name)

    SourceFileLoader.get_code = get_code  # type: ignore[assignment]


def record_files(call: CallFolder) -> None:
    """From now on, note for that call what this process opens."""
    _recorders[:] = [_Recorder(call)]
    sys.meta_path.append(_MissingModules())


def _wrapped(function: Callable[..., Any], before: Callable[..., None]) -> Callable[..., Any]:
    @wraps(function)
    def wrapper(*arguments: Any, **options: Any) -> Any:
        try:  # noqa: SIM105  `suppress` would add to the time of every call.
            before(*arguments, **options)
        except (OSError, TypeError, ValueError):  # If the call is at fault, it will say so itself.
            pass
        return function(*arguments, **options)

    return wrapper


def _on_open(file: Any, mode: str = "r", *_: object, **__: object) -> None:
    _note(file, is_write="r" not in mode or "+" in mode)


def _on_os_open(path: Any, flags: int, mode: int = 0, *, dir_fd: int | None = None) -> None:
    if dir_fd is None:
        _note(path, is_write=bool(flags & (os.O_WRONLY | os.O_RDWR)))


def _on_change(*paths: Any, **folders: object) -> None:
    if not any(folders.values()):
        for path in paths:
            _note(path, is_write=True)


def _note(file: Any, *, is_write: bool) -> None:
    if _recorders and not isinstance(file, int) and not is_unwatched():
        _recorders[0].note(os.path.abspath(os.fsdecode(file)), is_write)  # noqa: PTH100


class _Recorder:
    def __init__(self, call: CallFolder) -> None:
        self._call = call
        self._seen: set[tuple[str, bool]] = set()

    def note(self, name: str, is_write: bool) -> None:
        if (name, is_write) in self._seen:
            return
        self._seen.add((name, is_write))
        if not is_users(name):
            return
        with stopwatch.running(False), unwatched():
            real = self._call.as_users(name)
            if real.startswith((*_SYSTEM_FOLDERS, str(self._call.path))):
                return
            if not is_write:
                self._note_read(Path(real), is_copy=real != name)
            elif real == name:  # What a script writes in its copy changes nothing of the user's.
                self._call.note("wrote", real)

    def _note_read(self, path: Path, *, is_copy: bool) -> None:
        is_newer_than_call = False
        with suppress(OSError):
            status = path.stat()
            if not S_ISREG(status.st_mode):
                return
            is_newer_than_call = self._call.started_at < status.st_mtime_ns <= time.time_ns()
        if not is_newer_than_call:
            self._call.note("opened", str(path), file_version(path))
        elif is_copy:  # The script's copy may be from before that save.
            self._call.note("opened", str(path), OUTDATED)
        # Any other new file is the work of a program that the day has started, such as a solver.


class _MissingModules:
    """The last finder. A module that no other has found may be a helper that is yet to be saved."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> None:
        stem = name.rpartition(".")[2]
        for folder in sys.path if path is None else path:
            for candidate in stem, f"{stem}.py":
                with suppress(OSError, TypeError, ValueError):
                    _note(Path(folder, candidate), is_write=False)
