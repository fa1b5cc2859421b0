"""Saving the examples that the user chooses from the page or types in."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from aoc.base.answers import why_unfit
from aoc.base.errors import WrongCall
from aoc.base.files import tidy
from aoc.runner.params import literal, parse_params
from aoc.site.articles import Article, numbered
from aoc.workspace.cases import Case
from aoc.workspace.days import Day
from aoc.workspace.example_edits import save_examples
from aoc.workspace.example_merge import is_among, merge, retire, same_text
from aoc.workspace.examples_file import read_examples


class Choice(NamedTuple):
    """The user's choice of an example. Blocks and values are numbered from 1 across the page."""

    block: int | None
    value: int | None
    answer: str | None
    part: int | None
    params: Sequence[str] = ()
    """Each as NAME=VALUE."""


def parse_choice(line: str, part: int) -> Choice:
    """Parse words such as `2 1` (a block, then a value), `v1`, `=7` (an answer) and `n=10`."""
    numbers: dict[str, int] = {}
    answer = None
    params = []
    for word in line.split():
        if number := re.fullmatch(r"([bv]?)([0-9]{1,6})", word):
            kind = number[1] or ("v" if "b" in numbers else "b")
            numbers[kind] = int(number[2])
        elif word.startswith("="):
            answer = word[1:]
        elif word.partition("=")[0].isidentifier() and "=" in word:
            params.append(word)
        else:
            raise WrongCall(f"{word!r} is not a block, a value, =ANSWER, NAME=VALUE or none.")
    return Choice(numbers.get("b"), numbers.get("v"), answer, part, params)


def choose_example(
    day: Day, articles: Sequence[Article], choice: Choice
) -> tuple[Case, Case | None]:
    """Save the chosen example. Return it, and any example with another text that it replaces.

    An omitted block or answer keeps its current value.
    """
    data, block_part = _pick("block", choice.block, numbered(articles, "block"))
    answer, value_part = _pick("value", choice.value, numbered(articles, "value"))
    answer = answer or choice.answer
    if answer is not None and (reason := why_unfit(answer)):
        raise WrongCall(f"That cannot be an answer: {reason}.")
    default_part = value_part or max(block_part, latest_part(day, articles))
    part = day.puzzle.check_part(default_part if choice.part is None else choice.part)
    existing = read_examples(day)
    blocks = [text for text, _ in numbered(articles, "block")]
    on_page = [case for case in existing if is_among(case.data, blocks)]
    of_part = [case for case in existing if part in case.expected and not case.is_piece]
    guesses = [case for case in of_part if case.is_guessed]
    same_text_guesses = [case for case in guesses if data and same_text(case.data, data)]
    guess = next(iter(same_text_guesses + guesses), None)
    # The basis is the existing example that supplies an omitted block or answer.
    basis = guess or next((case for case in [*of_part, *on_page] if case in on_page), None)
    keeps_text = data is None
    keeps_answer = answer is None
    basis = basis or (next(iter(of_part), None) if keeps_text and keeps_answer else None)
    data = data or (basis.data if basis else None)
    answer = answer or (basis.expected.get(part) if basis else None)
    if data is None or answer is None:
        raise WrongCall(f"Part {part} has no example yet, so choose both a block and its answer.")
    params = {
        name: _as_toml_value(name, literal(text))
        for name, text in parse_params(choice.params).items()
    }
    # A parameter alone says nothing about the block or the answer.
    is_guessed = keeps_text and keeps_answer and bool(guess)
    chosen = Case("example", "", data, {part: answer.strip()}, params, is_guessed=is_guessed)
    # A new block alone says that the old one was wrong, even if the user chose that too.
    replaces = basis if keeps_answer else guess
    save_examples(day, merge(existing, chosen, is_choice=True, replaces=replaces))
    return chosen, replaces if replaces and not same_text(replaces.data, data) else None


def add_own_example(day: Day, part: int, text: str, answer: str) -> Case:
    """Add an example that the user has typed, or set the answer of one with the same text."""
    if not text.strip():
        raise WrongCall("The example has no text, so nothing was added.")
    if reason := why_unfit(answer):
        raise WrongCall(f"That cannot be an answer: {reason}.")
    example = Case("example", "", tidy(text), {part: answer}, {})
    save_examples(day, merge(read_examples(day), example, is_choice=True))
    return example


def choose_no_example(day: Day, articles: Sequence[Article], part: int) -> list[Case]:
    """Skip the part's examples that come from the page, and return them. The user's own stay."""
    if unwanted := examples_from_page(day, articles, part):
        numbers = [case.number for case in unwanted]
        save_examples(day, retire(read_examples(day), numbers, part, f"part {part} has no example"))
    return unwanted


def examples_from_page(day: Day, articles: Sequence[Article], part: int) -> list[Case]:
    """Return the part's examples that were guessed or chosen from the page, and are not skipped."""
    blocks = [text for text, _ in numbered(articles, "block")]
    running = [case for case in read_examples(day) if part in case.expected and not case.skip]
    running = [case for case in running if not case.is_piece]
    return [case for case in running if case.is_guessed or is_among(case.data, blocks)]


def latest_part(day: Day, articles: Sequence[Article]) -> int:
    """Return the last part that the page shows, which is the one that the user is working on."""
    return min(len(articles), len(day.puzzle.parts))


def _as_toml_value(name: str, value: object) -> object:
    """Convert a parameter's value to a type that an examples file can hold, or raise WrongCall."""
    if isinstance(value, tuple | list):
        return [_as_toml_value(name, item) for item in value]
    if not isinstance(value, int | float | str):
        raise WrongCall(f"An example's {name} can be a number, text, or a list of those.")
    return value


def _pick(kind: str, number: int | None, listed: list[tuple[str, int]]) -> tuple[str | None, int]:
    """Return the numbered block or value with its part, or (None, 0) if `number` is None."""
    if number is not None and not 1 <= number <= len(listed):
        raise WrongCall(f"There is no {kind} {number}: the page has {len(listed)}.")
    return listed[number - 1] if number else (None, 0)
