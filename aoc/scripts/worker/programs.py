"""The runner's entry for old code: a script, a day in another shape, an adapter, a command."""

import io
import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from aoc import system
from aoc.base.errors import Failure
from aoc.runner.analysis.source import Definition, read_source, reads_aocd_extra
from aoc.runner.call_folder import CallFolder
from aoc.runner.job import Answer
from aoc.runner.journal import TextRead
from aoc.runner.messages import Reply
from aoc.runner.worker.call import Replies, answers_from, solvers_of
from aoc.runner.worker.clock import stopwatch
from aoc.runner.worker.hooks import unwatched
from aoc.runner.worker.load import load_code, load_day, open_imports
from aoc.scripts.launch import Launch
from aoc.scripts.worker.input_files import InputFiles
from aoc.scripts.worker.other_calls import call_in_shape
from aoc.scripts.worker.own_aoc import own_aoc_first, put_own_aoc_first
from aoc.system.cpython import run_exit_handlers

_KEPT_BYTES = 1 << 16
_SHOWN_LINES = 12


def replies(call: CallFolder) -> Replies:
    """Run the call and yield its replies. The parent reads a script's answers from its output."""
    job = call.job
    launch = _launch_of(call)
    if not job.is_program:
        with own_aoc_first():
            functions = _functions_of(call, launch.adapter)
        yield from answers_from(functions, job)
        return
    if job.input.params and not reads_aocd_extra(job.program.path):
        name = job.program.name
        raise Failure(
            f"{job.input.name}: {name} is a script, which takes no parameters. "
            "Read them from aocd's `extra`, or run without them."
        )
    files = InputFiles(call, launch)
    with unwatched():
        text_path = files.text_file()
        if job.copy:
            files.place_in_copy()
    folders = call.local_path(job.program.path).parents
    os.environ["PWD"] = str(folders[min(launch.setup.levels_up, len(folders) - 1)])
    os.chdir(os.environ["PWD"])
    # This file shares its position with stdin, which the script may close.
    with io.FileIO(text_path) as stdin:
        os.dup2(stdin.fileno(), 0)
        sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
        vars(sys)["__stdin__"] = sys.stdin
        try:
            if launch.command:
                _run_command(call, launch.command)
            else:
                files.redirect()
                _run_file(call, launch, text_path)
        finally:
            if stdin.tell():
                call.journal.add(TextRead("stdin"))
            with unwatched():
                files.note_programs()
    yield Reply(Answer(job.parts[0]))


def join(call: CallFolder) -> None:
    """Give a script's Python subprocess the same text and the same `aoc` as the script."""
    if call.job.is_program:
        InputFiles(call, _launch_of(call)).redirect()
        put_own_aoc_first()


def _launch_of(call: CallFolder) -> Launch:
    assert call.job.entry and isinstance(call.job.entry.options, Launch)
    return call.job.entry.options


def _functions_of(call: CallFolder, adapter: str | None) -> dict[str, Any]:
    day = load_day(call)
    if adapter:
        return _adapted(day, adapter)
    functions = solvers_of(day)
    path = call.job.program.path
    names = [node.name for node in read_source(path)[1].body if isinstance(node, Definition)]
    # A day that someone has solved with other functions is not "not written yet".
    if names and not (functions or "show" in vars(day)):
        raise Failure(
            f"{path} defines {', '.join(names[:6])}, but no part1, part2 or solve, and it "
            "prints nothing. Rename its parts, or say how to call them with the setting adapter."
        )
    return functions


def _adapted(day: ModuleType, adapter: str) -> dict[str, Any]:
    module_name, _, function_name = adapter.partition(":")
    try:
        adapt = getattr(import_module(module_name), function_name, None)
    except ModuleNotFoundError as error:
        if not f"{module_name}.".startswith(f"{error.name}."):
            raise
        adapt = None
    if adapt is None:
        raise Failure(f"The setting adapter names {adapter}, and there is no such function.")
    return {f"part{part}": lambda data, part=part: adapt(day, data, part) for part in (1, 2)}


def _run_file(call: CallFolder, launch: Launch, text_path: Path) -> None:
    """Run the day's file as `__main__`, or import it and call its functions in the given shape."""
    path = call.local_path(call.job.program.path)
    shape = launch.shape
    sys.argv[:] = [str(path)]
    if shape and shape.option:
        sys.argv += [shape.option, str(call.job.parts[0])]
    if launch.setup.has_argument:
        sys.argv.append(str(text_path))
    module_name = open_imports(path, call.local_path(call.job.program.root))
    _put_first(path.parent)
    with own_aoc_first():
        if shape and not shape.option:
            call_in_shape(call, load_day(call), shape, text_path)
            run_exit_handlers()
        else:
            # The worker's empty `__main__` is used, since multiprocessing already refers to it.
            module = sys.modules["__main__"]
            module.__file__ = str(path)
            module.__package__ = module_name.rpartition(".")[0]
            stopwatch.time(_run_to_its_end, load_code(path), module)


def _run_to_its_end(code: CodeType, module: ModuleType) -> None:
    try:
        exec(code, vars(module))
    except SystemExit as exit:
        if exit.code:
            raise
    run_exit_handlers()  # The script's threads may still be at work.


def _put_first(folder: Path) -> None:
    """Let the folder's modules hide any that are already imported, as `python script.py` does."""
    sys.path.insert(0, str(folder))
    for name in {file.stem for file in folder.glob("*.py")} - {"__main__", "aoc"}:
        if getattr(getattr(sys.modules.get(name), "__spec__", None), "has_location", False):
            del sys.modules[name]


def _run_command(call: CallFolder, command: str) -> None:
    # Reading a pipe would also wait for any process that the command leaves behind.
    with (call.path / "stderr").open("w+b") as errors:
        status = stopwatch.time(subprocess.call, command, shell=True, stderr=errors)
        errors.seek(max(errors.tell() - _KEPT_BYTES, 0))
        lines = errors.read().decode(errors="replace").splitlines()
    print(*lines, sep="\n", file=sys.stderr)
    if status:
        ending = f"{command} ended with {system.describe_status(status)}."
        raise Failure("\n".join([*lines[-_SHOWN_LINES:], ending]))
