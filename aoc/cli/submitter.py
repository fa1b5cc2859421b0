"""Deciding whether a run's answer goes to the site."""

from dataclasses import dataclass

import typer

from aoc.base.errors import Failure, Refused
from aoc.cli.feed import Feed
from aoc.cli.output import notice
from aoc.runner.solve import Result
from aoc.site.token import find_token, require_token


@dataclass
class Submitter:
    feed: Feed
    data: str
    ask_first: bool
    failed_examples: set[int]
    has_failed: bool = False
    _halted: str | None = None
    """Why part 2 should not follow part 1."""

    def consider(self, result: Result) -> tuple[Result, str | None]:
        """Submit the result if that is right. Returns it as judged, and what was said of it."""
        wanted = not self.ask_first
        try:
            wanted = wanted or self._is_confirmed(result)
            return self._submit(result) if wanted else (result, None)
        except Failure as error:
            notice(str(error))
            self.has_failed |= wanted  # What stops a mere offer is no failure of the run.
            if not isinstance(error, Refused):
                self._halted = "part 1 did not get through"
            return result, str(error)

    def _is_confirmed(self, result: Result) -> bool:
        if result.answer is None or result.expected is not None or not (token := find_token()):
            return False
        from aoc.cli.sending import is_open

        answer = self._fit_answer(result)
        if not is_open(token, result.date, result.part, answer):
            return True  # Nothing will be sent, but the user learns how it was solved.
        return typer.confirm(f"Submit {answer} for part {result.part}?", default=False, err=True)

    def _fit_answer(self, result: Result) -> str:
        if result.answer is None:
            raise Refused(result.part, "it gave no answer")
        if reason := result.unfit or self._halted:
            raise Refused(result.part, reason)
        if result.part in self.failed_examples:
            raise Refused(result.part, "its examples fail (--force overrides this)")
        return result.answer.strip()

    def _submit(self, result: Result) -> tuple[Result, str | None]:
        if result.expected is not None:
            agreement = "agrees" if result.verdict == "correct" else "does not agree"
            notice(said := f"Part {result.part} is already solved, and this run {agreement}.")
            return result, said
        answer, token = self._fit_answer(result), require_token()
        from aoc.cli.sending import send

        outcome = send(token, result.date, result.part, answer, self.data)
        try:
            self.feed.learn_answers(token, result.date, self.data)
        except Failure as error:  # The verdict stands, though later runs will not know it.
            notice(str(error))
        if not outcome.is_right:
            self._halted = "part 1's answer is wrong"
        return result._replace(verdict="correct" if outcome.is_right else "wrong"), outcome.message
