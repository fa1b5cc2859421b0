"""The workspace, account and user interface that every action receives."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from aoc.actions.advice import Advice
from aoc.base.calendar import Puzzle
from aoc.base.errors import Failure
from aoc.base.solving import is_in_a_day
from aoc.site.account import Account
from aoc.site.token import find_token, no_token_error
from aoc.workspace.settings import Workspace


class UserIO(NamedTuple):
    """The callbacks through which an action talks to the user, on the command line or in Python."""

    tell: Callable[[str], None]
    confirm: Callable[[str], bool] | None = None
    """Asks a yes-or-no question. None if the command is not interactive."""
    wait: Callable[[float, str, Callable[[], bool]], None] | None = None
    """Shows a label and waits until a time, or until a test passes. None disables waiting."""
    advise: Callable[[Advice], None] | None = None
    """Shows advice. If None, `tell` shows it."""


class Context:
    """The workspace, account and user interface of one command."""

    def __init__(
        self, workspace: Workspace, user_io: UserIO, account_name: str | None = None
    ) -> None:
        self.workspace = workspace
        self.user_io = user_io
        self.is_guest = account_name is not None
        """True with --account, whose inputs and answers stay out of the workspace."""
        self.outage: Failure | None = None
        """The error of a failed fetch, which later fetches raise without trying the site."""
        self.pages_read: dict[Puzzle, float] = {}
        """When each page was last fetched, by `time.monotonic`."""
        if self.is_guest and (token := find_token(account_name)):
            self.account = Account(token)

    def advise(self, advice: Advice) -> None:
        """Show the advice to the user."""
        if self.user_io.advise:
            self.user_io.advise(advice)
        else:
            self.user_io.tell(str(advice))

    @cached_property
    def account(self) -> Account | None:
        """Return the account of the user's token, or None if there is no token."""
        token = find_token()
        return Account(token) if token else None

    def require_account(self) -> Account:
        """Return the account for a request. Raise Failure inside a day, or if there is no token."""
        if is_in_a_day():
            raise Failure("A day that aoc runs cannot reach the site. Use `aoc fetch` beforehand.")
        if self.account is None:
            raise no_token_error()
        return self.account

    @property
    def known_account(self) -> Account | None:
        """Return the account if its cache can be read offline, or None. A bad token gives None."""
        with suppress(Failure, OSError):
            if self.account and self.account.is_known:
                return self.account
        return None
