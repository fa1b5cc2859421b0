from contextlib import suppress
from typing import Annotated

import typer

from aoc.base.calendar import Date
from aoc.base.errors import Failure, Refused, WrongCall
from aoc.cli.feed import Feed
from aoc.runner.answers import why_no_answer
from aoc.runner.workspace import Workspace
from aoc.site.token import require_token

EXAMPLE = "aoc submit 2024 4 1 1234"
CONTEXT_SETTINGS = {"ignore_unknown_options": True, "help_option_names": ["--help"]}  # For -5.


def command(
    year: Annotated[int, typer.Argument(help="Such as 2024.")],
    day: Annotated[int, typer.Argument(help="Such as 4.")],
    part: Annotated[int, typer.Argument(help="1 or 2.")],
    answer: Annotated[str, typer.Argument(help="A number or a word.")],
) -> None:
    """Submit an answer that you worked out by hand."""
    date, feed = Date(year, day).check_unlocked(), Feed(Workspace.find())
    date.check_part(part)
    if answer.startswith("--") or answer == "-h":
        raise WrongCall(f"{answer} looks like an option, not an answer. Example: {EXAMPLE}")
    if reason := why_no_answer(answer):
        raise Refused(part, reason)
    token = require_token()
    from aoc.cli.sending import send

    outcome = send(token, date, part, answer.strip(), None)
    if outcome.is_right and feed.workspace.input_path(date).exists():
        with suppress(Failure):  # The star is earned, whether or not later runs can know it.
            feed.learn_answers(token, date, feed.download(token, date))
    raise typer.Exit(0 if outcome.is_right else 1)
