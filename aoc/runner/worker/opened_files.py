"""Noting in the call's journal which of the user's files a day reads, and which it writes.

Python's ways to open a file are wrapped. An audit hook would see more, but it is also called for
each `id()`, which makes `copy.deepcopy` twice as slow.
"""

import builtins
import io
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import wraps
from importlib.machinery import SourceFileLoader
from inspect import currentframe
from pathlib import Path
from stat import S_ISREG
from threading import local
from types import CodeType
from typing import Any, Literal

from aoc.base.files import file_version
from aoc.runner.analysis.ownership import is_users
from aoc.runner.call_folder import CallFolder
from aoc.runner.journal import OUTDATED, FileRead, FileWritten, ProgramStarted
from aoc.runner.worker.clock import stopwatch
from aoc.runner.worker.hooks import call_before, replace_function
from aoc.runner.worker.load import load_code

SYSTEM_FOLDERS = "/dev/", "/proc/", "/sys/", "\\\\.\\"
"""Where devices are. The last is for Windows."""
_EXISTENCE_TESTS = (os.path, "exists"), (os.path, "isfile"), (Path, "exists"), (Path, "is_file")
_Use = Literal["read", "write", "may write"]
_thread = local()
_recorders: list["_Recorder"] = []
"""Empty until the process belongs to a call."""


@contextmanager
def unwatched() -> Iterator[None]:
    """Mark what this thread opens as our own work, and not the day's."""
    before = is_unwatched()
    _thread.is_unwatched = True
    try:
        yield
    finally:
        _thread.is_unwatched = before


def is_unwatched() -> bool:
    """Whether this thread is within `unwatched`."""
    return getattr(_thread, "is_unwatched", False)


def wrap_file_functions() -> None:
    """Do this before any package is imported, since some keep their own reference to `open`."""
    call_before(io, "open", _on_open)
    vars(builtins)["open"] = io.open
    call_before(io, "open_code", _on_open)
    call_before(SourceFileLoader, "get_data", _on_get_data)
    call_before(os, "open", _on_os_open)
    for name in "remove", "rename", "replace", "unlink":
        call_before(os, name, _on_change)
    call_before(os, "system", _on_program)
    call_before(subprocess.Popen, "__init__", _on_program)
    for owner, name in _EXISTENCE_TESTS:
        replace_function(owner, name, _noting_absence(getattr(owner, name)))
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


def _noting_absence(test: Callable[..., bool]) -> Callable[..., bool]:
    @wraps(test)
    def wrapper(path: Any, **options: Any) -> bool:
        is_there = test(path, **options)
        # An installed package asks after files of its own, which have no bearing on an answer.
        if not is_there and _is_asked_by_user():
            with suppress(OSError, TypeError, ValueError):
                _note(path, "may write")  # A day often asks that before it makes a cache.
        return is_there

    return wrapper


def _is_asked_by_user() -> bool:
    """Whether the user's code is the caller, past our wrappers. A script's tests have two."""
    frame = currentframe()
    while frame and frame.f_globals.get("__name__") in (__name__, call_before.__module__):
        frame = frame.f_back
    return frame is not None and is_users(frame.f_code.co_filename)


def _on_get_data(_: SourceFileLoader, path: str) -> None:
    _note(path, "read")


def _on_open(file: Any, mode: str = "r", *_: object, **__: object) -> None:
    if "r" not in mode:
        _note(file, "write")
    else:
        _note(file, "may write" if "+" in mode else "read")


def _on_os_open(path: Any, flags: int, mode: int = 0, *, dir_fd: int | None = None) -> None:
    if dir_fd is None:
        _note(path, "write" if flags & (os.O_WRONLY | os.O_RDWR) else "read")


def _on_change(*paths: Any, **folders: object) -> None:
    if not any(folders.values()):
        for path in paths:
            _note(path, "write")


def _on_program(*_: object, **__: object) -> None:
    with unwatched():
        for recorder in _recorders:
            recorder.note_program()


def _note(file: Any, use: _Use) -> None:
    if _recorders and not isinstance(file, int) and not is_unwatched():
        _recorders[0].note(os.path.abspath(os.fsdecode(file)), use)  # noqa: PTH100


class _Recorder:
    def __init__(self, call: CallFolder) -> None:
        self._call = call
        self._seen: set[tuple[str, _Use]] = set()
        self._has_started_program = False

    def note(self, name: str, use: _Use) -> None:
        if (name, use) in self._seen:
            return
        self._seen.add((name, use))
        if not is_users(name):
            return
        with stopwatch.running(False), unwatched():
            real = self._call.as_users(name)
            if real.startswith((*SYSTEM_FOLDERS, str(self._call.path))):
                return
            if real == name:
                self._note_own(Path(real), use)
            elif use != "write":  # What a script writes in its copy changes nothing of the user's.
                self._note_copied(Path(real))

    def note_program(self) -> None:
        if not self._has_started_program:
            self._has_started_program = True
            self._call.journal.add(ProgramStarted())

    def _note_own(self, path: Path, use: _Use) -> None:
        if use == "write":
            self._call.journal.add(FileWritten(str(path), is_certain=True))
            return
        if _is_special(path):
            return
        is_new = self._is_newer_than_call(path)
        if use == "may write" or (is_new and self._has_started_program):
            self._call.journal.add(FileWritten(str(path), is_certain=False))
        is_new_data = is_new and path.suffix != ".py"
        self._call.journal.add(FileRead(str(path), file_version(path), is_new_data))
        if is_new_data and (str(path), "write") not in self._seen:
            self._seen.discard((str(path), use))  # The day's last read of it is the one to check.

    def _note_copied(self, path: Path) -> None:
        if not _is_special(path):
            is_stale = self._is_newer_than_call(path)  # The copy may be from before that save.
            version = OUTDATED if is_stale else file_version(path)
            self._call.journal.add(FileRead(str(path), version))

    def _is_newer_than_call(self, path: Path) -> bool:
        with suppress(OSError):
            return self._call.started_at < path.stat().st_mtime_ns <= time.time_ns()
        return False


def _is_special(path: Path) -> bool:
    """Whether it is a folder, a pipe or a device, none of which has versions."""
    with suppress(OSError):
        return not S_ISREG(path.stat().st_mode)
    return False


class _MissingModules:
    """The last finder. A module that no other has found may be a helper that is yet to be saved."""

    def __init__(self) -> None:
        self._seen: set[str] = set()

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> None:
        if name in self._seen:
            return
        self._seen.add(name)
        stem = name.rpartition(".")[2]
        folders = sys.path if path is None else path
        for folder in folders:
            for candidate in stem, f"{stem}.py":
                with suppress(OSError, TypeError, ValueError):
                    _note(Path(folder, candidate), "read")
