"""Who is working where, and how they are reached. This is found once and passed down."""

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
    """The way to the user: the command line, or Python."""

    tell: Callable[[str], None]
    confirm: Callable[[str], bool] | None = None
    """None where nobody can be asked."""
    wait: Callable[[float, str, Callable[[], bool]], None] | None = None
    """Waits under a label until a time, or until a test holds. None where nobody would want it."""
    advise: Callable[[Advice], None] | None = None
    """None where advice is told like all else."""


class Context:
    """A workspace, an account, and the way to their user."""

    def __init__(
        self, workspace: Workspace, user_io: UserIO, account_name: str | None = None
    ) -> None:
        self.workspace = workspace
        self.user_io = user_io
        self.is_guest = account_name is not None
        """A named account's inputs and answers stay out of the workspace."""
        self.outage: Failure | None = None
        """A fetch that failed. A site that is down is not asked again for each further day."""
        self.pages_read: dict[Puzzle, float] = {}
        """When each page was last fetched, by `time.monotonic`."""
        if self.is_guest and (token := find_token(account_name)):
            self.account = Account(token)

    def advise(self, advice: Advice) -> None:
        """Give the user that advice."""
        if self.user_io.advise:
            self.user_io.advise(advice)
        else:
            self.user_io.tell(str(advice))

    @cached_property
    def account(self) -> Account | None:
        """The account of the user's token, or None if there is no token."""
        token = find_token()
        return Account(token) if token else None

    def require_account(self) -> Account:
        """The account, for work that may take a request."""
        if is_in_a_day():
            raise Failure("A day that aoc runs cannot reach the site. Use `aoc fetch` beforehand.")
        if self.account is None:
            raise no_token_error()
        return self.account

    @property
    def known_account(self) -> Account | None:
        """The account, if its cache can be read offline. A bad token stops no offline work."""
        with suppress(Failure, OSError):
            if self.account and self.account.is_known:
                return self.account
        return None
