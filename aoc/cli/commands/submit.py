"""The command `aoc submit`."""

from typing import Annotated

import typer

from aoc.actions.claims import claim_for
from aoc.actions.inputs import has_input
from aoc.actions.submission import submit_claim
from aoc.base.calendar import FIRST_YEAR
from aoc.base.errors import WrongCall
from aoc.cli import arguments
from aoc.cli.report import print_outcome

EXAMPLE = "aoc submit 2024 4 1 1234"
CONTEXT_SETTINGS = {"ignore_unknown_options": True, "help_option_names": ["--help"]}  # For -5.


def command(
    words: Annotated[
        list[str],
        typer.Argument(
            metavar="[[YEAR] DAY] PART ANSWER", help="With no day, it is for the latest puzzle."
        ),
    ],
    force: Annotated[
        bool, typer.Option("--force", help="Resend an answer whose verdict was lost.")
    ] = False,
    account: arguments.AccountName = None,
) -> None:
    """Submit an answer that you worked out by hand."""
    *numbers, answer = words
    if answer.startswith("--") or answer == "-h":
        raise WrongCall(f"{answer} looks like an option, not an answer. Example: {EXAMPLE}")
    are_numbers = 1 <= len(numbers) <= 3 and all(word.isdecimal() for word in numbers)
    if not are_numbers or (len(numbers) < 3 and int(numbers[0]) >= FIRST_YEAR):
        raise WrongCall(f"Give the part and then the answer, after any year and day: {EXAMPLE}")
    *date, part = map(int, numbers)
    year_or_day, day = [*date, None, None][:2]
    puzzle = arguments.chosen_puzzle(year_or_day, day)
    puzzle.check_part(part)
    context = arguments.open_context(account)
    configured_year = context.workspace.year
    is_named = len(date) == 2 or (len(date) == 1 and configured_year is not None)
    is_other_year = configured_year not in (None, puzzle.year)
    if not is_named and (is_other_year or not has_input(context, puzzle)):
        raise WrongCall(
            f"That would submit to {puzzle}, which you do not seem to be working on here. "
            f"Name the puzzle that you mean: aoc submit YEAR DAY {part} ANSWER"
        )
    claim = claim_for(part, answer, "hand", force=force)
    raise typer.Exit(0 if submit_claim(context, puzzle, claim, print_outcome) else 1)
