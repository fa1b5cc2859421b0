"""Getting the user's own input: from the workspace, else through the site."""

import time

from aoc.base.calendar import Date
from aoc.base.errors import Failure
from aoc.cli.output import short
from aoc.runner.cases import Case
from aoc.runner.inputs import read_input, remember_answers, save_input
from aoc.runner.workspace import Workspace
from aoc.site.token import HOW_TO_LOG_IN, Token, find_token, no_token_reason

SECONDS_BETWEEN_FETCHES = 3


class Feed:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self._next_fetch = 0.0
        self._fault: Failure | None = None

    def input_for(self, date: Date) -> Case | None:
        """The input; None only if there is no file and no token."""
        if not self.workspace.input_path(date).exists() and (token := find_token()):
            self.store(token, date, self.download(token, date))
        return read_input(self.workspace, date)

    def download(self, token: Token, date: Date, *, refresh: bool = False) -> str:
        from aoc.site.account import Account
        from aoc.site.fetch import fetch_input, has_cached_input

        account = Account(token)
        if not refresh and has_cached_input(account, date):
            return fetch_input(account, date)
        if self._fault:  # A site that is down is not asked again for each further day.
            raise self._fault
        time.sleep(max(self._next_fetch - time.monotonic(), 0))
        try:
            return fetch_input(account, date, refresh=refresh)
        except Failure as error:
            self._fault = error
            raise
        finally:
            self._next_fetch = time.monotonic() + SECONDS_BETWEEN_FETCHES

    def store(self, token: Token, date: Date, data: str) -> None:
        save_input(self.workspace, date, data)
        self.learn_answers(token, date, data)

    def learn_answers(self, token: Token, date: Date, data: str) -> None:
        """Tie the answers in aocd's cache to `data`, which must be that account's input."""
        from aoc.site.account import Account, accepted_by_site

        answers = accepted_by_site(Account(token).puzzle(date))
        remember_answers(self.workspace, date, data, answers)

    def how_to_get(self, date: Date) -> str:
        path = short(self.workspace.input_path(date))
        return (
            f"For your own input, save it as {path}, or give us your token "
            f"({no_token_reason()}):\n{HOW_TO_LOG_IN}."
        )
