"""What the keys of `aoc watch` do that neither run the day nor submit."""

import webbrowser
from collections.abc import Callable
from contextlib import suppress

from aoc.actions.context import Context
from aoc.actions.example_choice import (
    choose_example,
    choose_no_example,
    examples_from_page,
    parse_choice,
)
from aoc.actions.inputs import require_input
from aoc.actions.pages import read_page
from aoc.base.calendar import Puzzle
from aoc.base.errors import Failure
from aoc.base.files import short
from aoc.cli.comparing import print_comparison
from aoc.cli.excerpts import print_choices, print_example, print_no_example
from aoc.cli.output import say, wrapped
from aoc.cli.reading import print_puzzle
from aoc.cli.watch.input_shape import input_shape
from aoc.compare.others import nothing_to_compare_with, others_for
from aoc.compare.saving import save_piece, why_not_saved
from aoc.site.articles import articles_of, full_address
from aoc.workspace.days import Day

_CHOICE = """\
Type a block and a value (2 1), a value (v1), an answer (=7), a parameter (n=10), \
or none if part {part} has no example. Enter alone changes nothing."""


def read_part(context: Context, puzzle: Puzzle, part: int) -> None:
    """Show the part's text."""
    html = read_page(context, puzzle)
    if len(articles_of(html)) < part:  # Part 1 may have been solved in a browser.
        html = read_page(context, puzzle, refresh=True)
        if len(articles_of(html)) < part:
            raise Failure(f"Part {part} is locked.")
    print_puzzle(puzzle, html, part)


def open_part(puzzle: Puzzle, part: int) -> None:
    """Open the part in the browser."""
    address = full_address(puzzle, "#part2" if part == 2 else "")
    say(f"Opened {address}" if webbrowser.open(address) else f"No browser was found for {address}")


def show_input(context: Context, puzzle: Puzzle) -> None:
    """Show the shape of the user's input."""
    say(wrapped(input_shape(require_input(context, puzzle).data)))


def ask_for_example(context: Context, day: Day, part: int) -> None:
    """List what the page has, and write what the user chooses."""
    articles = articles_of(read_page(context, day.puzzle))
    print_choices(articles)
    say(wrapped(_CHOICE.format(part=part)))
    line = ""
    with suppress(EOFError):
        line = input("> ").strip()
    if line.lower() == "none":
        print_no_example(day, part, choose_no_example(day, articles, part))
    elif line:
        chosen = choose_example(day, articles, parse_choice(line, part))
        say(f"Wrote {short(day.examples_path)}")
        print_example(chosen)
        if (count := len(examples_from_page(day, articles, part))) > 1:
            advice = "To keep only one, choose none, and then that one."
            say(wrapped(f"Part {part} now has {count} examples from the page. {advice}"))


def has_other_solution(day: Day) -> bool:
    """Whether the day has another version, or a bundled one."""
    with suppress(Failure, OSError):
        return bool(others_for(day))
    return False


def compare_part(
    context: Context, day: Day, part: int, python: str | None, confirm: Callable[[str], bool]
) -> None:
    """Find a small piece on which the part differs, crashes or hangs, and offer to keep it."""
    case = require_input(context, day.puzzle)
    [findings] = print_comparison(day, others_for(day), case, [part], python)
    last = findings[-1]
    if last.whole == "answered":
        raise Failure(nothing_to_compare_with(day))
    is_fit = last.piece and not why_not_saved(day, last, case)
    if is_fit and confirm("Add that piece of your input as an example?"):
        save_piece(day, last, case)
