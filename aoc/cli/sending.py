"""Submitting one answer and telling the user what came of it."""

from aoc.base.calendar import Date
from aoc.cli.output import at_terminal, count_down, styled
from aoc.site.account import Account
from aoc.site.submit import Cooldown, Outcome, settled, submit
from aoc.site.token import Token


def send(token: Token, date: Date, part: int, answer: str, data: str | None) -> Outcome:
    """Submit. At a terminal, a cooldown is waited out first."""
    while True:
        try:
            outcome = submit(Account(token), date, part, answer, data)
        except Cooldown as cooldown:
            if not at_terminal():
                raise
            count_down(cooldown.until, f"Submitting {answer}")
        else:
            print(styled(f"Part {part}: {outcome.message}", "green" if outcome.is_right else "red"))
            return outcome


def is_open(token: Token, date: Date, part: int, answer: str) -> bool:
    """Whether only the site can judge the answer. This makes no request, and may raise Refused."""
    account = Account(token)
    return not account.is_known or settled(account.puzzle(date), part, answer) is None
