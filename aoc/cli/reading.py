"""Showing a puzzle's text."""

import sys

from aoc.base.calendar import Puzzle
from aoc.base.errors import Failure
from aoc.base.terminal import wants_colour
from aoc.cli.prose import Prose
from aoc.cli.tables import console
from aoc.site.articles import articles_of


def print_puzzle(puzzle: Puzzle, html: str, part: int | None = None) -> None:
    """Print one part, or all that the page has."""
    articles = articles_of(html)
    if part and not (articles := articles[part - 1 : part]):
        raise Failure("Part 2 is locked. If you solved part 1 in a browser, add --refresh.")
    screen = console(piped_width=100)
    for paragraph in Prose(puzzle, coloured=wants_colour(sys.stdout)).paragraphs(articles):
        screen.print(paragraph, crop=False)
