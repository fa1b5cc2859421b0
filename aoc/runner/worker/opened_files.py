"""Noting in the call's journal which of the user's files a day reads, and which it may write.

Python's ways to open a file are wrapped. An audit hook would see more, but it is also called for
each `id()`, which makes `copy.deepcopy` twice as slow.
"""

import builtins
import io
import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType
from typing import Any

from aoc.base.files import file_version
from aoc.runner.analysis.ownership import is_device, is_users
from aoc.runner.call_folder import CallFolder
from aoc.runner.journal import FileRead, FileWritten, ProgramStarted
from aoc.runner.worker.clock import stopwatch
from aoc.runner.worker.guard import WRITING_FLAGS, check_write
from aoc.runner.worker.hooks import call_before, is_unwatched, replace_function, unwatched
from aoc.runner.worker.load import load_code

_EXISTENCE_TESTS = (os.path, "exists"), (os.path, "isfile"), (Path, "exists"), (Path, "is_file")
_calls: list[CallFolder] = []
"""Empty until the process belongs to a call."""
_noted: set[tuple[str, bool]] = set()
_substitutes: list[Callable[[Any], Any]] = []


def wrap_file_functions() -> None:
    """Wrap the functions that touch files. Call this before a package can keep a reference."""
    call_before(io, "open", _on_open)
    noting_open = io.open

    def open_file(file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
        if _substitutes and _is_read_mode(mode):
            file = _substitutes[0](file)
        return noting_open(file, mode, *arguments, **options)

    replace_function(io, "open", open_file)
    vars(builtins)["open"] = io.open
    call_before(io, "open_code", _on_open)
    call_before(SourceFileLoader, "get_data", lambda _, path: _on_open(path))
    call_before(os, "open", _on_os_open)
    for name in "remove", "rename", "replace", "unlink":
        call_before(os, name, _on_change)
    call_before(os, "system", _on_program)
    call_before(subprocess.Popen, "__init__", lambda _, args, *__, **___: _on_program(args))
    for owner, name in _EXISTENCE_TESTS:
        call_before(owner, name, _on_existence_test)
    original_get_code = SourceFileLoader.get_code

    def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
        """Compile a user's module from source, even one that is loaded by its path."""
        if type(loader) is SourceFileLoader and is_users(loader.path):
            return load_code(Path(loader.path))
        return original_get_code(loader, name)

    SourceFileLoader.get_code = get_code  # type: ignore[assignment]


def record_files(call: CallFolder) -> None:
    """Start noting in the call's journal which files this process opens."""
    _calls[:] = [call]
    sys.meta_path.append(_MissingModules())


def substitute_reads(substitute: Callable[[Any], Any]) -> None:
    """Make `open` read `substitute(file)` in place of each file that it is asked to read."""
    _substitutes[:] = [substitute]


def _is_read_mode(mode: str) -> bool:
    return "r" in mode or {"a", "+"} <= set(mode)


def _on_open(file: Any, mode: str = "r", *_: object, **__: object) -> None:
    if _is_read_mode(mode):
        _note(file, is_write=False)
    if "r" not in mode or "+" in mode:
        _on_change(file)


def _on_os_open(path: Any, flags: int, mode: int = 0, *, dir_fd: int | None = None) -> None:
    if dir_fd is None:
        _on_open(path, "w" if flags & WRITING_FLAGS else "r")


def _on_change(*paths: Any, **options: Any) -> None:
    """Check and record a write to each path, unless a `dir_fd` hides where it leads."""
    if any(options[name] for name in options if name.endswith("dir_fd")):
        return
    for path in *paths, *options.values():
        check_write(path)
        _note(path, is_write=True)


def _on_existence_test(path: Any, **_: object) -> None:
    if _calls and not os.access(path, os.F_OK):
        _note(path, is_write=False)
        _note(path, is_write=True)  # A day often asks before it makes a cache or a database.


def _on_program(command: Any) -> None:
    words = command if isinstance(command, list | tuple) else [command]
    for call in _calls:
        call.journal.add(ProgramStarted(" ".join(map(os.fsdecode, words))))


def _note(file: Any, *, is_write: bool) -> None:
    """Record in the journal that the day reads or writes a file, if the file is the user's."""
    if not (_calls and isinstance(file, str | bytes | os.PathLike)) or is_unwatched():
        return
    name = os.path.abspath(os.fsdecode(file))  # noqa: PTH100
    if (name, is_write) in _noted:
        return
    _noted.add((name, is_write))
    [call] = _calls
    if not is_users(name) or is_device(name):
        return
    with stopwatch.running(False), unwatched():
        path = call.real_path(Path(name))
        if path.is_relative_to(call.path):
            return
        if is_write:
            call.journal.add(FileWritten(str(path)))
            return
        is_new = path.suffix != ".py" and _is_changed_during(Path(name), call)
        if is_new and call.job.copy:  # The day has made it, and the user's file plays no part.
            return
        call.journal.add(FileRead(str(path), file_version(path), is_new))
        if is_new and (name, True) not in _noted:
            _noted.discard((name, False))  # The day's last read of it is the one to check.


def _is_changed_during(path: Path, call: CallFolder) -> bool:
    with suppress(OSError):
        return call.started_at < path.stat().st_mtime_ns <= time.time_ns()
    return False


class _MissingModules:
    """The last finder, so it sees only missing modules. One may be a helper not yet saved."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> None:
        """Record the files that would hold a missing module, so that saving one is noticed."""
        stem = name.rpartition(".")[2]
        for folder in sys.path if path is None else path:
            for candidate in f"{stem}/__init__.py", f"{stem}.py":
                with suppress(OSError, TypeError, ValueError):
                    _note(Path(folder, candidate), is_write=False)
