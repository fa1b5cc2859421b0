"""Finding a page's examples, in aocd's table of past puzzles or else by heuristics."""

import json
from importlib.resources import files
from typing import Any, NamedTuple

from aoc.base.answers import why_unfit
from aoc.base.calendar import Puzzle
from aoc.base.files import tidy
from aoc.site.articles import articles_of
from aoc.site.example_guess import guess_examples
from aoc.site.proxy import normalised_proxies

with normalised_proxies():
    import aocd
    from aocd_example_parser.plugins import reference


class PageExample(NamedTuple):
    """A text on the page, with its answers by part."""

    text: str
    answers: dict[int, str]
    params: dict[str, Any]


def examples_on(puzzle: Puzzle, html: str, data: str) -> list[PageExample]:
    """Return the page's examples, given the user's input or "". An example's text may be empty."""
    found = listed_examples(html) if _is_in_table(puzzle) else guessed_examples(html, data)
    return [example._replace(answers=_valid_answers(puzzle, example.answers)) for example in found]


def guessed_examples(html: str, data: str) -> list[PageExample]:
    """Return the examples that the heuristics find on the page."""
    guesses = guess_examples(articles_of(html), data)
    return [PageExample(text, answers, {}) for text, answers in guesses.items()]


def listed_examples(html: str) -> list[PageExample]:
    """Return the examples in aocd's table. aocd's `Puzzle.examples` would fetch the page again."""
    try:
        listed = reference(aocd.examples.Page.from_raw(html), [])
    except (aocd.AocdError, AttributeError):
        return []
    return [
        PageExample(
            tidy(example.input_data),
            {part: answer for part, answer in enumerate(example.answers, 1) if answer is not None},
            example.extra or {},
        )
        for example in listed
    ]


def _is_in_table(puzzle: Puzzle) -> bool:
    """Return whether the puzzle is no later than the last entry in aocd's table.

    An earlier puzzle has no entry only if aocd's default parser reads it correctly.
    """
    table = json.loads(files("aocd_example_parser").joinpath("examples.json").read_bytes())
    return bool(f"{puzzle.year}/{puzzle.day:02}" <= max(filter(lambda key: "/" in key, table)))


def _valid_answers(puzzle: Puzzle, answers: dict[int, str]) -> dict[int, str]:
    return {p: a for p, a in answers.items() if p in puzzle.parts and not why_unfit(a)}
