"""Deciding whether a file belongs to aoc, to an installed package, or to the user."""

import os
import re
import sys
from importlib.machinery import ModuleSpec
from pathlib import Path

OUR_FOLDER = Path(__file__).parents[2]
_OURS, _BUNDLED, _STANDARD = (
    os.path.normcase(f"{folder}{os.sep}")
    for folder in (OUR_FOLDER, OUR_FOLDER / "days", Path(os.__file__).parent)
)
_PACKAGES = re.compile(r"[/\\](?:site|dist)-packages[/\\]")
_COVERAGE_DATA = ".coverage"
"""Under `pytest --cov`, each process writes such a file as it exits. That is not the day's."""


def is_ours(filename: str) -> bool:
    """Return whether the file is aoc's own, other than a bundled day, or is frozen into Python."""
    place = os.path.normcase(filename)
    return place.startswith(("<frozen ", _OURS)) and not place.startswith(_BUNDLED)


def is_users(filename: str) -> bool:
    """Return whether the file is a day, a helper, or part of a `pip install -e` package."""
    place = os.path.normcase(filename)
    if place.rpartition(os.sep)[2].startswith(_COVERAGE_DATA):
        return False
    is_installed = is_ours(place) or place.startswith(_STANDARD) or _PACKAGES.search(place)
    return place.startswith(_BUNDLED) or not is_installed


def is_users_folder(folder: str | Path) -> bool:
    """Return whether the files in the folder are the user's."""
    return is_users(f"{folder}{os.sep}x")


def is_installed(name: str, spec: ModuleSpec | None) -> bool:
    """Return whether the module belongs to an installed package or the standard library."""
    if spec is None:
        return False
    if spec.origin and not spec.origin.endswith(".py") and name in sys.stdlib_module_names:
        return True
    places = [spec.origin] if spec.origin else spec.submodule_search_locations or ()
    return bool(places) and not any(map(is_users, places))


def is_device(filename: str) -> bool:
    """Return whether an absolute path names a device or a kernel file, on POSIX or Windows."""
    return filename.startswith(("/dev/", "/proc/", "/sys/", "\\\\.\\"))
