"""Prints short excerpts of examples, and of the blocks and values on a puzzle's page."""

from itertools import count
from typing import TYPE_CHECKING

from aoc.base.files import short
from aoc.base.terminal import escape_controls, shortened
from aoc.cli.output import say, styled
from aoc.workspace.cases import Case
from aoc.workspace.days import Day

if TYPE_CHECKING:
    from aoc.site.articles import Article

_LINES = 3
_COLUMNS = 70
_MOST_BEFORE = 28
_MOST_AFTER = 16
"""The characters of a value's sentence that are shown on each side of it."""


def excerpt(text: str, indent: str = "    ") -> str:
    """Return the text's first few lines, shortened. Every line but the first is indented."""
    lines = text.split("\n")
    shown = [shortened(line, _COLUMNS) for line in lines[:_LINES]]
    if len(lines) > _LINES:
        shown.append(f"... ({len(lines):,} lines)")
    return f"\n{indent}".join(shown)


def print_example(case: Case) -> None:
    """Print an example's answers, its parameters and the start of its text."""
    answers = " and ".join(f"{answer} for part {part}" for part, answer in case.expected.items())
    kind = "Guessed example" if case.is_guessed else "Example"
    listed = " and ".join(f"{name} = {value!r}" for name, value in case.params.items())
    params = f" with {listed}" if listed else ""
    say(f"{kind}, which gives {answers or 'no known answer'}{params}:\n    {excerpt(case.data)}")


def print_chosen_example(day: Day, chosen: Case, replaced: Case | None) -> None:
    """Print the example that the user has chosen, and the text that it has replaced."""
    say(f"Wrote {short(day.examples_path)}")
    if replaced:
        say(f"This replaces example {replaced.number}, which was:\n    {excerpt(replaced.data)}")
    print_example(chosen)


def print_no_example(day: Day, part: int, skipped: list[Case]) -> None:
    """Print what changed after the user said that a part has no example."""
    if skipped:
        say(f"Part {part}'s example from the page is now skipped in {short(day.examples_path)}.")
    else:
        say(f"Part {part} has no example from the page, so nothing was changed.")


def print_choices(articles: "list[Article]") -> None:
    """Print a numbered list of the code blocks and emphasised values on a puzzle's page."""
    block_numbers = count(1)
    value_numbers = count(1)
    for part, article in enumerate(articles, 1):
        print(styled(f"Part {part}", "bold"))
        for text in article.blocks:
            say(f"Block {next(block_numbers)}:".ljust(10) + excerpt(text, " " * 10))
        for value in article.values:
            label = f"Value {next(value_numbers)}:".ljust(10) + excerpt(value, " " * 10)
            print(escape_controls(label.ljust(20)), styled(_in_context(article, value), "dim"))


def _in_context(article: "Article", value: str) -> str:
    """Return the value with a few words of its sentence on each side."""
    before, after = article.words_around(value)
    if len(before) > _MOST_BEFORE:
        before = "..." + before[-_MOST_BEFORE:].split(" ", 1)[-1]
    if len(after) > _MOST_AFTER:
        after = after[:_MOST_AFTER].rsplit(" ", 1)[0] + "..."
    return f"{before}{excerpt(value)}{after}"
