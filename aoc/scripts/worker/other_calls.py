"""Calls a day that was written for another runner, in the call shape that the job names."""

from collections.abc import Callable, Iterator
from inspect import Parameter, signature
from pathlib import Path
from types import ModuleType
from typing import Any

from aoc.runner.call_folder import CallFolder
from aoc.runner.worker.clock import stopwatch
from aoc.scripts.launch import CallShape
from aoc.scripts.names import part_named

_POSITIONAL = Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD, Parameter.VAR_POSITIONAL


def call_in_shape(call: CallFolder, module: ModuleType, shape: CallShape, path: Path) -> None:
    """Call the day on the text in `path`, and record what it returns as submitted answers."""
    day = _Day(call, module, shape, path)
    part = call.job.parts[0]
    if part == 2 and (shape.follows_part_1 or call.job.task == "solve after part 1"):
        day.result(1)
    value = day.result(part)
    values: list[tuple[int, object]] = [(part, value)]
    if shape.gives_both:
        if not isinstance(value, tuple | list | Iterator):
            print("" if value is None else value)  # This may be either part, or an exit status.
            return
        values = stopwatch.time(list, zip((1, 2), value, strict=False))
    for number, answer in values:
        if answer is not None:
            call.take_answer(answer, number)


class _Day:
    def __init__(self, call: CallFolder, module: ModuleType, shape: CallShape, path: Path) -> None:
        self._call = call
        self._module = module
        self._shape = shape
        self._path = path
        self._part = call.job.parts[0]
        self._holder: Any = module
        if shape.owner:
            self._holder = self._apply(getattr(module, shape.owner), self._argument)

    def result(self, part: int) -> object:
        """Return the value of the part's function, method or property."""
        self._part = part
        name = self._shape.functions[part - 1]
        if name is None:
            return None
        get_input = self._argument
        if self._has_parsing_method:  # It may keep what it reads in its object, so it always runs.
            get_input = iter([self._argument()]).__next__
        function = stopwatch.time(getattr, self._holder, name)
        value = self._apply(function, get_input) if callable(function) else function
        if value is None and self._shape.owner:  # It may have set, say, `self.part_one_result`.
            attributes = getattr(self._holder, "__dict__", {}).items()
            return next((held for name, held in attributes if part_named(name) == part), None)
        return value

    @property
    def _has_parsing_method(self) -> bool:
        return self._holder is not self._module and hasattr(self._holder, self._shape.parser or "")

    def _argument(self) -> Any:
        owner = self._holder if self._has_parsing_method else self._module
        parser = getattr(owner, self._shape.parser or "", None)
        return self._apply(parser, self._input) if parser else self._input()

    def _input(self) -> Any:
        """Build the input in the shape's format, anew each time since a part may consume it."""
        text = self._call.read_text()
        formats: dict[str | None, Callable[[], object]] = {
            "text": lambda: text,
            "lines": lambda: text.split("\n"),
            "ended text": lambda: f"{text}\n",
            "ended lines": lambda: [f"{line}\n" for line in text.split("\n")],
            "file": lambda: self._path.open(encoding="utf-8"),
            "path": lambda: str(self._path),
            "Path": lambda: self._path,
            "numbers": lambda: list(map(int, text.replace(",", " ").split())),
        }
        return formats[self._shape.form]()

    def _apply(self, function: Callable[..., Any], get_input: Callable[[], Any]) -> Any:
        """Call the function with the input, and with any of `year`, `day` and `part` it takes."""
        puzzle = self._call.job.puzzle
        numbers = {"year": puzzle.year, "day": puzzle.day, "part": self._part}
        positional = [p for p in signature(function).parameters.values() if p.kind in _POSITIONAL]
        for_input = [p for p in positional if p.name not in numbers]
        required = [p for p in for_input if p.default is p.empty and p.kind != p.VAR_POSITIONAL]
        values = []
        if for_input and self._shape.form:
            # What a parser gives may be several arguments.
            values = list(get_input()) if len(required) > 1 else [get_input()]
        arguments = []
        for parameter in positional:
            if parameter.name in numbers:
                arguments.append(numbers[parameter.name])
            elif values:
                arguments.append(values.pop(0))
            else:
                break
        unfilled = positional[len(arguments) :]
        keywords = {p.name: numbers[p.name] for p in unfilled if p.name in numbers}
        return stopwatch.time(function, *arguments, **keywords)
