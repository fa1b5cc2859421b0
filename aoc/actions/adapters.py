"""Noticing days that a runner of the user's own calls, and drafting an adapter for them."""

from collections import Counter
from collections.abc import Iterator

from aoc.actions.solving import program_of
from aoc.runner.analysis.recognition import defined_parts, is_script, prints
from aoc.runner.analysis.source import SOLVERS, Definition, read_source
from aoc.workspace.days import Day

_TEXT = "data"
_ARGUMENTS = {
    "data.splitlines()": ("lines", "rows"),
    "io.StringIO(data)": ("f", "fh", "file", "fp", "stream"),
}


def draft_adapter(days: list[Day]) -> tuple[list[Day], str] | None:
    """The days that neither take our text nor print, and an adapter that fits the most of them."""
    calls = {day: call for day in days for call in _calls(day)}
    if not calls:
        return None
    [(call, _)] = Counter(calls.values()).most_common(1)
    heading = "import io\n\n\n" if "io." in call else ""
    return list(calls), f"{heading}def call(module, data, part):\n    return {call}"


def _calls(day: Day) -> Iterator[str]:
    """How the day's parts may be called, if not as ours are."""
    tree = read_source(day.path)[1]
    parts = defined_parts(tree)
    if is_script(program_of(day, 1)) and (prints(tree) or not parts):
        return
    if not parts:
        if any(isinstance(node, Definition) for node in tree.body):
            yield "...  # That part's answer for the text `data`"
        return
    owner, first = parts[0]
    parameters = [argument.arg for argument in first.args.args]
    if owner:
        parameters = parameters[1:]  # The first is `self`.
    forms = (form for form, names in _ARGUMENTS.items() if set(parameters[:1]) & set(names))
    argument = next(forms, _TEXT) if parameters else ""
    if owner or first.name not in SOLVERS or argument != _TEXT:
        holder = f"module.{owner}({'' if parameters else _TEXT})" if owner else "module"
        second = parts[1][1] if len(parts) > 1 else first
        yield f"getattr({holder}, {first.name!r} if part == 1 else {second.name!r})({argument})"
