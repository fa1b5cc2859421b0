"""The stand-in `aocd` that a day imports. It returns the call's text, and uses no network."""

import sys
from collections.abc import Mapping
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, NamedTuple

import aoc
from aoc.base.calendar import SITE_HOST, Puzzle, title_in
from aoc.base.errors import Failure
from aoc.base.files import aocd_folder, read_text
from aoc.runner.call_folder import CallFolder
from aoc.runner.params import CommandLineText, literal


def _call() -> CallFolder:
    if call := CallFolder.current():
        return call
    raise _AocdError("This aocd is a stand-in, for a day that aoc runs.")


def _puzzle_named(year: int | None, day: int | None) -> Puzzle:
    current = _call().job.puzzle
    return Puzzle(int(year or current.year), int(day or current.day))


def _get_data(
    session: object = None, day: int | None = None, year: int | None = None, block: object = False
) -> str:
    wanted = _puzzle_named(year, day)
    return _call().read_text() if wanted == _call().job.puzzle else aoc.get_input(*wanted)


def _submit(answer: object, part: object = None, *_: object, **__: object) -> None:
    number = {"1": 1, "a": 1, "2": 2, "b": 2}.get(str(part).lower())
    if not _call().take_answer(answer, number):
        print("aocd sent nothing: a day that aoc runs returns its answers.", file=sys.stderr)


def _get_puzzle(
    session: object = None, day: int | None = None, year: int | None = None, block: object = False
) -> "_Puzzle":
    return _Puzzle(year, day)


def _aocd_getattr(name: str) -> object:
    if name == "data":
        return _get_data()
    if name == "puzzle":
        return _Puzzle()
    if name == "extra":
        params = _call().job.input.params.items()
        return {key: literal(v) if isinstance(v, CommandLineText) else v for key, v in params}
    if name in ("lines", "numbers", "transforms"):
        raise ImportError(f"aocd 2 removed aocd.{name}. Use aocd.data, and split or parse that.")
    raise AttributeError(f"a day that aoc runs has no aocd.{name}")


class _AocdError(Exception): ...


class _User:
    def __init__(self, *_: object, **__: object) -> None: ...


class _Example(NamedTuple):
    input_data: str
    answer_a: str | None = None
    answer_b: str | None = None
    extra: dict[str, Any] | None = None

    @property
    def answers(self) -> tuple[str | None, str | None]:
        return self.answer_a, self.answer_b


class _Puzzle:
    answer_a = None
    answer_b = None
    answered_a = False
    answered_b = False

    def __init__(self, year: int | None = None, day: int | None = None, user: object = None):
        self.year, self.day = _puzzle_named(year, day)
        self.url = f"https://{SITE_HOST}/{self.year}/day/{self.day}"

    @property
    def input_data(self) -> str:
        return _get_data(day=self.day, year=self.year)

    @property
    def examples(self) -> list[_Example]:
        try:
            examples = aoc.get_examples(self.year, self.day)
        except Failure:  # None are stored, and a day cannot fetch the page.
            return []
        return [_Example(one.input, one.part1, one.part2, one.params or None) for one in examples]

    @property
    def title(self) -> str:
        for page in aocd_folder().glob(f"*/{self.year}_{self.day:02}_prose.*.html"):
            if title := title_in(read_text(page)):
                return title
        return f"Day {self.day}"

    def __setattr__(self, name: str, value: object) -> None:
        if name in ("answer_a", "answer_b"):
            _submit(value, name[-1])
        elif name == "answers" and isinstance(value, tuple | list):
            self.answer_a, self.answer_b = value
        super().__setattr__(name, value)


_GETTERS = {"get_data": _get_data, "get_puzzle": _get_puzzle}
_ERROR_NAMES = ["Coercion", "DeadToken", "ExampleParser", "PuzzleLocked", "PuzzleUnsolved"]
_ERROR_NAMES += ["UnknownUser"]
_ERRORS = {f"{name}Error": type(f"{name}Error", (_AocdError,), {}) for name in _ERROR_NAMES}
_MODULES: dict[str, Mapping[str, object]] = {
    "aocd": {"submit": _submit, "AocdError": _AocdError, **_GETTERS},
    "aocd.examples": {"Example": _Example},
    "aocd.exceptions": {"AocdError": _AocdError, **_ERRORS},
    "aocd.get": _GETTERS,
    "aocd.models": {"Puzzle": _Puzzle, "User": _User, "default_user": _User},
    "aocd.post": {"submit": _submit},
}


class _Finder:
    """Finds and loads the stand-in modules. The package has no path to the real submodules."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        loader: Any = self
        return ModuleSpec(name, loader, is_package=name == "aocd") if name in _MODULES else None

    def create_module(self, spec: ModuleSpec) -> None: ...

    def exec_module(self, module: ModuleType) -> None:
        vars(module).update(_MODULES[module.__name__])
        if module.__name__ == "aocd":
            for name in _MODULES:
                import_module(name)
            vars(module)["__getattr__"] = _aocd_getattr


def replace_aocd() -> None:
    """Make `import aocd` load the stand-in."""
    sys.meta_path.insert(0, _Finder())
