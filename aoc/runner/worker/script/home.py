"""Leading a script's home, its temporary folder and the paths in its variables into its copy."""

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
    root = call.job.program.root
    if not call.copy.real_path(call.home_folder).is_relative_to(root):
        for name, value in list(os.environ.items()):
            if _leads_into(root, value) and not name.startswith(("AOC_CALL", "AOCD_", "PYTHON")):
                os.environ[name] = _in_copy(call, Path(value))
    tempfile.tempdir = _in_copy(call, call.temporary_folder)
    # A socket's path has at most 103 characters on macOS, and one in the copy would be longer.
    set_socket_folder(str(call.path))


def _leads_into(root: Path, value: str) -> bool:
    """Whether a variable names one place in the workspace, other than a virtual environment."""
    if os.pathsep in value or not Path(value).is_relative_to(root):
        return False
    return not any(
        (folder / "pyvenv.cfg").exists() for folder in [Path(value), *Path(value).parents]
    )


def _in_copy(call: CallFolder, real: Path) -> str:
    path = call.copy.path_of(real)
    call.copy.bring(path, most_bytes=0)
    return str(path)
