"""Leading a script's home and temporary folders into its copy, since caches are kept there too."""

import multiprocessing
import os
import tempfile
from pathlib import Path
from typing import Any

from aoc.base.files import aocd_folder
from aoc.runner.call_folder import CallFolder

_VARIABLES = "HOME", "USERPROFILE", "XDG_CACHE_HOME", "APPDATA", "LOCALAPPDATA"


def move_home(call: CallFolder) -> None:
    """Do so for this process. Another program keeps the real ones, as we cannot copy for it."""
    os.environ["AOCD_DIR"] = str(aocd_folder())
    for name in _VARIABLES:
        if Path(real := os.environ.get(name, "")).is_absolute():
            os.environ[name] = _in_copy(call, Path(real))
            os.putenv(name, real)
    tempfile.tempdir = _in_copy(call, call.temporary_folder)
    # A socket's path has at most 103 characters on macOS, and one in the copy would be longer.
    process: Any = multiprocessing.current_process()
    process._config["tempdir"] = str(call.path)


def _in_copy(call: CallFolder, real: Path) -> str:
    call.copy.bring(path := call.copy.path_of(real))
    return str(path)
