"""Carrying out a submit: gathering the facts, and taking each step that `decide` names."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from math import inf
from typing import Protocol

from aoc.actions.context import Context
from aoc.actions.decision import Decision, decide, is_unwanted
from aoc.actions.events import Event, Outcome
from aoc.actions.facts import NO_WARNING, AccountState, Claim
from aoc.actions.inputs import account_input, cached_input
from aoc.actions.pages import read_page, update_after_star
from aoc.base.calendar import Puzzle, format_duration
from aoc.base.errors import Refused
from aoc.site.guesses import Guess, verdict_in, wait_in
from aoc.site.ledger import Ledger, guess_key
from aoc.site.token import no_token_error

_PAGE_STAYS_FRESH = 5
"""The seconds for which a submit can reuse a page that was just fetched."""


class Rerunner(Protocol):
    """The run that gave an answer, which a submit can ask to call the day again."""

    def claim(self, part: int) -> Claim:
        """Return the claim for the part's answer, with the current evidence."""

    def check_examples(self, part: int) -> Iterator[Event]:
        """Run the part's examples that have not run yet."""

    def run_in_worker(self, part: int) -> Iterator[Event]:
        """Run the part and its examples again, each in a process of its own."""

    def run_after_part_1(self) -> None:
        """Check whether part 2 gives the same answer after part 1."""

    def run_by_hand(self, part: int) -> None:
        """Check whether the file prints the same answer when it is run as a script."""


class Submission:
    """The submits for one puzzle. `data` is the text that the answers are for, if any."""

    def __init__(self, context: Context, puzzle: Puzzle, data: str | None = None) -> None:
        self._context = context
        self._puzzle = puzzle
        self._data = data
        self._consents: defaultdict[tuple[int, str | None], set[str]] = defaultdict(set)

    def has_consent(self, claim: Claim) -> bool:
        """Return whether the user has agreed to submit the claim's answer."""
        return bool(self._consents[claim.part, claim.text])

    def first_step(self, claim: Claim) -> Decision:
        """Return the first step that a submit would take, with no side effect and no request."""
        return decide(claim, self._account_state(claim))

    def submit(self, claim: Claim, run: Rerunner | None = None) -> Iterator[Event]:
        """Take each step that `decide` names, up to one judged POST. Any Outcome comes last.

        The facts are gathered anew after each step, so a save is seen up to the POST itself.
        """
        context = self._context
        part = claim.part
        if is_unwanted(claim.intent, context.user_io.confirm is not None):
            return
        has_read_page = False
        was_too_soon = False
        with ExitStack() as lock:
            while True:
                state = self._account_state(claim)
                state = state._replace(has_read_page=has_read_page, was_too_soon=was_too_soon)
                step, reason = decide(claim, state)
                if step not in ("read page", "check page", "send"):
                    # The other steps can take long, and another process may submit meanwhile.
                    lock.close()
                    has_read_page = False
                    was_too_soon = False

                if step == "skip":
                    return
                elif step == "refuse":
                    raise Refused(part, reason)
                elif step == "solved":
                    yield _already_solved(self._puzzle, claim, state)
                    return
                elif step == "log in":
                    raise no_token_error()
                elif step == "ask":
                    if not self._ask(claim, reason):
                        return
                elif step == "check examples" and run:
                    yield from run.check_examples(part)
                elif step == "run in worker" and run:
                    yield from run.run_in_worker(part)
                elif step == "run after part 1" and run:
                    run.run_after_part_1()
                elif step == "run by hand" and run:
                    run.run_by_hand(part)
                elif step == "fetch input":
                    account_input(context, self._puzzle)
                elif step == "wait":
                    self._wait(claim, state.cooldown, run)
                elif step in ("read page", "check page"):
                    # Held until the verdict is recorded, so that two processes make one POST.
                    lock.enter_context(context.require_account().lock("submit"))
                    read_at = context.pages_read.get(self._puzzle, -inf)
                    if time.monotonic() - read_at > _PAGE_STAYS_FRESH:
                        read_page(context, self._puzzle, refresh=True)
                    has_read_page = True
                else:
                    assert step == "send"
                    if (outcome := self._send(claim)) is not None:
                        lock.close()
                        yield outcome
                        return
                    was_too_soon = True

                if run:
                    claim = run.claim(part)

    def follow_up(self, outcome: Outcome) -> None:
        """Update the workspace after a new star. Call this after showing the verdict."""
        if outcome.is_new_star:
            update_after_star(self._context, self._puzzle, outcome.part)

    def _account_state(self, claim: Claim) -> AccountState:
        context = self._context
        state = AccountState(
            has_token=context.account is not None,
            is_own_input=self._is_own_input(),
            can_ask=context.user_io.confirm is not None,
            can_wait=context.user_io.wait is not None,
            consents=self._consents[claim.part, claim.text],
        )
        account = context.known_account
        if account is None:
            return state
        cache = account.cache(self._puzzle)
        ledger = Ledger.read(account.folder)
        guesses = cache.guesses()
        answer = claim.text or ""
        got_no_reply = guess_key(self._puzzle, claim.part, answer) in ledger.unanswered
        got_no_verdict = Guess(claim.part, answer, "unknown") in guesses
        return state._replace(
            accepted=cache.accepted(),
            guesses=guesses,
            was_lost=got_no_reply or got_no_verdict,
            cooldown=max(ledger.wait_until - time.time(), 0),
        )

    def _is_own_input(self) -> bool | None:
        """Return whether the solved text is the account's input, or None if that is not cached."""
        if self._data is None:  # An answer with no text is assumed to be for the account's input.
            return True
        cached = cached_input(self._context, self._puzzle)
        return cached == self._data if cached else None

    def _ask(self, claim: Claim, caveat: str) -> bool:
        """Ask the user whether to submit, and record a yes together with its warning."""
        warning = f"{caveat[0].upper()}{caveat[1:]}. " if caveat else ""
        confirm = self._context.user_io.confirm
        question = f"{warning}Submit {claim.text} for part {claim.part} of {self._puzzle}?"
        if not (confirm and confirm(question)):
            return False
        self._consents[claim.part, claim.text].add(caveat)
        return True

    def _wait(self, claim: Claim, seconds: float, run: Rerunner | None) -> None:
        """Wait for the cooldown to end, or until new evidence changes the next step."""

        def should_stop() -> bool:
            return run is not None and self.first_step(run.claim(claim.part)).step != "wait"

        assert self._context.user_io.wait
        self._context.user_io.wait(time.time() + seconds, f"Submitting {claim.text}", should_stop)

    def _send(self, claim: Claim) -> Outcome | None:
        """Post the answer and return the outcome, or None if the site says that it is too soon."""
        from aoc.site.post import post_answer

        account = self._context.require_account()
        answer = claim.text or ""
        try:
            text = post_answer(account, self._puzzle, claim.part, answer)
        except BaseException:  # Only a page from after the POST can show what came of it.
            self._context.pages_read[self._puzzle] = -inf
            # A yes to a warning does not cover sending the guess once more.
            if self.has_consent(claim):
                self._consents[claim.part, claim.text] = {NO_WARNING}
            raise
        if text is None:
            return None
        verdict = verdict_in(text)
        if verdict == "right":
            message = f"{answer} is the right answer for {self._puzzle}. One gold star!"
            return Outcome(claim.part, is_right=True, message=message, is_new_star=True)
        hint = "" if verdict == "wrong" else f": {verdict}"
        message = f"{answer} is wrong for {self._puzzle}{hint}."
        if "right answer for someone else" in text:
            message += " It is right for someone else: is the input from another account?"
        if wait := wait_in(text):
            message += f" The next guess can go in {format_duration(wait)}."
        return Outcome(claim.part, is_right=False, message=message)


def _already_solved(puzzle: Puzzle, claim: Claim, state: AccountState) -> Outcome:
    accepted = state.accepted.get(claim.part, claim.evidence.expected)
    if accepted != claim.text:
        message = f"already solved with {accepted} for {puzzle}, so {claim.text} is wrong."
        return Outcome(claim.part, is_right=False, message=message)
    # A star whose reply was lost is news to the user.
    is_new = state.was_lost and claim.evidence.expected is None
    message = f"already solved for {puzzle}, and {accepted} agrees."
    return Outcome(claim.part, is_right=True, message=message, is_new_star=is_new)


def submit_claim(
    context: Context,
    puzzle: Puzzle,
    claim: Claim,
    show: Callable[[Outcome], None],
    data: str | None = None,
) -> Outcome:
    """Submit an answer that the user gave directly, show the outcome, and return it."""
    submission = Submission(context, puzzle, data)
    [outcome] = submission.submit(claim)
    assert isinstance(outcome, Outcome)
    show(outcome)
    submission.follow_up(outcome)
    return outcome
