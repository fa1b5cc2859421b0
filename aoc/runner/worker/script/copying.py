"""Bringing each of the user's files into the scratch copy just before a script uses it.

An audit hook sees each use, in every Python process of the script. It changes no call: it makes
sure that the file is there, or else refuses the call.
"""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from aoc.runner.call_folder import CallFolder
from aoc.runner.scripts.scratch_copy import MOST_BYTES
from aoc.runner.worker.clock import stopwatch
from aoc.runner.worker.hooks import call_before
from aoc.runner.worker.opened_files import is_unwatched, unwatched
from aoc.runner.worker.script.commands import (
    bring_named_files,
    lead_home_into_copy,
    text_of_scripts,
)
from aoc.runner.worker.script.redirection import redirect_paths
from aoc.runner.worker.script.refusals import NETWORK_EVENTS, refuse_a_change, refuse_the_site
from aoc.scripts.worker.input_files import InputFiles

_REMOVALS = {"os.remove", "os.rename", "os.rmdir", "shutil.rmtree"}
_COMMANDS = {"subprocess.Popen", "os.system", "os.exec", "os.posix_spawn"}
_USES = {"ctypes.dlopen", "os.chdir", "os.chmod", "os.link", "os.mkdir", "os.symlink"}
_USES |= {"os.truncate", "os.utime", "sqlite3.connect"}
"""The events that need the paths among their first two arguments, with no `open`."""
_EVENTS = {"open", "os.scandir", *_REMOVALS, *_COMMANDS, *_USES, *NETWORK_EVENTS}
_TESTS = [(os, name) for name in ("access", "lstat", "stat")]
_TESTS += [
    (os.path, name) for name in ("exists", "getmtime", "getsize", "isdir", "isfile", "lexists")
]
"""The ways to ask after a file, which have no audit event. On Windows, some never call `stat`."""


def watch_files(call: CallFolder) -> None:
    """Follow what this process does with files from now on."""
    on_event = _Watcher(call).on_event

    def on_test(path: object = None, *_: object, **options: object) -> None:
        if not options.get("dir_fd"):
            on_event("stat", (path,))

    def on_listing(path: object = None) -> None:
        on_event("os.scandir", (path,))

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if event in _EVENTS:
            on_event(event, arguments)

    for owner, name in _TESTS:
        call_before(owner, name, on_test)
    # Each import lists its folders too, and has that audit event, but never calls this function.
    call_before(os, "listdir", on_listing)
    call_before(os, "scandir", on_listing)  # PyPy has no audit event for this.
    redirect_paths(call)
    sys.addaudithook(hook)


class _Watcher:
    def __init__(self, call: CallFolder) -> None:
        self._call = call
        self._copy = call.copy
        self._inputs = InputFiles(call)
        self._seen: set[tuple[Path, str]] = set()

    def on_event(self, event: str, arguments: tuple[Any, ...]) -> None:
        if is_unwatched():
            return
        with stopwatch.running(False), unwatched():
            if event in NETWORK_EVENTS:
                refuse_the_site(str(arguments[:2]))
            elif event in _COMMANDS:
                self._on_command(event, arguments)
            elif event in _REMOVALS:
                self._on_removal(event, arguments)
            elif event in _USES:
                for path in _paths(arguments[:2]):
                    if event == "os.truncate":
                        refuse_a_change(self._call, path)
                    self._copy.bring(path)
            elif event == "open":
                for path in _paths(arguments[:1]):
                    self._on_open(path, _flags(*arguments[1:]))
            else:
                for path in _paths([os.curdir if arguments[0] is None else arguments[0]]):
                    self._on_look(path, event)

    def _on_open(self, path: Path, flags: int) -> None:
        if flags & (os.O_WRONLY | os.O_RDWR):
            refuse_a_change(self._call, path)
            if flags & os.O_TRUNC and not path.is_dir():
                self._copy.bring(path.parent)
                self._copy.note_rewrite(path)
            else:
                self._copy.bring(path)
        if not flags & (os.O_WRONLY | os.O_TRUNC | os.O_EXCL):
            self._on_look(path, "open")

    def _on_look(self, path: Path, event: str) -> None:
        # To show a SyntaxError, Python tries to open names such as <string>.
        if (path, event) in self._seen or path.name.startswith("<"):
            return
        self._seen.add((path, event))
        if event == "os.scandir":
            self._copy.bring_listing(path)
            return
        if event == "open":
            self._copy.bring(path)
        else:
            self._copy.bring(path, MOST_BYTES)
        with suppress(OSError, ValueError):  # The script's own call will say why.
            self._inputs.on_look(path, is_read=event == "open")

    def _on_removal(self, event: str, arguments: tuple[Any, ...]) -> None:
        """The last argument is the descriptor of a folder, if the path starts from one."""
        if arguments[-1] not in (None, -1):
            return
        paths = _paths(arguments[: 2 if event == "os.rename" else 1])
        for path in paths:
            refuse_a_change(self._call, path)
        for path in paths:
            if event == "os.rename":
                self._copy.bring_tree(path)
            else:
                self._copy.bring(path, most_bytes=0)
        for path in paths[:1]:
            if event == "os.rmdir":
                self._copy.bring_listing(path)
            will_fail = event in ("os.remove", "os.rmdir") and path.is_dir() and any(path.iterdir())
            if path.is_relative_to(self._copy.top) and not will_fail:
                self._copy.note_removal(path)

    def _on_command(self, event: str, arguments: tuple[Any, ...]) -> None:
        words = arguments[0] if event == "os.system" else arguments[1]
        listed = words if isinstance(words, list | tuple) else [words]
        line = "\n".join(map(os.fsdecode, listed))
        refuse_the_site(line)
        folders = _paths(arguments[2:3]) if event == "subprocess.Popen" else []
        for folder in folders:
            self._copy.bring(folder)
        bring_named_files(self._call, line, *folders)
        scripts = text_of_scripts(line)
        bring_named_files(self._call, scripts, *folders)
        lead_home_into_copy(self._call, f"{line}\n{scripts}")
        self._inputs.on_command(line)


def _flags(mode: str | None, flags: int) -> int:
    """What an `open` event asks for. Where there is a mode, PyPy gives no true flags."""
    if mode is None:
        return flags
    if "w" in mode:
        return os.O_WRONLY | os.O_TRUNC
    if "+" in mode and "x" not in mode:
        return os.O_RDWR
    return os.O_RDONLY if "r" in mode else os.O_WRONLY


def _paths(files: Iterable[Any]) -> list[Path]:
    """Those that are paths and not descriptors, made absolute."""
    names = (os.fsdecode(file) for file in files if isinstance(file, str | bytes | os.PathLike))
    return [Path(os.path.abspath(name)) for name in names]  # noqa: PTH100  Links are not followed.
