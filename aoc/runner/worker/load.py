"""Loading the day and the user's other modules."""

import os
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType

from aoc.base.files import read_text
from aoc.base.solving import folder_of_call
from aoc.runner.analysis.ownership import is_users
from aoc.runner.analysis.source import compiled
from aoc.runner.call_folder import CallFolder, folder_at
from aoc.runner.worker import root_package
from aoc.runner.worker.clock import stopwatch


def open_imports(path: Path, root: Path) -> str:
    """Add each folder from the root to the day's to `sys.path`. Return the day's module name."""
    # The folders come last, so that a user's calendar.py cannot displace the standard module.
    # Among them the nearer folder wins, even if PYTHONPATH has a farther one.
    root_to_day = [folder for folder in reversed(path.parents) if folder.is_relative_to(root)]
    position = len(sys.path)
    for entry in dict.fromkeys(map(str, [root, *root_to_day, path.parent])):
        if entry in sys.path[:position]:
            position = sys.path.index(entry)
        else:
            sys.path.insert(position, entry)
    folders = path.parent.relative_to(root).parts if path.is_relative_to(root) else ("..",)
    if any("." in name for name in folders):  # Such a folder cannot be part of a module name.
        root = path.parent
        folders = ()
    os.environ[root_package.FOLDER_VARIABLE] = str(root)
    prefix = [] if folders and _is_importable(root / folders[0]) else [root_package.__name__]
    return ".".join([*prefix, *folders, path.stem.replace(".", "_")])


def _is_importable(folder: Path) -> bool:
    spec = None if folder.name == "__main__" else find_spec(folder.name)
    return spec is not None and folder in map(Path, spec.submodule_search_locations or ())


def load_day(call: CallFolder) -> ModuleType:
    """Run the day's file as a module."""
    path = call.local_path(call.job.program.path)
    name = open_imports(path, call.local_path(call.job.program.root))
    loader = _SourceLoader(name, str(path))
    spec = spec_from_file_location(name, path, loader=loader)
    assert spec is not None
    module = sys.modules[name] = module_from_spec(spec)
    # `doctest.testmod` and `cProfile.run` look in `__main__`. With that name in the spec too,
    # multiprocessing does not load the day a second time in each process that it starts.
    sys.modules["__main__"] = module
    module.__spec__ = ModuleSpec(f"{spec.parent}.__main__", loader, origin=spec.origin)
    loader.exec_module(module)
    return module


def load_code(path: Path) -> CodeType:
    """Compile one of the user's files. Tracebacks and breakpoints name the real one, not a copy."""
    folder = folder_of_call()
    real = folder_at(folder).real_path(path) if folder else path
    return compiled(read_text(path), str(real))


class UsersModuleFinder:
    """Delegates to the other finders, and loads the user's own modules from source."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        """Return the other finders' spec, with aoc's loader if the module is the user's."""
        others = (f for f in sys.meta_path if f is not self and hasattr(f, "find_spec"))
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in others)), None)
        if spec and type(spec.loader) is SourceFileLoader and is_users(spec.loader.path):
            spec.loader = _SourceLoader(name, spec.loader.path)
        return spec


class _SourceLoader(SourceFileLoader):
    """Ignores cached bytecode, which misses a same-size edit made within the same second."""

    def get_code(self, fullname: str) -> CodeType:
        return load_code(Path(self.path))

    def exec_module(self, module: ModuleType) -> None:
        stopwatch.time(exec, self.get_code(module.__name__), vars(module))


def users_modules(names: Iterable[str]) -> dict[str, ModuleType]:
    """Return the user's own modules among those named, except for compiled extensions."""
    found = {}
    for name in list(names):
        module = sys.modules.get(name)
        if name in ("__main__", "__mp_main__") or not isinstance(module, ModuleType):
            continue
        if any(map(is_users, _source_paths(module))):
            found[name] = module
    return found


def _source_paths(module: ModuleType) -> list[str]:
    """Return the module's Python file, or its folders if it is a namespace package."""
    file = vars(module).get("__file__")
    if isinstance(file, str):
        return [file] if file.endswith(".py") else []
    with suppress(KeyError):  # A folder's path is worked out from its parent, which may be gone.
        return list(vars(module).get("__path__") or ())
    return []
