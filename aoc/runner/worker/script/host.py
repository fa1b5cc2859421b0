"""Moving a process into a scratch copy of the user's files, with our text as its input."""

import io
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from importlib.machinery import EXTENSION_SUFFIXES, SOURCE_SUFFIXES
from pathlib import Path
from typing import Any

import aoc
from aoc.base.terminal import prepare_streams
from aoc.runner.analysis.ownership import is_users_folder
from aoc.runner.call_folder import CallFolder
from aoc.runner.journal import TextRead
from aoc.runner.messages import Stream
from aoc.runner.worker.opened_files import unwatched
from aoc.runner.worker.profile import unprofiled
from aoc.runner.worker.script.copying import watch_files
from aoc.runner.worker.script.home import move_home
from aoc.scripts.worker.input_files import InputFiles
from aoc.scripts.worker.own_aoc import put_own_aoc_first

Log = Callable[[Stream, bytes], None]
"""Takes what a script writes to a stream other than standard output."""


@contextmanager
def in_copy(call: CallFolder, output: int, log: Log, *, is_filled: bool) -> Iterator[None]:
    """Move this process into the copy. What it prints goes to the descriptor `output`.

    Unless the copy `is_filled`, it gets only the files that this process asks for.
    """
    program = call.job.program
    setup = call.job.script
    assert setup
    with unprofiled(), unwatched():
        InputFiles(call).prepare(is_filled=is_filled)
        move_home(call)
    _import_from_copy(call)
    os.environ["PWD"] = str(call.copy.path_of(setup.folder or program.path.parent))
    os.chdir(os.environ["PWD"])
    # This file shares its position with stdin, which the script may close.
    with io.FileIO(call.script_input) as text:
        _replace_streams(text.fileno(), output, log)
        try:
            yield
        finally:
            if text.tell():
                call.journal.add(TextRead("stdin"))


def join_script(call: CallFolder) -> None:
    """Give a process that the script has started the same copy, and the same text."""
    _import_from_copy(call)
    put_own_aoc_first()
    move_home(call)
    watch_files(call)


def _import_from_copy(call: CallFolder) -> None:
    """Python may have been told of the user's folders, by PYTHONPATH or by `pip install -e`."""
    for number, entry in enumerate(map(Path, sys.path)):
        if entry.is_relative_to(call.job.program.root) and is_users_folder(entry):
            sys.path[number] = str(call.copy.path_of(entry))
    sys.meta_path.insert(0, _CopyingFinder(call))


class _CopyingFinder:
    """A finder that finds nothing itself, but copies a module that the copy still lacks."""

    def __init__(self, call: CallFolder) -> None:
        self._copy = call.copy

    @unwatched()
    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> None:
        stem = name.rpartition(".")[2]
        entries = sys.path if path is None else path
        for entry in entries:
            folder = Path(os.path.abspath(entry))  # noqa: PTH100
            if folder.is_relative_to(self._copy.top):
                for ending in "", "/__init__.py", *SOURCE_SUFFIXES, *EXTENSION_SUFFIXES:
                    if self._copy.bring(folder / f"{stem}{ending}"):
                        sys.path_importer_cache.pop(entry, None)


class _LogWriter(io.RawIOBase):
    """Sends its bytes as reports, so that the parent can tell them from standard output."""

    def __init__(self, take: Callable[[bytes], None]) -> None:
        self._take = take

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 2

    def write(self, data: Any) -> int:
        self._take(bytes(data))
        return len(data)


def _logging_stream(take: Callable[[bytes], None]) -> io.TextIOWrapper:
    writer = io.BufferedWriter(_LogWriter(take))
    return io.TextIOWrapper(writer, "utf-8", "backslashreplace", line_buffering=True)


def _replace_streams(text: int, output: int, log: Log) -> None:
    """A process that the script leaves behind then holds none of the user's own pipes."""
    for source, target in (text, 0), (output, 1), (output, 2):
        os.dup2(source, target)
    streams = {
        "stdin": open(0, encoding="utf-8", closefd=False),  # noqa: SIM115
        "stdout": open(1, "w", encoding="utf-8", closefd=False),  # noqa: SIM115
        "stderr": _logging_stream(partial(log, "stderr")),
    }
    vars(sys).update(streams | {f"__{name}__": stream for name, stream in streams.items()})
    os.environ["PYTHONUTF8"] = "1"  # The processes that it starts print into the same pipe.
    prepare_streams()
    vars(aoc)["debug"] = partial(aoc.debug, file=_logging_stream(partial(log, "debug")))
