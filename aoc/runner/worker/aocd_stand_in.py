"""The `aocd` that a day imports. It has the call's text, and it has no network."""

import sys
from collections.abc import Mapping
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

import aoc
from aoc.runner.call_folder import CallFolder
from aoc.runner.worker.script.submitted import take_answer


def _call() -> CallFolder:
    if call := CallFolder.current():
        return call
    raise _AocdError("This aocd is a stand-in, for a day that aoc runs.")


def _get_data(
    session: object = None, day: int | None = None, year: int | None = None, block: object = False
) -> str:
    own = _call().job.puzzle
    wanted = int(year or own.year), int(day or own.day)
    return _call().read_text() if wanted == own else aoc.get_input(*wanted)


def _submit(answer: object, part: object = None, *_: object, **__: object) -> None:
    if not take_answer(_call(), answer, part):
        print("aocd sent nothing: a day that aoc runs returns its answers.", file=sys.stderr)


def _get_puzzle(
    session: object = None, day: int | None = None, year: int | None = None, block: object = False
) -> "_Puzzle":
    return _Puzzle(year, day)


def _read_attribute(name: str) -> str:
    if name != "data":
        raise AttributeError(f"a day that aoc runs has no aocd.{name}")
    return _get_data()


class _AocdError(Exception): ...


class _User:
    def __init__(self, *_: object, **__: object) -> None: ...


class _Puzzle:
    answer_a = None
    answer_b = None
    answered_a = False
    answered_b = False
    examples = ()

    def __init__(self, year: int | None = None, day: int | None = None, user: object = None):
        self.year, self.day = year, day

    @property
    def input_data(self) -> str:
        return _get_data(day=self.day, year=self.year)

    def __setattr__(self, name: str, value: object) -> None:
        if name in ("answer_a", "answer_b"):
            _submit(value, name[-1])
        elif name == "answers" and isinstance(value, tuple | list):
            self.answer_a, self.answer_b = value
        super().__setattr__(name, value)


_GETTERS = {"get_data": _get_data, "get_puzzle": _get_puzzle}
_ERRORS = {"AocdError": _AocdError}
_MODULES: dict[str, Mapping[str, object]] = {
    "aocd": {"submit": _submit, "puzzle": _Puzzle(), "extra": {}, **_GETTERS, **_ERRORS},
    "aocd.exceptions": _ERRORS,
    "aocd.get": _GETTERS,
    "aocd.models": {"Puzzle": _Puzzle, "User": _User, "default_user": _User},
    "aocd.post": {"submit": _submit},
}


class _Finder:
    """A finder and its loader. The package that it makes has no path to the real submodules."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        loader: Any = self
        return ModuleSpec(name, loader, is_package=name == "aocd") if name in _MODULES else None

    def create_module(self, spec: ModuleSpec) -> None: ...

    def exec_module(self, module: ModuleType) -> None:
        vars(module).update(_MODULES[module.__name__])
        if module.__name__ == "aocd":
            for name in _MODULES:
                import_module(name)
            vars(module)["__getattr__"] = _read_attribute


def replace_aocd() -> None:
    """Make `import aocd` give the stand-in."""
    sys.meta_path.insert(0, _Finder())
