"""Finding the installed packages that a day is sure to import, so that they can be preloaded."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from importlib.util import find_spec
from itertools import takewhile
from pathlib import Path

from aoc.runner.analysis.ownership import is_installed
from aoc.runner.analysis.source import compiled, definitions_reached, names_reached, read_source
from aoc.runner.job import Program

# An import after such a line may depend on it, as NumPy does on OMP_NUM_THREADS.
_CHANGES_IMPORTS = re.compile(
    r"\.environ\b(?!\.get)|\benviron\[|putenv|sys\.path(?:\.insert|\[| =)"
)


def sure_imports(program: Program, function: str) -> list[str]:
    """Return the installed modules that a call of the function, or of "__main__", will import."""
    _, tree = read_source(program.path)
    return _sure_imports(program, function, tree)


@lru_cache(maxsize=4)
def _sure_imports(program: Program, function: str, tree: ast.Module) -> list[str]:
    """Scan the day for its imports. The tree is a cache key, so each version is scanned once."""
    is_main = function == "__main__"
    functions = names_reached(tree) if is_main else {function, "solve"}
    return list(takewhile(bool, _Scan(program, is_main, functions).imports(program.path)))


class _Scan:
    def __init__(self, program: Program, is_main: bool, functions: set[str]) -> None:
        self._program = program
        self._is_main = is_main
        self._functions = functions
        self._seen: set[Path] = set()

    def imports(self, path: Path) -> Iterator[str]:
        """Yield a file's installed imports in order. An empty name marks the rest as uncertain."""
        self._seen.add(path)
        source, tree = read_source(path)
        with suppress(SyntaxError):
            compiled(source, str(path))  # This fills the cache that a forked worker inherits.
        change = _CHANGES_IMPORTS.search(source)
        last_sure_line = source.count("\n", 0, change.start()) if change else len(source)
        for statement in self._import_statements(tree.body):
            if statement.lineno <= last_sure_line:
                yield from self._follow(statement, path)
        if change:
            yield ""
        elif path == self._program.path:
            for function in definitions_reached(tree, self._functions):
                for statement in self._import_statements(function.body):
                    yield from self._follow(statement, path)

    def _import_statements(self, body: list[ast.stmt]) -> Iterator[ast.Import | ast.ImportFrom]:
        """Yield the imports that always run, skipping a lazy one or one under an `if`."""
        # The others may never run, and preloading one can be slow, as it is for SciPy.
        for statement in body:
            if isinstance(statement, ast.Import | ast.ImportFrom):
                if not getattr(statement, "is_lazy", False):
                    yield statement
            elif isinstance(statement, ast.Try | ast.With):
                yield from self._import_statements(statement.body)

    def _follow(self, statement: ast.Import | ast.ImportFrom, path: Path) -> Iterator[str]:
        """Yield the statement's installed modules, and the imports of the user's own ones."""
        names = [alias.name for alias in statement.names]
        level = 0
        if isinstance(statement, ast.ImportFrom):  # Each of its names may be a submodule.
            package = statement.module or ""
            level = statement.level
            names = [package, *(f"{package}.{name}".strip(".") for name in names if name != "*")]
        for name in filter(None, names):
            folders = list(path.parents)[level - 1 : level] if level else self._folders_of(name)
            if folders is None:
                yield name
            for file in _files(name, folders or []):
                if file not in self._seen:
                    yield from self.imports(file)

    def _folders_of(self, name: str) -> list[Path] | None:
        """Return the user's folders that may hold the module, or None if it is installed."""
        program = self._program
        package = name.partition(".")[0]
        if self._is_main and _files(package, [program.path.parent]):
            return [program.path.parent]
        spec = None if package == "__main__" else find_spec(package)
        days_folders = [program.path.parent, program.root]
        # A folder with no __init__.py, such as pywin32's `lib`, gives way to any real module.
        is_displaced = spec and not spec.origin and _files(package, days_folders)
        if is_installed(package, spec) and not (is_displaced or name.startswith("aoc.days")):
            return None
        places = (spec.submodule_search_locations or filter(None, [spec.origin])) if spec else ()
        return [*(Path(place).parent for place in places), *days_folders]


def _files(name: str, folders: list[Path]) -> list[Path]:
    """Return the source files that importing the name runs, from the first folder that has any."""
    words = name.split(".")
    for folder in folders:
        stems = [folder.joinpath(*words[: n + 1]) for n in range(len(words))]
        paths = (path for stem in stems for path in (stem / "__init__.py", Path(f"{stem}.py")))
        if found := list(filter(Path.is_file, paths)):
            return found
    return []
