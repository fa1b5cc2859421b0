"""Putting any absolute path below a folder, and back. On Windows that must keep its drive.

A drive is a letter or, for a network share and for WSL's files, two names after two backslashes.
"""

import re
from pathlib import PurePath, PureWindowsPath
from typing import TypeVar

P = TypeVar("P", bound=PurePath)

_SHARES = "UNC"
"""The folder for the shares. Windows has the same name for them in its long form of a path."""
_VOLUMES = "VOLUME"
"""The folder for volumes that have no letter, whose paths have only that long form."""
_LONG_FORM = "\\\\?\\"


def path_below(top: P, path: PurePath) -> P:
    """The place for an absolute path in a copy of the whole file system at `top`."""
    return top.joinpath(_folder_for(path.drive), *path.parts[1:])


def _folder_for(drive: str) -> str:
    name = drive.removeprefix(_LONG_FORM)
    if name.startswith("\\\\"):
        return _SHARES + name[1:]
    if drive == "" or name.endswith(":") or name.startswith(_SHARES):
        return name.removesuffix(":")
    return f"{_VOLUMES}\\{name}"


def without_top(text: str, top: PurePath) -> str:
    """The reverse of `path_below`, for each path in a text, however its slashes are written."""
    if not isinstance(top, PureWindowsPath):
        return text.replace(str(top), "").replace(repr(str(top))[1:-1], "")
    for written in str(top), top.as_posix(), repr(str(top))[1:-1]:
        start = re.escape(written) + r"[\\/]+"
        text = re.sub(start + _SHARES + r"([\\/]+)", r"\1\1", text)
        text = re.sub(start + _VOLUMES + r"([\\/]+)", r"\1\1?\1", text)
        text = re.sub(start + r"(\w)(?=[\\/])", r"\1:", text)
    return text
