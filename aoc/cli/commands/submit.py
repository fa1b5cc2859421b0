from typing import Annotated

import typer

from aoc.base.calendar import Puzzle
from aoc.base.errors import WrongCall
from aoc.cli.arguments import AccountName, open_workbench
from aoc.cli.report import print_outcome
from aoc.workbench.claims import claim_for
from aoc.workbench.submission import submit_claim

EXAMPLE = "aoc submit 2024 4 1 1234"
CONTEXT_SETTINGS = {"ignore_unknown_options": True, "help_option_names": ["--help"]}  # For -5.


def command(
    year: Annotated[int, typer.Argument(help="Such as 2024.")],
    day: Annotated[int, typer.Argument(help="Such as 4.")],
    part: Annotated[int, typer.Argument(help="1 or 2.")],
    answer: Annotated[str, typer.Argument(help="A number or a word.")],
    force: Annotated[
        bool, typer.Option("--force", help="Send again a guess whose verdict was lost.")
    ] = False,
    account: AccountName = None,
) -> None:
    """Submit an answer that you worked out by hand."""
    puzzle = Puzzle(year, day).check_unlocked()
    puzzle.check_part(part)
    if answer.startswith("--") or answer == "-h":
        raise WrongCall(f"{answer} looks like an option, not an answer. Example: {EXAMPLE}")
    claim = claim_for(part, answer, "hand", force=force)
    raise typer.Exit(
        0 if submit_claim(open_workbench(account), puzzle, claim, print_outcome) else 1
    )
