"""A few lines of an example, enough to know it by."""

from aoc.cli.output import say
from aoc.workspace.cases import Case

_LINES, _COLUMNS = 3, 70


def excerpt(text: str, indent: str = "    ") -> str:
    lines = text.split("\n")
    shown = [line if len(line) <= _COLUMNS else f"{line[:_COLUMNS]}..." for line in lines[:_LINES]]
    if len(lines) > _LINES:
        shown.append(f"... ({len(lines)} lines)")
    return f"\n{indent}".join(shown)


def print_example(case: Case) -> None:
    answers = " and ".join(f"{answer} for part {part}" for part, answer in case.expected.items())
    kind = "Guessed example" if case.is_guessed else "Example"
    params = "".join(f" with {name} = {value!r}" for name, value in case.params.items())
    say(f"{kind}, which gives {answers or 'no known answer'}{params}:\n    {excerpt(case.data)}")
