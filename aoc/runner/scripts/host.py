"""Running a script as `__main__`, with our text wherever it may look."""

import builtins
import io
import os
import sys
from functools import cache, partial
from pathlib import Path
from typing import Any

import aoc
from aoc.base.errors import Failure
from aoc.base.terminal import prepare_streams
from aoc.runner.clock import stopwatch
from aoc.runner.folder import CallFolder
from aoc.runner.job import Answer
from aoc.runner.load import load_code, open_imports
from aoc.runner.shutdown import run_exit_handlers


def run_script(call: CallFolder, output: int) -> None:
    """Run it to its end. What it prints goes to the descriptor `output`."""
    job, given = call.job, call.script_input
    path = job.program.path
    if job.params:
        raise Failure(f"{job.name}: {path} is a script, which takes no parameters.")
    given.parent.mkdir()
    with io.BufferedWriter(io.FileIO(given, "w")) as file:  # `open` is redirected already.
        file.write(f"{job.text}\n".encode())
    # The worker's own is empty. A new one would not be the one that multiprocessing has noted.
    module = sys.modules["__main__"]
    module.__file__ = str(path)
    module.__package__ = open_imports(path, job.program.root).rpartition(".")[0]
    code = load_code(path)
    sys.argv[:] = [str(path), str(given)]
    _put_first(path.parent)
    os.chdir(path.parent)
    # This file shares its position with stdin, which the script may close.
    with io.FileIO(given) as text:
        _replace_streams(text.fileno(), output)
        try:
            with stopwatch.running():
                try:
                    exec(code, vars(module))
                except SystemExit as exit:
                    if exit.code:
                        raise
                run_exit_handlers()  # The script's threads may still be at work.
        finally:
            if text.tell():
                call.note("read")


def _put_first(folder: Path) -> None:
    """As under `python script.py`, a queue.py beside the script wins over one that we loaded."""
    sys.path.insert(0, str(folder))
    for name in {file.stem for file in folder.glob("*.py")} - {"__main__", "aoc"}:
        if getattr(getattr(sys.modules.get(name), "__spec__", None), "has_location", False):
            del sys.modules[name]


def _replace_streams(text: int, output: int) -> None:
    for name, source, target, mode in ("stdin", text, 0, "r"), ("stdout", output, 1, "w"):
        os.dup2(source, target)
        stream = open(target, mode, encoding="utf-8", closefd=False)  # noqa: SIM115
        vars(sys).update({name: stream, f"__{name}__": stream})
    os.environ["PYTHONUTF8"] = "1"  # The processes that it starts print into the same pipe.
    prepare_streams()


@cache
def redirect_script(name: str) -> None:
    """A file with that name is the call's text in any folder, and writing to it writes nowhere.

    It must be called before the script's packages are imported, since NumPy keeps `open`.
    """
    real_open, real_stat = io.open, os.stat
    ending = Path(*(part for part in Path(name).parts if part != ".."))

    def call_of(file: object) -> CallFolder | None:
        """The current call, if the file stands for its text."""
        if not isinstance(file, str | os.PathLike):
            return None
        path = Path(os.path.abspath(os.fsdecode(file)))  # noqa: PTH100
        is_named = Path(*path.parts[-len(ending.parts) :]) == ending or path == Path("/dev/stdin")
        if (is_named or path.name == ending.name) and (call := CallFolder.current()):
            return call if is_named or path == call.script_input else None
        return None

    def open_file(
        file: Any,
        mode: str = "r",
        buffering: int = -1,
        encoding: Any = None,
        *more: Any,
        **options: Any,
    ) -> Any:
        if call := call_of(file):
            if "r" in mode:
                call.note("read")
            file = call.script_input if "r" in mode else os.devnull
            if "b" not in mode and encoding in (None, "locale"):
                encoding = "utf-8"
        return real_open(file, mode, buffering, encoding, *more, **options)

    def stat(path: Any, **options: Any) -> os.stat_result:
        return real_stat(call.script_input if (call := call_of(path)) else path, **options)

    for module in builtins, io:
        vars(module)["open"] = open_file
    vars(os)["stat"] = stat
    vars(aoc)["debug"] = partial(aoc.debug, file=sys.stderr)  # Its lines are no answers.


def take_answer(call: CallFolder, answer: object, part: object) -> bool:
    """Keep what a script submits as its answer. Returns False for a day that is no script."""
    if is_script := call.script_input.exists():
        # With no part named, the first call is for part 1, as it would be for aocd.
        has_first = any(number == 1 for number, *_ in call.notes("submitted"))
        is_first = str(part).lower() in ("1", "a") if part else not has_first
        call.note("submitted", *Answer.of(1 if is_first else 2, answer)[:3])
    return is_script
