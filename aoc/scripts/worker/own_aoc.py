"""Letting the user's own helper named `aoc` be the one that their code imports."""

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
    """Finds the user's `aoc` if they have one, and otherwise puts ours back."""

    def __init__(self) -> None:
        # Our deeper modules stay loaded, since the runner goes on using them.
        names = [name for name in sys.modules if name == "aoc" or name.rpartition(".")[0] == "aoc"]
        self.ours = {name: sys.modules.pop(name) for name in names}

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name != "aoc":
            return None
        for entry in sys.path:
            place = os.path.realpath(Path(entry, "aoc"))
            has_module = "aoc.py" in _names_in(entry)
            has_one = has_module or any(file.endswith(".py") for file in _names_in(place))
            if has_one and place != os.path.realpath(OUR_FOLDER) and is_users_folder(place):
                return PathFinder.find_spec(name, [entry])
        loader: Any = self
        return ModuleSpec(name, loader)

    def create_module(self, spec: ModuleSpec) -> None: ...

    def exec_module(self, module: ModuleType) -> None:
        sys.modules.update(self.ours)


def _names_in(folder: str) -> list[str]:
    """This asks for no missing path, which would look like a script's search for its input."""
    with suppress(OSError):
        return os.listdir(folder or ".")  # noqa: PTH208
    return []


def put_own_aoc_first() -> _Finder:
    """From now on, `import aoc` looks among the user's modules first."""
    finder = _Finder()
    # This comes after `UsersModuleFinder`, which asks the other finders in turn.
    sys.meta_path.insert(sys.meta_path.index(PathFinder), finder)
    return finder


@contextmanager
def own_aoc_first() -> Iterator[None]:
    """The same, for the length of a `with` block."""
    finder = put_own_aoc_first()
    try:
        yield
    finally:
        sys.meta_path.remove(finder)
        sys.modules.update(finder.ours)
