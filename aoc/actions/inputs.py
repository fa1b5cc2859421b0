"""Getting the user's input, with the answers that are known for it."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from aoc.actions.context import Context
from aoc.base.calendar import Puzzle
from aoc.base.errors import Encrypted, Failure
from aoc.base.files import read_text, short, tidy
from aoc.site.guesses import why_certainly_wrong
from aoc.site.token import how_to_log_in, no_token_reason
from aoc.workspace.cases import Case, text_case
from aoc.workspace.inputs import read_input, remember_answers, save_input


def get_input(context: Context, puzzle: Puzzle) -> Case | None:
    """Return the input, fetching it if needed, or None if there is no file and no token."""
    if not has_input(context, puzzle) and context.account:
        data = account_input(context, puzzle)
        if not context.is_guest:
            save_input(context.workspace, puzzle, data)
    return stored_input(context, puzzle)


def require_input(context: Context, puzzle: Puzzle) -> Case:
    """Return the input, or raise a Failure that says how to get it."""
    if case := get_input(context, puzzle):
        return case
    raise Failure(how_to_get(context, puzzle))


def has_input(context: Context, puzzle: Puzzle) -> bool:
    """Return whether the input is already stored."""
    if context.is_guest:
        return cached_input(context, puzzle) is not None
    return context.workspace.input_path(puzzle).exists()


def stored_input(context: Context, puzzle: Puzzle) -> Case | None:
    """Return the stored input with its known answers and wrong guesses, without a request.

    Newly accepted answers are copied from the account's cache to the workspace.
    """
    fetched = cached_input(context, puzzle)
    account = context.known_account
    if context.is_guest:
        name = f"the input of {puzzle}"
        case = text_case("input", name, fetched)._replace(is_guest=True) if fetched else None
    else:
        case = read_input(context.workspace, puzzle)
    # The account's wrong guesses apply unless its fetched input shows that this is another text.
    if case and account and fetched in (None, case.data):
        rejected = [guess for guess in account.cache(puzzle).guesses() if guess.verdict != "right"]
        case = case._replace(why_wrong=partial(why_certainly_wrong, rejected))
    # Its accepted answers apply only if this is certainly the same text.
    if case and account and case.data == fetched:
        known = case.expected | account.cache(puzzle).accepted()
        if known != case.expected and not context.is_guest:
            with suppress(Failure):  # A read-only folder can still be read.
                remember_answers(context.workspace, puzzle, case.data, known)
        return case._replace(expected=known)
    return case


def cached_input(context: Context, puzzle: Puzzle) -> str | None:
    """Return the account's input from aocd's cache, or None if it is not there."""
    return account.cache(puzzle).input() if (account := context.known_account) else None


def account_input(context: Context, puzzle: Puzzle, *, refresh: bool = False) -> str:
    """Return the account's input from aocd's cache or the site, ignoring the workspace's file."""
    account = context.require_account()
    if context.outage and not account.is_known:
        raise context.outage
    try:
        if not refresh and (data := account.cache(puzzle).input()):
            return data
        if context.outage:
            raise context.outage
        from aoc.site.fetch import fetch_input

        return fetch_input(account, puzzle)
    except Failure as error:
        context.outage = error
        raise


def refresh_input(context: Context, puzzle: Puzzle) -> tuple[bool, Path | None]:
    """Download the input again. Return whether its file was written, and the old file's backup."""
    data = account_input(context, puzzle, refresh=True)
    path = context.workspace.input_path(puzzle)
    if context.is_guest:
        return True, None
    try:
        if tidy(read_text(path)) == data:
            return False, None
    except Encrypted:  # In a locked clone, git would commit the new file as plain text.
        raise
    except (Failure, FileNotFoundError):
        pass  # A file that cannot be read as text certainly differs.
    backup = save_input(context.workspace, puzzle, data)
    stored_input(context, puzzle)  # This copies the accepted answers to the workspace.
    return True, backup


def copy_accepted_answers(context: Context, puzzle: Puzzle) -> None:
    """Copy the account's accepted answers to the workspace, if both have the same input."""
    if has_input(context, puzzle) and context.require_account().cache(puzzle).accepted():
        account_input(context, puzzle)  # This caches the text that `stored_input` compares.
        stored_input(context, puzzle)


def how_to_get(context: Context, puzzle: Puzzle) -> str:
    """Return instructions for a user who has neither the input nor a token."""
    path = short(context.workspace.input_path(puzzle))
    return (
        f"For your own input, save it as {path}, or log in "
        f"({no_token_reason()}):\n{how_to_log_in()}."
    )
