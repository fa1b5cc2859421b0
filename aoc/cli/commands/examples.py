"""The command `aoc examples`."""

from typing import Annotated

import typer

from aoc.actions.pages import read_page
from aoc.base.errors import WrongCall
from aoc.cli import arguments
from aoc.cli.excerpts import print_choices, print_chosen_example, print_no_example
from aoc.cli.output import say
from aoc.workspace.days import own_day

EXAMPLE = "aoc examples 2024 4 --block 2 --value 1"


def command(
    year: arguments.YearOrDay = None,
    day: arguments.DayNumber = None,
    block: Annotated[
        int | None, typer.Option(metavar="N", help="Use this block as the text.")
    ] = None,
    value: Annotated[
        int | None, typer.Option(metavar="N", help="Use this value as the answer.")
    ] = None,
    answer: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The answer, if it is not listed.")
    ] = None,
    part: Annotated[
        int | None,
        typer.Option("--part", "-p", metavar="1|2", help="The part, if not the value's own."),
    ] = None,
    param: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="A parameter's value for the example."),
    ] = None,
    none: Annotated[bool, typer.Option("--none", help="Say that the part has no example.")] = False,
    account: arguments.AccountName = None,
) -> None:
    """Choose the day's example from the puzzle's page.

    With no options, it lists the page's blocks and emphasised values. Your choice replaces
    the guessed example. What you leave out stays as it is.
    """
    from aoc.actions.example_choice import Choice, choose_example, choose_no_example, latest_part
    from aoc.site.articles import articles_of

    puzzle = arguments.chosen_puzzle(year, day)
    context = arguments.open_context(account)
    if value is not None and answer is not None:
        raise WrongCall("Choose one of --value and --answer.")
    has_choice = (block, value, answer) != (None, None, None) or bool(param)
    if none and has_choice:
        raise WrongCall("--none cannot be used with --block, --value, --answer or --param.")
    articles = articles_of(read_page(context, puzzle))
    if not (has_choice or none):
        print_choices(articles)
        say(f"To choose: aoc examples {puzzle.year} {puzzle.day} --block N --value N")
        return
    solution = own_day(context.workspace, puzzle)
    if none:
        part = latest_part(solution, articles) if part is None else puzzle.check_part(part)
        print_no_example(solution, part, choose_no_example(solution, articles, part))
        return
    choice = Choice(block, value, answer, part, param or ())
    print_chosen_example(solution, *choose_example(solution, articles, choice))
