"""What runs in a scratch copy: a script, a day in another shape, a stranger's day, a command."""

import subprocess
import sys
from pathlib import Path
from types import CodeType, ModuleType

from aoc import system
from aoc.base.errors import Failure
from aoc.runner.call_folder import CallFolder
from aoc.runner.job import Answer, CallShape, Program
from aoc.runner.journal import Submitted, TextRead
from aoc.runner.worker.call import answers_to
from aoc.runner.worker.clock import stopwatch
from aoc.runner.worker.load import load_code, load_day, open_imports
from aoc.runner.worker.script.commands import bring_named_files
from aoc.runner.worker.script.copying import watch_files
from aoc.runner.worker.script.host import Log, in_copy
from aoc.runner.worker.script.refusals import refuse_the_site
from aoc.scripts.recognition import is_script
from aoc.scripts.worker.other_calls import call_in_shape
from aoc.scripts.worker.own_aoc import own_aoc_first
from aoc.system.cpython import run_exit_handlers

_KEPT_BYTES = 1 << 16
_SHOWN_LINES = 12


def run_in_copy(call: CallFolder, output: int, log: Log) -> None:
    """Run the program to its end. What it prints goes to the descriptor `output`."""
    job = call.job
    program = job.program
    if not (program.command or program.shape or is_script(program)):
        with in_copy(call, output, log, is_filled=False):
            _call_day(call)
        return
    if job.input.params:
        raise Failure(f"{job.input.name}: {program.name} is a script, which takes no parameters.")
    with in_copy(call, output, log, is_filled=True):
        if program.command:
            _run_command(call, program.command, log)
        elif program.shape and not program.shape.option:
            _call_other(call, program.shape)
        else:
            _run_script(call)


def _call_day(call: CallFolder) -> None:
    """Its answer goes to the parent as if a script had submitted it."""
    job = call.job
    call.read_text()
    watch_files(call)
    for answer, _ in answers_to(job._replace(program=_in_copy(call))):
        assert isinstance(answer, Answer)
        call.journal.add(Submitted(answer.part, answer.text, answer.unfit))


def _call_other(call: CallFolder, shape: CallShape) -> None:
    sys.argv[:] = [str(call.program_path)]
    _put_first(call.program_path.parent)
    with own_aoc_first():
        watch_files(call)
        call_in_shape(call, load_day(_in_copy(call)), shape)
    run_exit_handlers()


def _in_copy(call: CallFolder) -> Program:
    program = call.job.program
    return program._replace(path=call.program_path, root=call.copy.path_of(program.root))


def _run_script(call: CallFolder) -> None:
    assert call.job.script
    path = call.program_path
    # The worker's empty `__main__` is used, since multiprocessing already refers to it.
    module = sys.modules["__main__"]
    module.__file__ = str(path)
    root = call.copy.path_of(call.job.program.root)
    module.__package__ = open_imports(path, root).rpartition(".")[0]
    code = load_code(path)
    sys.argv[:] = [str(path)]
    if (shape := call.job.program.shape) and shape.option:
        sys.argv += [shape.option, str(call.job.parts[0])]
    if call.job.script.has_argument:
        sys.argv.append(str(call.script_input))
    _put_first(path.parent)
    with own_aoc_first():
        watch_files(call)
        stopwatch.time(_run_to_its_end, code, module)


def _run_to_its_end(code: CodeType, module: ModuleType) -> None:
    try:
        exec(code, vars(module))
    except SystemExit as exit:
        if exit.code:
            raise
    run_exit_handlers()  # The script's threads may still be at work.


def _put_first(folder: Path) -> None:
    """As under `python script.py`, a queue.py beside the script wins over one that we loaded."""
    sys.path.insert(0, str(folder))
    for name in {file.stem for file in folder.glob("*.py")} - {"__main__", "aoc"}:
        if getattr(getattr(sys.modules.get(name), "__spec__", None), "has_location", False):
            del sys.modules[name]


def _run_command(call: CallFolder, command: str, log: Log) -> None:
    refuse_the_site(command)
    bring_named_files(call, command)
    call.journal.add(TextRead("command"))
    # With a pipe, we would also wait for any process that the command leaves behind.
    with (call.path / "stderr").open("w+b") as errors:
        status = stopwatch.time(subprocess.call, command, shell=True, stderr=errors)
        errors.seek(max(errors.tell() - _KEPT_BYTES, 0))
        said = errors.read()
    log("stderr", said)
    if status:
        lines = said.decode(errors="replace").splitlines()[-_SHOWN_LINES:]
        ending = f"{command} ended with {system.describe_status(status)}."
        raise Failure("\n".join([*lines, ending]))
