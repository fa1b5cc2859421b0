"""The `aocd` that a script imports. It has our text, takes the answers, and has no network."""

import sys
from collections.abc import Callable
from types import ModuleType


def replace_aocd(text: Callable[..., str], take: Callable[[object, object], None]) -> None:
    def submit(answer: object, part: object = None, *_: object, **__: object) -> None:
        take(answer, part)

    class User:
        def __init__(self, *_: object, **__: object) -> None: ...

    class Puzzle(User):
        input_data = property(text)
        answer_a = answer_b = None
        answered_a = answered_b = False
        examples = ()

        def __setattr__(self, name: str, value: object) -> None:
            if name in ("answer_a", "answer_b"):
                take(value, name[-1])
            elif name == "answers" and isinstance(value, tuple | list):
                self.answer_a, self.answer_b = value
            super().__setattr__(name, value)

    def read_data(name: str) -> str:
        if name != "data":
            raise AttributeError(f"a script that aoc runs has no aocd.{name}")
        return text()

    getters = {"get_data": text, "get_puzzle": Puzzle}
    error = {"AocdError": type("AocdError", (Exception,), {})}
    contents: dict[str, dict[str, object]] = {
        "aocd": {"submit": submit, "puzzle": Puzzle(), "extra": {}, **getters, **error},
        "aocd.exceptions": {**error},
        "aocd.get": {**getters},
        "aocd.models": {"Puzzle": Puzzle, "User": User, "default_user": User},
        "aocd.post": {"submit": submit},
    }
    for name, names in contents.items():
        module = sys.modules[name] = ModuleType(name)
        vars(module).update(names)
        setattr(sys.modules["aocd"], name.removeprefix("aocd."), module)
    vars(sys.modules["aocd"])["__getattr__"] = read_data
