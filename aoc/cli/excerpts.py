"""A few lines of an example, enough to know it by."""

from itertools import count
from typing import TYPE_CHECKING

from aoc.cli.output import say, styled
from aoc.workspace.cases import Case

if TYPE_CHECKING:
    from aoc.site.articles import Article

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


def print_choices(articles: "list[Article]") -> None:
    """List the blocks and the values of a page, numbered."""
    numbers = {"Block": count(1), "Value": count(1)}
    for part, article in enumerate(articles, 1):
        print(styled(f"Part {part}", "bold"))
        for kind, texts in ("Block", article.blocks), ("Value", article.values):
            for text in texts:
                say(f"{kind} {next(numbers[kind])}:".ljust(10) + excerpt(text, " " * 10))
