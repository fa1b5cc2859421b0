"""Writing the block and the answer that the user chose, in place of what we guessed."""

from collections.abc import Sequence
from typing import NamedTuple

from aoc.base.answers import why_no_answer
from aoc.base.errors import WrongCall
from aoc.site.articles import Article
from aoc.workspace.cases import Case
from aoc.workspace.days import Day
from aoc.workspace.example_edits import append_examples, change_example
from aoc.workspace.examples_file import read_examples, with_text


class Choice(NamedTuple):
    """Blocks and values are counted from 1, through both articles."""

    block: int | None
    value: int | None
    answer: str | None
    part: int | None


def choose_example(day: Day, articles: Sequence[Article], choice: Choice) -> Case:
    """With no block chosen, the text stays; with no answer, the answer does."""
    data, block_part = _pick("block", choice.block, [article.blocks for article in articles])
    answer, value_part = _pick("value", choice.value, [article.values for article in articles])
    answer = answer or choice.answer
    if answer is not None and (reason := why_no_answer(answer)):
        raise WrongCall(f"That cannot be an answer: {reason}.")
    # Once part 2 is there, it is what the user is working on.
    usual = value_part or max(block_part, min(len(articles), len(day.puzzle.parts)))
    part = day.puzzle.check_part(usual if choice.part is None else choice.part)
    existing = read_examples(day)
    on_page = [case for case in existing if any(case.data in a.blocks for a in articles)]
    of_part = [case for case in existing if part in case.expected]
    guess = next((case for case in of_part if case.is_guessed), None)
    basis = guess or next((case for case in [*of_part, *on_page] if case in on_page), None)
    data = data or (basis.data if basis else None)
    answer = answer or (basis.expected.get(part) if basis else None)
    if data is None or answer is None:
        raise WrongCall(
            "Choose both: a block with --block, and its answer with --value or --answer."
        )
    chosen = Case("example", "", data, {part: answer.strip()}, {})
    # A new block alone says that the old one was wrong, even if the user chose that too.
    keeps_answer = choice.value is None and choice.answer is None
    _write(day, chosen, part, basis if keeps_answer else guess, with_text(existing, data))
    return chosen


def _pick(kind: str, number: int | None, by_part: list[list[str]]) -> tuple[str | None, int]:
    listed = [(text, part) for part, texts in enumerate(by_part, 1) for text in texts]
    if number is not None and not 1 <= number <= len(listed):
        raise WrongCall(f"There is no {kind} {number}: the page has {len(listed)}.")
    return listed[number - 1] if number else (None, 0)


def _write(day: Day, chosen: Case, part: int, old: Case | None, twin: Case | None) -> None:
    """`old` has the answer that is replaced, and `twin` already has the chosen text."""
    key = f"part{part}"
    # Part 2's answer rests on part 1's block, so it moves with that; never the other way round.
    can_move = old is not None and (part == 1 or 1 not in old.expected)
    host = twin or (old if can_move else None)
    if host and host.number:
        is_guessed = host.is_guessed and part == 1 and 2 in host.expected
        changes = {key: chosen.expected[part], "guessed": is_guessed or None}
        change_example(day, host.number, changes | ({} if twin else {"input": chosen.data}))
    if old and old.number and old is not host:
        without = dict.fromkeys([key, "guessed"] if part == 2 else [key])
        change_example(day, old.number, None if set(old.expected) == {part} else without)
    if not host:
        append_examples(day, [chosen])
