"""Gives a day that Python runs directly the same imports as it has under `aoc run`."""

import sys
from contextlib import suppress
from pathlib import Path

from aoc.base.errors import Failure
from aoc.base.solving import is_in_a_day


def open_days_imports() -> None:
    """Set up the main program's import path and package, if it is a day of a workspace."""
    program = sys.modules["__main__"]
    path = Path(program.__file__ or "")
    if is_in_a_day() or path.stem == "sitecustomize":
        return  # This is one of the runner's own processes.
    from aoc.workspace.days import day_in_file

    with suppress(Failure, OSError):  # If it calls `aoc.main`, that will say what is wrong.
        root = day_in_file(path).home.root
        from aoc.runner.worker.load import open_imports

        module_name = open_imports(path.parent.resolve() / path.name, root)
        program.__package__ = module_name.rpartition(".")[0]
