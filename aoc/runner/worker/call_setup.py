"""Setting a process up for a call: the worker, and every Python process that the day starts."""

import os
import site
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from aoc import system
from aoc.base.files import aocd_folder
from aoc.base.solving import set_call
from aoc.runner.analysis.ownership import is_users_folder
from aoc.runner.call_folder import CallFolder
from aoc.runner.worker.aocd_stand_in import replace_aocd
from aoc.runner.worker.guard import start_guard
from aoc.runner.worker.load import UsersModuleFinder, open_imports
from aoc.runner.worker.offline import wrap_network_functions
from aoc.runner.worker.opened_files import record_files, wrap_file_functions

_STARTUP_FOLDER = Path(__file__).parents[1] / "startup"
"""With this folder on PYTHONPATH, a new process calls `join_call`."""
_HOME_VARIABLES = ["HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"]
_HOME_VARIABLES += ["XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"]


def enter_call(call: CallFolder) -> None:
    """Set up this process for the call, and the environment for any process that it starts."""
    job = call.job
    search_path = filter(None, [str(_STARTUP_FOLDER), os.environ.get("PYTHONPATH")])
    os.environ["PYTHONPATH"] = os.pathsep.join(search_path)
    set_call(job.input.source, str(call.path))
    if job.guard != "off":  # In a folder of the call's own, temporary files do not trip the guard.
        folder = call.path / "t"  # On macOS, the path of a socket in it has at most 103 characters.
        folder.mkdir()
        os.environ.update(dict.fromkeys(["TMPDIR", "TEMP", "TMP"], str(folder)))
        tempfile.tempdir = None
    if job.copy:
        _redirect_into_copy(call)
    _prepare_process(call)
    open_imports(call.local_path(job.program.path), call.local_path(job.program.root))


def join_call() -> None:
    """Give a process that the day has started the day's text, aocd, journal and guard."""
    call = CallFolder.current()
    if not (call and call.path.exists()):
        replace_aocd()
        return
    if call.job.prints == "spool":
        from aoc.runner.spool import print_into_spool

        print_into_spool(call.spool)
    system.resume_terminal_calls()
    wrap_file_functions()
    _prepare_process(call)
    record_files(call)
    if call.job.entry:
        import_module(call.job.entry.module).join(call)


def _prepare_process(call: CallFolder) -> None:
    # Python may have been told of the user's folders, by PYTHONPATH or by `pip install -e`.
    for number, entry in enumerate(sys.path if call.job.copy else []):
        if Path(entry).is_relative_to(call.job.program.root) and is_users_folder(entry):
            sys.path[number] = str(call.local_path(Path(entry)))
    replace_aocd()
    sys.meta_path.insert(0, UsersModuleFinder())
    wrap_network_functions()
    start_guard(call)


def _redirect_into_copy(call: CallFolder) -> None:
    """Point the working directory and the home folder into the temporary copy."""
    os.environ["AOCD_DIR"] = str(aocd_folder())
    os.environ["PYTHONUSERBASE"] = site.getuserbase()
    os.environ["PWD"] = str(Path.cwd())
    for name in "PWD", *_HOME_VARIABLES:
        if (real := Path(os.environ.get(name, ""))).is_absolute():
            call.local_path(real).mkdir(parents=True, exist_ok=True)
            os.environ[name] = str(call.local_path(real))
    os.chdir(os.environ["PWD"])
