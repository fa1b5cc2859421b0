"""Loading a day with nothing left over from an earlier call: no global, and no cache."""

import builtins
import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import lru_cache
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType

from aoc.base.files import read_text
from aoc.base.solving import SOURCE_VARIABLE
from aoc.runner import anchor
from aoc.runner.job import Job

OUR_FOLDER = Path(__file__).parents[1]
BUNDLED_FOLDER = OUR_FOLDER / "days"
_PACKAGES = re.compile(r"[/\\](?:site|dist)-packages[/\\]")
_INSTALLED = f"{Path(os.__file__).parent}{os.sep}", f"{OUR_FOLDER}{os.sep}"


def open_imports(path: Path, root: Path) -> str:
    """Let the day import from the root and from beside it. Returns its module's name."""
    # Last, so that a user's calendar.py or token.py cannot displace the standard one.
    sys.path += [str(folder) for folder in (root, path.parent) if str(folder) not in sys.path]
    folders = path.parent.relative_to(root).parts if path.is_relative_to(root) else ("..",)
    if any("." in name for name in folders):
        root, folders = path.parent, ()
    os.environ[anchor.FOLDER_VARIABLE] = str(root)
    prefix = [] if folders and _is_importable(root / folders[0]) else [anchor.__name__]
    return ".".join([*prefix, *folders, path.stem.replace(".", "_")])


def _is_importable(folder: Path) -> bool:
    spec = None if folder.name == "__main__" else find_spec(folder.name)
    return spec is not None and str(folder) in (spec.submodule_search_locations or ())


@contextmanager
def fresh_start(job: Job) -> Iterator[Callable[[], ModuleType]]:
    """Gives a function that loads the day. Installed packages stay loaded; the user's own go."""
    path, root = job.program.path, job.program.root
    own = _OwnModules([root, path.parent, path.resolve().parent])
    with ExitStack() as undo:
        undo.enter_context(_process_restored())
        undo.enter_context(_workers_ended())
        undo.callback(sys.modules.update, own.take_loaded())
        undo.callback(own.take_loaded)
        sys.meta_path.insert(sys.meta_path.index(PathFinder), own)
        undo.callback(sys.meta_path.remove, own)
        os.environ[SOURCE_VARIABLE] = job.source
        name = open_imports(path, root)
        with suppress(Exception):  # Ahead, since compiling is not the day's time. `load` raises.
            compiled(read_text(path), str(path))

        def load() -> ModuleType:
            loader = _SourceLoader(name, str(path))
            spec = spec_from_file_location(name, path, loader=loader)
            assert spec is not None
            module = sys.modules[name] = module_from_spec(spec)
            loader.exec_module(module)
            return module

        yield load


@contextmanager
def _process_restored() -> Iterator[None]:
    """Undo what days commonly do to their process."""
    folder, depth, search_path = Path.cwd(), sys.getrecursionlimit(), sys.path[:]
    streams, variables = (sys.stdin, sys.stdout, sys.stderr), dict(os.environ)
    exits: dict[str, object] = {
        name: vars(builtins)[name] for name in ("exit", "quit") if name in vars(builtins)
    }
    vars(builtins).update(dict.fromkeys(exits, sys.exit))  # The usual ones close stdin.
    try:
        yield
    finally:
        vars(builtins).update(exits)
        os.chdir(folder)
        sys.setrecursionlimit(depth)
        sys.path[:] = search_path
        sys.stdin, sys.stdout, sys.stderr = streams
        for name in os.environ.keys() - variables.keys():
            del os.environ[name]


@contextmanager
def _workers_ended() -> Iterator[None]:
    """End the processes that the day leaves, and let the next load choose a start method again."""
    before = sys.modules.get("multiprocessing")
    method, older = (
        (before.get_start_method(True), before.active_children()) if before else (None, [])
    )
    try:
        yield
    finally:
        if multiprocessing := sys.modules.get("multiprocessing"):
            multiprocessing.set_start_method(method, force=True)
            for child in multiprocessing.active_children():
                # A Pool ends its daemons itself, and would deadlock if one were killed first.
                if not child.daemon and child not in older:
                    child.kill()


class _OwnModules:
    """The user's modules: those in their folders, or in any that the day adds to `sys.path`."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders = [str(folder) for folder in folders]
        self._path_before = set(sys.path)

    def _test(self) -> Callable[[str], bool]:
        added = [str(entry) for entry in sys.path if entry not in self._path_before]
        folders = tuple(f"{Path(name).absolute() / '_'}"[:-1] for name in self._folders + added)
        bundled = f"{BUNDLED_FOLDER}{os.sep}"
        return lambda place: (
            place.startswith(bundled)
            or (
                place.startswith(folders)
                and not place.startswith(_INSTALLED)
                and not _PACKAGES.search(place)
            )
        )

    def take_loaded(self) -> dict[str, ModuleType]:
        """Remove them from `sys.modules`. A compiled extension cannot be loaded twice."""
        is_own, taken = self._test(), {}
        for name, module in list(sys.modules.items()):
            if name in ("__main__", "__mp_main__") or not isinstance(module, ModuleType):
                continue
            file, folders = vars(module).get("__file__"), vars(module).get("__path__")
            if isinstance(file, str):
                is_ours_to_load = isinstance(vars(module).get("__loader__"), _SourceLoader)
                is_taken = is_ours_to_load or (file.endswith(".py") and is_own(file))
            else:  # A folder with no __init__.py.
                is_taken = any(is_own(f"{folder}{os.sep}") for folder in _listed(folders))
            if is_taken or name == anchor.__name__:
                taken[name] = module
        for name in taken:
            del sys.modules[name]
        return taken

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path, target)
        if spec and isinstance(spec.loader, SourceFileLoader) and self._test()(spec.loader.path):
            spec.loader = _SourceLoader(name, spec.loader.path)
        return spec


def _listed(folders: object) -> list[str]:
    """A namespace package's folders. Iterating them would fail once its parent is unloaded."""
    return list(getattr(folders, "_path", ()))


class _SourceLoader(SourceFileLoader):
    """Cached bytecode misses a same-size edit made within the same second, so it is not used."""

    def get_code(self, fullname: str) -> CodeType:
        return compiled(read_text(Path(self.path)), self.path)


@lru_cache(maxsize=256)
def compiled(source: str, path: str) -> CodeType:
    return compile(source, path, "exec", dont_inherit=True)
