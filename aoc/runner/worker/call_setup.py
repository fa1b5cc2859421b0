"""Setting a process up for a call: the worker, and every Python process that the day starts."""

import os
import sys
from pathlib import Path

from aoc import system
from aoc.base.solving import set_call
from aoc.runner.call_folder import CallFolder
from aoc.runner.worker.aocd_stand_in import replace_aocd
from aoc.runner.worker.load import UsersModuleFinder, open_imports
from aoc.runner.worker.opened_files import record_files, wrap_file_functions

_STARTUP_FOLDER = Path(__file__).parents[1] / "startup"
"""With this folder on PYTHONPATH, a new process calls `join_call`."""


def enter_call(call: CallFolder) -> None:
    """Make this process, and any that it starts, belong to the call."""
    search_path = filter(None, [str(_STARTUP_FOLDER), os.environ.get("PYTHONPATH")])
    os.environ["PYTHONPATH"] = os.pathsep.join(search_path)
    set_call(call.job.input.source, str(call.path))
    if not call.job.script:  # A script imports from its copy, which is not made yet.
        open_imports(call.job.program.path, call.job.program.root)
    _hook_imports()


def join_call() -> None:
    """Give a process that the day has started the day's text, aocd and journal."""
    call = CallFolder.current()
    _hook_imports()
    if not (call and call.path.exists()):
        return
    if call.job.script:
        from aoc.runner.worker.script.host import join_script

        join_script(call)
    elif call.job.prints == "spool":
        from aoc.runner.spool import print_into_spool

        print_into_spool(call.spool)
    system.resume_terminal_calls()
    wrap_file_functions()
    record_files(call)


def _hook_imports() -> None:
    replace_aocd()
    sys.meta_path.insert(0, UsersModuleFinder())
