"""The commands of `aoc watch` that neither call the day nor submit."""

import os
import re
import signal
import subprocess
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from aoc import system
from aoc.actions.context import Context
from aoc.actions.example_choice import (
    add_own_example,
    choose_example,
    choose_no_example,
    examples_from_page,
    parse_choice,
)
from aoc.actions.inputs import require_input
from aoc.actions.pages import read_page
from aoc.actions.solving import program_of
from aoc.base.calendar import Puzzle
from aoc.base.errors import Failure
from aoc.base.files import short
from aoc.cli.comparing import print_comparison
from aoc.cli.excerpts import (
    excerpt,
    print_choices,
    print_chosen_example,
    print_example,
    print_no_example,
)
from aoc.cli.output import say, wrapped
from aoc.cli.reading import print_puzzle
from aoc.compare.others import nothing_to_compare_with, others_for
from aoc.compare.saving import save_piece, why_not_saved
from aoc.parse import ints, sections
from aoc.site.articles import articles_of, full_address
from aoc.system.signals import handling
from aoc.workspace.days import Day

_CHOICE = """\
Type e and then a block and a value (e 2 1), a value (e v1), an answer (e =7), \
a parameter (e n=10), or none if part {part} has no example."""
_PASTE = "Paste the example. Then type = and its answer on a new line. Ctrl-C cancels."
_MOST_SECTIONS = 3
_MOST_CHARACTERS = 12
_LONG_DIGIT_RUN = re.compile("[0-9]{21}")
"""So many digits in a row are a map or a code."""


def read_part(context: Context, puzzle: Puzzle, part: int) -> None:
    """Print the puzzle's text for one part, fetching the page again if it lacks that part."""
    puzzle.check_part(part)
    html = read_page(context, puzzle)
    if len(articles_of(html)) < part:  # Part 1 may have been solved in a browser.
        html = read_page(context, puzzle, refresh=True)
        if len(articles_of(html)) < part:
            raise Failure(f"Part {part} is locked.")
    print_puzzle(puzzle, html, part)


def open_part(puzzle: Puzzle, part: int) -> None:
    """Open the puzzle's page in the browser, at the given part."""
    address = full_address(puzzle, "#part2" if part == 2 else "")
    say(f"Opened {address}" if webbrowser.open(address) else f"No browser was found for {address}")


def show_input(context: Context, puzzle: Puzzle) -> None:
    """Print a summary of the user's input."""
    say(wrapped(input_shape(require_input(context, puzzle).data)))


def choose_from_page(context: Context, day: Day, part: int, line: str) -> None:
    """Save the example that `line` chooses. If `line` is empty, list the page's choices."""
    articles = articles_of(read_page(context, day.puzzle))
    if not line:
        print_choices(articles)
        say(wrapped(_CHOICE.format(part=part)))
    elif line.lower() == "none":
        print_no_example(day, part, choose_no_example(day, articles, part))
    else:
        print_chosen_example(day, *choose_example(day, articles, parse_choice(line, part)))
        if (count := len(examples_from_page(day, articles, part))) > 1:
            advice = "To keep only one, type `e none` and then choose that one."
            say(wrapped(f"Part {part} now has {count} examples from the page. {advice}"))


def add_example(day: Day, part: int, line: str, read_line: Callable[[], str]) -> None:
    """Add the example in a line such as `R1000 = 10`. If `line` is empty, read a pasted one."""
    if line:
        text, answer = re.split(r"\s+=(?!.*\s=)", line)  # At the last " =".
    else:
        say(wrapped(_PASTE))
        lines = []
        while not (line := read_line()).startswith("="):
            say(line)
            lines.append(line)
        text, answer = "\n".join(lines), line[1:]
    example = add_own_example(day, part, text, answer.strip())
    say(f"Wrote {short(day.examples_path)}")
    print_example(example)


def page_through(log: Path | None) -> None:
    """Show the log of the folded prints in the user's pager."""
    if log is None:
        raise Failure("The last run's output was not folded.")
    _run_on_file(os.environ.get("PAGER") or system.default_pager(), log, "PAGER")


def edit(context: Context, day: Day, part: int, which: str) -> None:
    """Open a file in the user's editor. `which` is "input", "examples", or "" for the code."""
    path = day.examples_path if which == "examples" else program_of(day, part).path
    if which == "input":
        require_input(context, day.puzzle)
        if context.is_guest:
            raise Failure("The input of another account is not a file of this workspace.")
        path = context.workspace.input_path(day.puzzle)
    editor = os.environ.get("VISUAL") or os.environ.get("EDITOR") or system.DEFAULT_EDITOR
    say(f"Opening {short(path)}")
    _run_on_file(editor, path, "VISUAL or EDITOR")


def _run_on_file(program: str, path: Path, variable: str) -> None:
    # The path goes through a variable, so that the shell takes no character of it for syntax.
    line = f'{program} "{system.shell_variable("AOC_FILE")}"'
    with handling(signal.SIGINT, lambda: None):  # A Ctrl-C is meant for the program.
        status = subprocess.call(line, shell=True, env=os.environ | {"AOC_FILE": str(path)})
    if status not in (0, -signal.SIGINT, 128 + signal.SIGINT):
        ending = system.describe_status(status)
        raise Failure(f"`{program}` ended with {ending}. To use another program, set {variable}.")


def has_other_solution(day: Day) -> bool:
    """Return whether the day has another version or a bundled day to compare with."""
    with suppress(Failure, OSError):
        return bool(others_for(day))
    return False


def compare_part(
    context: Context, day: Day, part: int, python: str | None, confirm: Callable[[str], bool]
) -> None:
    """Find a small input on which the part differs, crashes or hangs, and offer to save it."""
    case = require_input(context, day.puzzle)
    [findings] = print_comparison(day, others_for(day), case, [part], python)
    last = findings[-1]
    if last.whole == "answered":
        raise Failure(nothing_to_compare_with(day))
    can_save = last.piece and not why_not_saved(day, last, case)
    if can_save and confirm("Add that piece of your input as an example?"):
        save_piece(day, last, case)


def input_shape(data: str) -> str:
    """Describe the input's lines, their width and its numbers, and show its first lines."""
    lines = data.split("\n")
    blocks = sections(data)
    widths = [len(line) for line in lines if line]
    size = f"{_counted(len(lines), 'line')} of {_span(min(widths), max(widths))} character"
    facts = [size if max(widths) == 1 else f"{size}s"]
    if len(blocks) > 1:
        facts.append(_counted(len(blocks), "section"))
    numbers = [] if _LONG_DIGIT_RUN.search(data) else ints(data)
    characters = sorted(set(data) - {"\n", " "})
    if numbers:
        facts.append(f"{_counted(len(numbers), 'number')}: {_span(min(numbers), max(numbers))}")
    elif len(characters) <= _MOST_CHARACTERS:
        facts.append(f"made of {' '.join(characters)}")
    shown = blocks if 1 < len(blocks) <= _MOST_SECTIONS else [data]
    return f"Your input: {'; '.join(facts)}\n" + "\n\n".join(
        f"    {excerpt(text)}" for text in shown
    )


def _counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def _span(least: int, most: int) -> str:
    return f"{least:,}" if least == most else f"{least:,} to {most:,}"
