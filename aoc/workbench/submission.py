"""Carrying out a submit: gathering the facts, and taking each step that `decide` names."""

import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack
from math import inf
from typing import NamedTuple

from aoc.base.calendar import Puzzle, format_duration
from aoc.base.errors import Refused
from aoc.site.guesses import verdict_in, wait_in
from aoc.site.ledger import Ledger, guess_key
from aoc.workbench.context import Workbench
from aoc.workbench.decision import AccountState, Claim, Step, decide, is_unwanted
from aoc.workbench.inputs import accounts_input, cached_input
from aoc.workbench.pages import after_a_star, read_page

_PAGE_STAYS_FRESH = 5
"""Seconds for which a page that was just read serves for a submit."""


class Outcome(NamedTuple):
    """What the site made of an answer. It is true if the answer is right."""

    part: int
    is_right: bool
    message: str
    is_new_star: bool = False

    def __bool__(self) -> bool:
        return self.is_right


class Submission:
    """The submits for one puzzle. `data` is the text that the answers are for, if any."""

    def __init__(self, workbench: Workbench, puzzle: Puzzle, data: str | None = None) -> None:
        self._workbench, self._puzzle, self._data = workbench, puzzle, data
        self._consents: defaultdict[tuple[int, str | None], set[str]] = defaultdict(set)

    def has_consent(self, claim: Claim) -> bool:
        """Whether the user has said yes to that answer."""
        return bool(self._consents[claim.part, claim.answer])

    def submit(self, current_claim: Callable[[], Claim]) -> Outcome | Step:
        """The outcome, after at most one judged POST; or a step that is the caller's to take.

        The claim is asked for anew at each step, since reading the page can bring an example.
        """
        has_read_page = was_too_soon = False
        user_io = self._workbench.user_io
        if is_unwanted(current_claim(), user_io.confirm is not None):
            return "skip"
        with ExitStack() as lock:
            while True:
                state = self._account_state(claim := current_claim())
                state = state._replace(has_read_page=has_read_page, was_too_soon=was_too_soon)
                step, reason = decide(claim, state)
                if step == "refuse":
                    raise Refused(claim.part, reason)
                if step == "solved":
                    return _already_solved(claim, state)
                if step == "ask":
                    if not self._ask(claim, reason):
                        return "skip"
                elif step == "fetch input":
                    accounts_input(self._workbench, self._puzzle)
                elif step == "wait" and user_io.wait:
                    lock.close()
                    user_io.wait(time.time() + state.cooldown, f"Submitting {claim.answer}")
                    has_read_page = was_too_soon = False
                elif step == "read page":
                    # Held until the verdict is recorded, so that two processes make one POST.
                    lock.enter_context(self._workbench.require_account().lock("submit"))
                    self._read_page()
                    has_read_page = True
                elif step == "send":
                    if (outcome := self._send(claim)) is not None:
                        return outcome
                    was_too_soon = True
                else:
                    return step

    def follow_up(self, outcome: Outcome) -> None:
        """What a new star leads to. It is apart, so that the verdict can be shown first."""
        if outcome.is_new_star:
            after_a_star(self._workbench, self._puzzle, outcome.part)

    def _account_state(self, claim: Claim) -> AccountState:
        workbench, puzzle = self._workbench, self._puzzle
        own = cached_input(workbench, puzzle)
        state = AccountState(
            has_token=workbench.account is not None,
            is_own_input=self._data is None or (own == self._data if own else None),
            can_ask=workbench.user_io.confirm is not None,
            can_wait=workbench.user_io.wait is not None,
            consents=self._consents[claim.part, claim.answer],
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
            cooldown=max(ledger.wait_until - time.time(), 0),
        )

    def _ask(self, claim: Claim, caveat: str) -> bool:
        warning = f"{caveat[0].upper()}{caveat[1:]}. " if caveat else ""
        confirm = self._workbench.user_io.confirm
        if is_yes := bool(
            confirm and confirm(f"{warning}Submit {claim.answer} for part {claim.part}?")
        ):
            self._consents[claim.part, claim.answer].add(caveat)
        return is_yes

    def _read_page(self) -> None:
        read_at = self._workbench.pages_read.get(self._puzzle, -inf)
        if time.monotonic() - read_at > _PAGE_STAYS_FRESH:
            read_page(self._workbench, self._puzzle, refresh=True)

    def _send(self, claim: Claim) -> Outcome | None:
        """The outcome, or None if the site says that it is too soon."""
        from aoc.site.post import post_answer

        account, answer = self._workbench.require_account(), claim.answer or ""
        text = post_answer(account, self._puzzle, claim.part, answer)
        if text is None:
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


def _already_solved(claim: Claim, state: AccountState) -> Outcome:
    accepted = state.accepted.get(claim.part, claim.expected)
    if accepted != claim.answer:
        message = f"already solved with {accepted}, so {claim.answer} is wrong."
        return Outcome(claim.part, False, message)
    # A star whose reply was lost is news to the user.
    is_news = state.was_lost and claim.expected is None
    return Outcome(claim.part, True, f"already solved, and {accepted} agrees.", is_news)


def submit_claim(
    workbench: Workbench,
    puzzle: Puzzle,
    claim: Claim,
    show: Callable[[Outcome], None],
    data: str | None = None,
) -> Outcome:
    """Submit a claim that the user demanded, and that no run of ours has made."""
    submission = Submission(workbench, puzzle, data)
    outcome = submission.submit(lambda: claim)
    assert isinstance(outcome, Outcome)
    show(outcome)
    submission.follow_up(outcome)
    return outcome
