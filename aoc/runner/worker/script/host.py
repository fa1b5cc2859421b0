"""Running a script as `__main__`, in a scratch copy of the user's files."""

import io
import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

import aoc
from aoc.base.errors import Failure
from aoc.base.terminal import prepare_streams
from aoc.runner.analysis.ownership import is_users_folder
from aoc.runner.call_folder import CallFolder
from aoc.runner.journal import TextRead
from aoc.runner.messages import Stream
from aoc.runner.worker.clock import stopwatch
from aoc.runner.worker.load import load_code, open_imports
from aoc.runner.worker.opened_files import unwatched
from aoc.runner.worker.own_aoc import own_aoc_first, put_own_aoc_first
from aoc.runner.worker.profile import unprofiled
from aoc.runner.worker.script.home import move_home
from aoc.runner.worker.script.input_files import InputFiles
from aoc.system.cpython import run_exit_handlers

Log = Callable[[Stream, bytes], None]
"""Takes what a script writes to a stream other than standard output."""


def run_script(call: CallFolder, output: int, log: Log) -> None:
    """Run the script to its end. What it prints goes to the descriptor `output`."""
    job = call.job
    program = call.job.program
    setup = call.job.script
    assert setup
    if job.input.params:
        raise Failure(f"{job.input.name}: {program.path} is a script, which takes no parameters.")
    with unprofiled(), unwatched():
        InputFiles(call).prepare()
        move_home(call)
    path = call.copy.path_of(program.path)
    root = call.copy.path_of(program.root)
    _import_from_copy(call)
    # The worker's empty `__main__` is used, since multiprocessing already refers to it.
    module = sys.modules["__main__"]
    module.__file__ = str(path)
    module.__package__ = open_imports(path, root).rpartition(".")[0]
    code = load_code(path)
    sys.argv[:] = [str(path)]
    if setup.has_argument:
        sys.argv.append(str(call.script_input))
    _put_first(path.parent)
    os.environ["PWD"] = str(call.copy.path_of(setup.folder or program.path.parent))
    os.chdir(os.environ["PWD"])
    # This file shares its position with stdin, which the script may close.
    with io.FileIO(call.script_input) as text, own_aoc_first():
        _replace_streams(text.fileno(), output, log)
        InputFiles(call).watch()
        try:
            stopwatch.time(_run_to_its_end, code, module)
        finally:
            if text.tell():
                call.journal.add(TextRead("stdin"))


def _run_to_its_end(code: CodeType, module: ModuleType) -> None:
    try:
        exec(code, vars(module))
    except SystemExit as exit:
        if exit.code:
            raise
    run_exit_handlers()  # The script's threads may still be at work.


def join_script(call: CallFolder) -> None:
    """Give a process that the script has started the same copy, and the same text."""
    _import_from_copy(call)
    put_own_aoc_first()
    move_home(call)
    InputFiles(call).watch()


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
                for wanted in folder / f"{stem}.py", folder / stem / "__init__.py", folder / stem:
                    if self._copy.bring(wanted):
                        sys.path_importer_cache.pop(entry, None)


def _put_first(folder: Path) -> None:
    """As under `python script.py`, a queue.py beside the script wins over one that we loaded."""
    sys.path.insert(0, str(folder))
    for name in {file.stem for file in folder.glob("*.py")} - {"__main__", "aoc"}:
        if getattr(getattr(sys.modules.get(name), "__spec__", None), "has_location", False):
            del sys.modules[name]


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
