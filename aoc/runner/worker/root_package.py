"""A package that stands for the user's folder, where that cannot be imported by its own name.

A folder may be called `code` or `aoc`, which are taken. Pickle, and so a `Pool`, must be able to
import a day by name in any process, so the folder is read from the environment.
"""

import os

FOLDER_VARIABLE = "AOC_IMPORT_ROOT"


def __getattr__(name: str) -> list[str]:
    if name == "__path__" and FOLDER_VARIABLE in os.environ:
        return [os.environ[FOLDER_VARIABLE]]
    raise AttributeError(name)
