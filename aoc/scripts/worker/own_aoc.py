"""Lets the user's code import their own module named `aoc`, in place of this package."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType
from typing import Any

from aoc.runner.analysis.ownership import OUR_FOLDER, is_users_folder


class _Finder:
    """An import hook that finds the user's `aoc`, or restores this package if they have none."""

    def __init__(self) -> None:
        # This package's deeper modules stay loaded, since the runner goes on using them.
        names = [name for name in sys.modules if name == "aoc" or name.rpartition(".")[0] == "aoc"]
        self.ours = {name: sys.modules.pop(name) for name in names}

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name != "aoc":
            return None
        for entry in sys.path:
            package = os.path.realpath(Path(entry, "aoc"))
            has_module = "aoc.py" in _names_in(entry)
            has_aoc = has_module or any(file.endswith(".py") for file in _names_in(package))
            if has_aoc and package != os.path.realpath(OUR_FOLDER) and is_users_folder(package):
                return PathFinder.find_spec(name, [entry])
        loader: Any = self
        return ModuleSpec(name, loader)  # The user has no `aoc`, so restore this package.

    def create_module(self, spec: ModuleSpec) -> None: ...

    def exec_module(self, module: ModuleType) -> None:
        sys.modules.update(self.ours)


def _names_in(folder: str) -> list[str]:
    """List a folder with no existence check, which would look like a search for the input."""
    with suppress(OSError):
        return os.listdir(folder or ".")  # noqa: PTH208
    return []


def put_own_aoc_first() -> _Finder:
    """Make `import aoc` look among the user's modules first, and return the import hook."""
    finder = _Finder()
    # This comes after `UsersModuleFinder`, which asks the other finders in turn.
    sys.meta_path.insert(sys.meta_path.index(PathFinder), finder)
    return finder


@contextmanager
def own_aoc_first() -> Iterator[None]:
    """Make `import aoc` look among the user's modules first, within a `with` block."""
    finder = put_own_aoc_first()
    try:
        yield
    finally:
        sys.meta_path.remove(finder)
        sys.modules.update(finder.ours)
