"""Detecting an example that was guessed wrongly, and advising the user or retiring it."""

from collections.abc import Sequence

from aoc.actions.advice import Advice, choose_an_example
from aoc.actions.checks import Checks
from aoc.actions.context import Context
from aoc.actions.pages import cached_page
from aoc.actions.solving import Result
from aoc.base.errors import Failure
from aoc.base.files import short
from aoc.runner.analysis.source import keyword_parameters
from aoc.workspace.cases import Case
from aoc.workspace.days import Day
from aoc.workspace.examples_file import read_examples
from aoc.workspace.inputs import confirmed_parts, note_confirmed


def explain_wrong_guesses(context: Context, day: Day, checks: Checks, parts: Sequence[int]) -> None:
    """Tell the user if a bad guess could explain a wrong answer on a guessed example."""
    for part in parts:
        for case, result in _unconfirmed_failures(context, day, checks, part):
            if result.verdict != "wrong":
                continue
            if advice := _pairing_advice(context, day, case, result):
                context.advise(advice)
            elif clause := _missing_parameter_clause(day, case, part):
                reason = f"Example {case.number} was guessed{clause}."
                context.advise(choose_an_example(reason, day.puzzle))


def _missing_parameter_clause(day: Day, case: Case, part: int) -> str:
    """Return a clause that names a parameter of the part which the example leaves out, or ""."""
    unset = [name for name in keyword_parameters(day.path, part) if name not in case.params]
    return f", and gives no value for {unset[0]}" if unset else ""


def _pairing_advice(context: Context, day: Day, case: Case, result: Result) -> Advice | None:
    """Return advice to make the result the example's answer, if the page emphasises that value."""
    from aoc.site.articles import articles_of, numbered  # This is slow to import.

    answer = result.answer.text or ""
    articles = articles_of(cached_page(context, day.puzzle) or "")
    blocks = [text for text, _ in numbered(articles, "block")]
    values = numbered(articles, "value")
    if case.data not in blocks or (answer, result.part) not in values:
        return None
    before, after = articles[result.part - 1].words_around(answer)
    reason = f'The page has your answer to example {case.number} too: "{before}{answer}{after}"'
    block = blocks.index(case.data) + 1
    value = values.index((answer, result.part)) + 1
    command = f"aoc examples {day.puzzle.year} {day.puzzle.day} --block {block} --value {value}"
    return Advice(f"{reason} If it is that example's answer", command, f"e {block} {value}")


def explain_unanswered_guess(context: Context, day: Day, checks: Checks, part: int) -> None:
    """Tell the user if a part that answered the input gave no answer for a guessed example."""
    for case, result in _unconfirmed_failures(context, day, checks, part):
        if result.answer.text is None:
            reason = (
                f"Part {part} gives an answer for your input but none for example {case.number}, "
                f"which was guessed from the page{_missing_parameter_clause(day, case, part)}."
            )
            context.advise(choose_an_example(reason, day.puzzle))
            return


def _unconfirmed_failures(
    context: Context, day: Day, checks: Checks, part: int
) -> list[tuple[Case, Result]]:
    """Return the part's failures on guessed examples, unless accepted code once passed them."""
    failures = checks.failures_on_guesses(part)
    if failures and part in confirmed_parts(context.workspace, day.puzzle):
        return []
    return failures


def confirm_or_retire_guesses(context: Context, day: Day, checks: Checks, part: int) -> None:
    """Judge the guessed examples by a part whose answer is right.

    Retire those that the part failed, unless accepted code once passed them. If it passed them all,
    record that they are confirmed.
    """
    if not checks.has_guessed_examples(part) or day.is_in_our_package:
        return
    try:
        if part in confirmed_parts(context.workspace, day.puzzle):
            return
        if failed := [case for case in checks.failed_cases(part) if case.is_guessed]:
            _retire(context, day, failed, part)
            checks.drop(failed, part)
        else:
            note_confirmed(context.workspace, day.puzzle, part)
    except Failure as error:  # The answer stands all the same.
        context.user_io.tell(str(error))


def _retire(context: Context, day: Day, failed: list[Case], part: int) -> None:
    """Mark the failed examples as skipped in the examples file, and tell the user."""
    from aoc.workspace.example_edits import save_examples  # This is slow to import.
    from aoc.workspace.example_merge import retire

    existing = read_examples(day)
    # The user may have edited one of them since it ran.
    failed_as_run = [(case.data, case.params, case.expected.get(part)) for case in failed]
    numbers = [
        case.number
        for case in existing
        if case.is_guessed and (case.data, case.params, case.expected.get(part)) in failed_as_run
    ]
    if numbers:
        reason = f"a wrong guess, since the site accepted part {part} from code that fails it"
        save_examples(day, retire(existing, numbers, part, reason))
        context.user_io.tell(
            f"The site accepts part {part}'s answer, so its guessed example was wrong. "
            f"It is now skipped in {short(day.examples_path)}."
        )
