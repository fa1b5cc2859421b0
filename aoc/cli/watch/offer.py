"""The answer that `s` would send, and what `decide` makes of it."""

import time
from math import inf

from aoc.actions.day_run import DayRun
from aoc.actions.decision import Decision
from aoc.base.errors import Failure
from aoc.cli.watch.foot import offer_text

_STAYS_FRESH = 0.5
"""Seconds for which a decision is shown. Another process may have made a guess meanwhile."""


class Offer:
    """One answer of a run. It is made when that answer appears on the screen."""

    def __init__(self, run: DayRun, part: int) -> None:
        self.run = run
        self.part = part
        self.answer = (run.results[part].answer.text or "").strip()
        self.shown_at = time.monotonic()
        self._decision = Decision("skip")
        self._decided_at = -inf

    @property
    def decision(self) -> Decision:
        """The first step that `s` would take."""
        if time.monotonic() - self._decided_at > _STAYS_FRESH:
            self.refresh()
        return self._decision

    @property
    def text(self) -> str:
        """The offer in words, or "" if `s` would send nothing."""
        return offer_text(self.decision.step, self.answer)

    @property
    def obstacle(self) -> str:
        """Why `s` is not offered, unless the answer's own line says so."""
        step, reason = self.decision
        if step != "refuse" or self.run.results[self.part].is_bad:
            return ""
        return f"Part {self.part} cannot be sent: {reason}."

    def refresh(self) -> None:
        """Decide again, since the facts may have changed."""
        try:
            self._decision = self.run.first_step(self.part)
        except (Failure, OSError) as error:
            self._decision = Decision("refuse", str(error).rstrip("."))
        self._decided_at = time.monotonic()
