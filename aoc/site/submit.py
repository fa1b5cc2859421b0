"""Sending an answer, unless that is certain to be useless or to cost a lockout."""

import time
from contextlib import suppress
from typing import NamedTuple

import aocd
from bs4 import BeautifulSoup

from aoc.base.calendar import Date, spoken
from aoc.base.errors import Failure, Refused
from aoc.site import wire
from aoc.site.account import Account, Puzzle, accepted_by_site
from aoc.site.fetch import fetch_input, fetch_page
from aoc.site.guesses import read_guesses, verdict_in, wait_in, why_certainly_wrong
from aoc.site.ledger import Ledger
from aoc.site.replies import checked_text


class Cooldown(Refused):
    def __init__(self, part: int, until: float) -> None:
        super().__init__(part, f"the site's cooldown has {spoken(until - time.time())} left")
        self.until = until


class Outcome(NamedTuple):
    is_right: bool
    message: str


def submit(account: Account, date: Date, part: int, answer: str, data: str | None) -> Outcome:
    """Judge the answer, with at most one POST. `data` is the input that it came from, if any."""
    if data is not None and data != fetch_input(account, date):
        raise Refused(
            part,
            "the input file is not this account's input: it was edited or is someone else's "
            f"(`aoc fetch {date.year} {date.day} --refresh` gets yours)",
        )
    with account.lock("submit"):
        puzzle, ledger = account.puzzle(date), Ledger.read(account.folder)
        if outcome := settled(puzzle, part, answer):
            return outcome
        if part == 1 or 1 in accepted_by_site(puzzle):
            _check_cooldown(ledger, part)  # Else "part 1 is unsolved" may save the user the wait.

        page = fetch_page(account, date)  # It shows what was solved in a browser, or unheard.
        if outcome := settled(puzzle, part, answer):
            return outcome
        if part == 2 and 1 not in accepted_by_site(puzzle):
            raise Refused(part, "part 1 is unsolved")
        _check_cooldown(ledger, part)
        return _send(account, puzzle, part, answer, page, ledger)


def settled(puzzle: Puzzle, part: int, answer: str) -> Outcome | None:
    """What the cache alone can say: the outcome of a solved part, a refusal, or nothing."""
    accepted = accepted_by_site(puzzle)
    if part in accepted:
        if accepted[part] == answer:
            return Outcome(True, f"already solved, and {answer} agrees.")
        return Outcome(False, f"already solved with {accepted[part]}, so {answer} is wrong.")
    if reason := why_certainly_wrong(read_guesses(puzzle), part, answer):
        raise Refused(part, reason)
    if part == 2 and accepted.get(1) == answer:
        raise Refused(part, f"{answer} is part 1's answer")
    return None


def _check_cooldown(ledger: Ledger, part: int) -> None:
    if ledger.wait_until > time.time():
        raise Cooldown(part, ledger.wait_until)


def _send(
    account: Account, puzzle: Puzzle, part: int, answer: str, page: wire.Reply, ledger: Ledger
) -> Outcome:
    guess = f"{puzzle.year}/{puzzle.day}/{part}/{answer}"
    if guess in ledger.unanswered:
        ledger.unanswered.remove(guess)
        ledger.save()
        raise Refused(
            part,
            f"the reply to {answer} was lost and the part is still unsolved, so it was wrong "
            "or never arrived; submit it once more to send it anyway",
        )
    # Noted first, so that a kill during the POST counts as a lost reply too.
    ledger.unanswered.append(guess)
    ledger.save()
    judged: list[str] = []

    def screen(reply: wire.Reply) -> None:
        if reply.status in (502, 504):
            raise wire.NoReply(f"A gateway lost the site's reply (HTTP {reply.status}).")
        ledger.unanswered.remove(guess)
        judged.append(_verdict_text(reply, account, ledger, part))

    try:
        with wire.guarded(screen, replay={puzzle.url: page}):
            aocd.post.submit(
                answer,
                "a" if part == 1 else "b",
                puzzle.day,
                puzzle.year,
                account.token.secret,
                reopen=False,
                quiet=True,
            )
    except wire.NoReply as error:
        hint = "The outcome is unknown; the next submit learns it from the puzzle page."
        raise Failure(f"{error} {hint}") from None
    except Failure:
        if not judged:  # A verdict that could not be stored is still the verdict.
            raise
    finally:
        with suppress(Failure):
            ledger.save()
    if not judged:
        ledger.unanswered.remove(guess)
        ledger.save()
        raise Refused(part, f"aocd rules it out by the history in {puzzle.submit_results_path}")
    return _outcome(answer, judged[0])


def _verdict_text(reply: wire.Reply, account: Account, ledger: Ledger, part: int) -> str:
    """Raises for a guess that was not judged, so that aocd neither records nor resends it."""
    article = BeautifulSoup(checked_text(reply, account.token), "html.parser").article
    text = " ".join(article.text.split()) if article else ""
    if wait := wait_in(text):
        ledger.wait_until = time.time() + wait
    if verdict_in(text) != "not judged":
        return text
    if wait:
        raise Cooldown(part, ledger.wait_until)
    said = text.replace(account.token.secret, "...")[:300] or "nothing that we understand"
    raise Failure(f"The site did not judge the answer. It said: {said}")


def _outcome(answer: str, text: str) -> Outcome:
    verdict = verdict_in(text)
    if verdict == "right":
        return Outcome(True, f"{answer} is the right answer. One gold star!")
    message = f"{answer} is wrong" + ("." if verdict == "wrong" else f": {verdict}.")
    if "right answer for someone else" in text:
        message += " It is right for someone else: are the token and the input from one account?"
    if wait := wait_in(text):
        message += f" The next guess can go in {spoken(wait)}."
    return Outcome(False, message)
