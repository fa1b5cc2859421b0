"""The guard, which keeps a call from changing the user's files, except on their own input.

An audit hook sees each attempt to write a file or to start a program. In the real folder, the first
one ends the call, and the parent starts it again in a temporary copy. In the copy, a write outside
it is refused.
"""

import os
import re
import sys
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from aoc import system
from aoc.base.errors import Failure
from aoc.base.files import short
from aoc.runner.analysis.ownership import is_device, is_users
from aoc.runner.call_folder import CallFolder
from aoc.runner.journal import Tripped
from aoc.runner.worker.hooks import call_before, is_unwatched

WORKER_VARIABLE = "AOC_WORKER"
"""Holds the worker's process ID, so that any process of the day can end the whole call."""
WRITING_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC

_PROGRAMS = {"os.exec", "os.posix_spawn", "os.spawn", "os.startfile", "os.system"}
_PROGRAMS |= {"subprocess.Popen"}
_CHANGE_FIRST = {"os.chflags", "os.chmod", "os.chown", "os.link", "os.mkdir", "os.remove"}
_CHANGE_FIRST |= {"os.rename", "os.rmdir", "os.setxattr", "os.truncate", "os.utime"}
_CHANGE_FIRST |= {"os.removexattr", "shutil.rmtree"}
_CHANGE_SECOND = {"os.link", "os.rename", "os.symlink", "_winapi.CopyFile2"}
"""These two sets have the events that change the path in their first or second argument."""
_EVENTS = {"builtins.id", "open", "sqlite3.connect", *_PROGRAMS, *_CHANGE_FIRST, *_CHANGE_SECOND}
_MOST_IDS = 50_000
"""Each call of `id` runs the hook. This many, as from `deepcopy`, cost about 15 ms."""

_guards: list["_Guard"] = []
"""Empty outside a guarded call, since Python cannot remove an audit hook."""


def start_guard(call: CallFolder) -> None:
    """Guard this process from now on, if the job asks for that."""
    if call.job.guard != "off":
        _guards[:] = [_Guard(call)]
    if call.job.guard in ("full", "timed"):
        _add_hook()


def stop_guard() -> None:
    """Let this process write again."""
    _guards.clear()


def check_write(file: object) -> None:
    """End the call, or raise, if the guard forbids a change to the path.

    A "light" guard has no audit hook, so it sees only the paths that are passed here.
    """
    if _guards and isinstance(file, str | bytes | os.PathLike) and not is_unwatched():
        _guards[0].check(os.fsdecode(file))


@cache
def wrap_databases() -> None:
    """Guard the `dbm` modules that are written in C, which raise no audit event."""

    def before_open(file: object, flags: str = "r", *_: object) -> None:
        if not flags.startswith("r"):
            check_write(file)

    for name in "dbm.gnu", "dbm.ndbm":
        with suppress(ImportError):
            call_before(import_module(name), "open", before_open)


@cache
def _add_hook() -> None:
    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if event in _EVENTS and _guards:
            _guards[0].on_event(event, arguments)

    wrap_databases()
    sys.addaudithook(hook)


def _changed_paths(event: str, arguments: tuple[Any, ...]) -> list[object]:
    """Return the paths that an audit event is about to change."""
    if event == "open":
        file, mode, flags = arguments
        # Where there is a mode, PyPy gives no true flags.
        writes = flags & WRITING_FLAGS if mode is None else set(mode) & set("wax+")
        return [file] if writes else []
    if event == "sqlite3.connect":
        name = os.fsdecode(arguments[0])
        if re.search(r"^$|:memory:|[?&]mode=(?:ro|memory)\b", name):  # Temporary or read-only.
            return []
        file_uri = re.match(r"file:(?://[^/]*)?(?:/(?=\w:))?([^?#]*)", name)
        return [unquote(file_uri[1]) if file_uri else name]
    if event == "os.mkdir" and Path(os.fsdecode(arguments[0])).is_dir():
        return []
    paths = [arguments[0]] if event in _CHANGE_FIRST else []
    return [*paths, arguments[1]] if event in _CHANGE_SECOND else paths


class _Guard:
    def __init__(self, call: CallFolder) -> None:
        self._call = call
        self._job = call.job
        self._server_folder = call.path.resolve().parent
        """This has the copy and the call's temporary folder."""
        self._id_calls = 0
        self._has_removed_tree = False

    def on_event(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "builtins.id":
            self._id_calls += 1
            if self._id_calls == _MOST_IDS and self._job.guard == "timed":
                self._stop(Tripped("is slowed down by the check on its writes", is_slowed=True))
        elif event in _PROGRAMS:
            if not self._job.copy:
                self._stop(Tripped("starts another program"))
        elif not self._is_step_of_rmtree(event, arguments):
            for path in _changed_paths(event, arguments):
                check_write(path)
            self._has_removed_tree |= event == "shutil.rmtree"

    def _is_step_of_rmtree(self, event: str, arguments: tuple[Any, ...]) -> bool:
        """Return whether the event is `rmtree` removing an entry of a tree already checked."""
        is_removal = event in ("os.remove", "os.rmdir")
        has_dir_fd = is_removal and arguments[-1] not in (None, -1)
        return self._has_removed_tree and has_dir_fd

    def check(self, name: str) -> None:
        """Refuse a write to a user's file: stop the call or, in the temporary copy, raise."""
        path = Path(os.path.realpath(name))
        if is_device(os.path.abspath(name)) or "__pycache__" in path.parts:  # noqa: PTH100
            return
        if path.is_relative_to(self._server_folder) or not is_users(str(path)):
            return
        if not self._job.copy:
            self._stop(Tripped(f"writes {short(path)}"))
        raise Failure(
            f"{self._job.program.name} tried to change {path}, which it may do only for your own "
            "input. Use a path relative to the day, or one from Path.home() or tempfile."
        )

    def _stop(self, trip: Tripped) -> None:
        """End the call at once, so that no `except` or `finally` of the day's can write."""
        self._call.journal.add(trip)
        if worker := os.environ.get(WORKER_VARIABLE):
            system.kill(int(worker))
            os._exit(1)
        raise Failure(f"The day {trip.action}.")  # It runs in place, in the user's own process.
