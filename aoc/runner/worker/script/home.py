"""Leading a script's home and temporary folders into its copy, since caches are kept there too."""

import multiprocessing  # noqa: F401  A worker loads this ahead, with the rest of our own.
import os
import tempfile
from pathlib import Path

from aoc.base.files import aocd_folder
from aoc.runner.call_folder import CallFolder
from aoc.system.cpython import set_socket_folder

HOME_VARIABLES = "HOME", "USERPROFILE", "XDG_CACHE_HOME", "APPDATA", "LOCALAPPDATA"


def move_home(call: CallFolder) -> None:
    """Do so for this process. For another program, see `lead_home_into_copy`."""
    os.environ["AOCD_DIR"] = str(aocd_folder())
    for name in HOME_VARIABLES:
        real = os.environ.get(name, "")
        if Path(real).is_absolute():
            os.environ[name] = _in_copy(call, Path(real))
            os.putenv(name, real)
    tempfile.tempdir = _in_copy(call, call.temporary_folder)
    # A socket's path has at most 103 characters on macOS, and one in the copy would be longer.
    set_socket_folder(str(call.path))


def _in_copy(call: CallFolder, real: Path) -> str:
    path = call.copy.path_of(real)
    call.copy.bring(path)
    return str(path)
