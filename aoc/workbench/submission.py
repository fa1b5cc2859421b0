"""Carrying out a submit: gathering the facts, and taking each step that `decide` names."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from math import inf
from typing import NamedTuple

from aoc.base.answers import answer_text, why_no_answer
from aoc.base.calendar import Puzzle, format_duration
from aoc.base.errors import Failure, Refused
from aoc.site.guesses import verdict_in, wait_in
from aoc.site.ledger import Ledger, guess_key
from aoc.workbench.context import Workbench
from aoc.workbench.decision import AccountState, Author, Claim, decide
from aoc.workbench.inputs import accounts_input, cached_input
from aoc.workbench.pages import after_a_star, read_page

_PAGE_STAYS_FRESH = 5
"""Seconds for which a page that was read for one part serves for the next."""


class Outcome(NamedTuple):
    """What the site made of an answer. It is true if the answer is right."""

    part: int
    is_right: bool
    message: str
    is_new_star: bool = False

    def __bool__(self) -> bool:
        return self.is_right


class NewExamples(Exception):
    """The page brought part 2's example, which must be checked before anything is sent."""


class Submission:
    """The submits for one puzzle. `data` is the text that the answers are for, if any."""

    def __init__(self, workbench: Workbench, puzzle: Puzzle, data: str | None = None) -> None:
        self._workbench, self._puzzle, self._data = workbench, puzzle, data
        self._page_read_at = -inf
        self.has_consent = False
        """Whether the user said yes to the last claim."""

    def submit(self, claim: Claim) -> Outcome | None:
        """The outcome, after at most one judged POST; or None if no submit was wanted."""
        self.has_consent = has_read_page = False
        with ExitStack() as lock:
            while True:
                state = self._account_state(claim)._replace(has_read_page=has_read_page)
                step, reason = decide(claim, state)
                if step == "skip" or (step == "ask" and not self._ask(claim, reason)):
                    return None
                if step == "refuse":
                    raise Refused(claim.part, reason)
                if step == "solved":
                    return _already_solved(claim, state)
                if step == "fetch input":
                    accounts_input(self._workbench, self._puzzle)
                elif step == "wait":
                    lock.close()
                    self._wait(claim)
                    has_read_page = False
                elif step == "read page":
                    # Held until the verdict is recorded, so that two processes make one POST.
                    lock.enter_context(self._workbench.require_account().lock("submit"))
                    self._read_page(claim)
                    has_read_page = True
                elif step == "send" and (outcome := self._send(claim)) is not None:
                    return outcome

    def follow_up(self, outcome: Outcome) -> None:
        """What a new star leads to. It is apart, so that the verdict can be shown first."""
        if outcome.is_new_star and after_a_star(self._workbench, self._puzzle, outcome.part):
            self._page_read_at = time.monotonic()

    def _account_state(self, claim: Claim) -> AccountState:
        workbench, puzzle = self._workbench, self._puzzle
        own = cached_input(workbench, puzzle)
        state = AccountState(
            has_token=workbench.account is not None,
            is_own_input=self._data is None or (own == self._data if own else None),
            can_ask=workbench.user_io.confirm is not None,
            has_consent=self.has_consent,
        )
        if not (account := workbench.known_account):
            return state
        cache, ledger = account.cache(puzzle), Ledger.read(account.folder)
        guesses, answer = cache.guesses(), claim.answer or ""
        return state._replace(
            accepted=cache.accepted(),
            guesses=guesses,
            was_lost=guess_key(puzzle, claim.part, answer) in ledger.unanswered
            or (claim.part, answer, "unknown") in guesses,
            is_cooling_down=ledger.wait_until > time.time(),
        )

    def _ask(self, claim: Claim, caveat: str) -> bool:
        warning = f"{caveat[0].upper()}{caveat[1:]}. " if caveat else ""
        question = f"{warning}Submit {claim.answer} for part {claim.part}?"
        self.has_consent = bool((confirm := self._workbench.user_io.confirm) and confirm(question))
        return self.has_consent

    def _wait(self, claim: Claim) -> None:
        until = Ledger.read(self._workbench.require_account().folder).wait_until
        if (wait := self._workbench.user_io.wait) is None:
            left = format_duration(until - time.time())
            raise Refused(claim.part, f"the site's cooldown has {left} left")
        wait(until, f"Submitting {claim.answer}")

    def _read_page(self, claim: Claim) -> None:
        if time.monotonic() - self._page_read_at > _PAGE_STAYS_FRESH:
            has_new_examples = read_page(
                self._workbench, self._puzzle, refresh=True
            ).brought_examples
            self._page_read_at = time.monotonic()
            if has_new_examples and claim.part == 2 and self._data is not None:
                raise NewExamples

    def _send(self, claim: Claim) -> Outcome | None:
        from aoc.site.post import post_answer

        account, answer = self._workbench.require_account(), claim.answer or ""
        text = post_answer(account, self._puzzle, claim.part, answer)
        if text is None:
            self._check_wait_is_kept()
            return None
        verdict = verdict_in(text)
        if verdict == "right":
            return Outcome(claim.part, True, f"{answer} is the right answer. One gold star!", True)
        message = f"{answer} is wrong" + ("." if verdict == "wrong" else f": {verdict}.")
        if "right answer for someone else" in text:
            message += " It is right for someone else: are the token and the input one account's?"
        if wait := wait_in(text):
            message += f" The next guess can go in {format_duration(wait)}."
        return Outcome(claim.part, False, message)

    def _check_wait_is_kept(self) -> None:
        """Or the loop would post again at once."""
        if Ledger.read(self._workbench.require_account().folder).wait_until <= time.time():
            raise Failure("The site says that it is too soon for another answer.")


def _already_solved(claim: Claim, state: AccountState) -> Outcome:
    accepted = state.accepted.get(claim.part, claim.expected)
    if accepted != claim.answer:
        message = f"already solved with {accepted}, so {claim.answer} is wrong."
        return Outcome(claim.part, False, message)
    # A star whose reply was lost is news to the user.
    is_news = state.was_lost and claim.expected is None
    return Outcome(claim.part, True, f"already solved, and {accepted} agrees.", is_news)


def claim_for(part: int, value: object, author: Author, *, force: bool) -> Claim:
    """The claim for a value that no day of ours has just given."""
    answer = None if value is None else answer_text(value).strip()
    return Claim(part, answer, "demanded", force, why_no_answer(value), author)


def submit_claim(
    workbench: Workbench, puzzle: Puzzle, claim: Claim, show: Callable[[Outcome], None]
) -> Outcome:
    """Submit a claim that the user demanded, and that belongs to no text."""
    submission = Submission(workbench, puzzle)
    outcome = submission.submit(claim)
    assert outcome is not None
    show(outcome)
    submission.follow_up(outcome)
    return outcome
