"""The command `s` of `aoc watch`, which submits the answer on the screen or a typed one."""

import time
from collections.abc import Iterator
from math import inf

from aoc.actions.claims import claim_for
from aoc.actions.day_run import DayRun
from aoc.actions.decision import Decision, Step, was_read
from aoc.actions.events import Event, Outcome
from aoc.actions.facts import Intent
from aoc.actions.submission import Submission
from aoc.base.errors import Failure
from aoc.cli.watch import commands
from aoc.cli.watch.loop import Watch
from aoc.cli.watch.syntax import TypedCommand

_OFFERS: dict[Step, str] = {
    "ask": "s submit {} (asks first)",
    "check examples": "s check and submit {}",
    "run by hand": "s check and submit {}",
    "check page": "s check and resend {}",
    "wait": "s queue {}",
    "fetch input": "s submit {}",
    "read page": "s submit {}",
}
_DECISION_CACHE_SECONDS = 0.5
"""This is short, since another process may submit a guess meanwhile."""


class Offer:
    """The answer that `s` would submit. It is created when that answer appears on the screen."""

    def __init__(self, run: DayRun, part: int) -> None:
        self.run = run
        self.part = part
        self.answer = (run.results[part].answer.text or "").strip()
        self.shown_at = time.monotonic()
        self._decision = Decision("skip")
        self._decided_at = -inf

    @property
    def decision(self) -> Decision:
        """Return the first step that submitting would take. It is cached for a moment."""
        if time.monotonic() - self._decided_at > _DECISION_CACHE_SECONDS:
            self.refresh()
        return self._decision

    @property
    def text(self) -> str:
        """Return the footer's hint for `s`, or "" if `s` would send nothing."""
        return _OFFERS.get(self.decision.step, "").format(self.answer)

    @property
    def obstacle(self) -> str:
        """Return why the answer cannot be sent, or "" if it can or its result line says why."""
        step, reason = self.decision
        if step != "refuse" or self.run.results[self.part].is_bad:
            return ""
        return f"Part {self.part} cannot be sent: {reason}."

    def refresh(self) -> None:
        """Recompute the decision from the current facts."""
        try:
            self._decision = self.run.first_step(self.part)
        except (Failure, OSError) as error:
            self._decision = Decision("refuse", str(error).rstrip("."))
        self._decided_at = time.monotonic()


class _CoolingDown(Exception):
    """Raised when an answer must wait for the end of the site's cooldown."""


class Sender:
    """Keeps track of what `s` would send, and sends or queues it."""

    def __init__(self, watch: Watch) -> None:
        self._watch = watch
        self._typed_submission = Submission(watch.context, watch.day.puzzle)
        self.run: DayRun | None = None
        """The run whose answers are offered."""
        self.offer: Offer | None = None
        self.queued: TypedCommand | None = None
        """An `s` that waits for the end of the cooldown."""
        self.deferred_notices: list[str] | None = None
        """Notices that follow a star. They wait for part 2's text, which would scroll them away."""

    def forget_run(self) -> None:
        """Withdraw the offer until the next run has an answer."""
        self.run = None
        self.offer = None

    def update_offer(self) -> None:
        """Offer the current part's answer, once it is on the screen."""
        run = self.run
        part = self._watch.focus.part
        if self.offer and self.offer.part == part:
            return
        has_answer = run and part in run.results and run.results[part].answer.text
        is_shown = not self._watch.screen.is_holding
        self.offer = Offer(run, part) if run and has_answer and is_shown else None

    def review_offer(self, *, explains: bool = True) -> None:
        """Recheck the offer. With `explains`, print why its answer cannot be sent."""
        self.update_offer()
        if self.offer and not self._watch.files.has_changed:
            self.offer.refresh()
            if self.offer.obstacle and explains:
                self._watch.notify(self.offer.obstacle)

    def is_for_offer(self, command: TypedCommand) -> bool:
        """Return whether the user had time to read the answer before they typed the command."""
        return self.offer is not None and was_read(self.offer.shown_at, command.began)

    def submit(self, command: TypedCommand) -> None:
        """Submit the answer typed after `s`, or else the offered one. Queue it in a cooldown."""
        watch = self._watch
        part = watch.focus.part
        self.queued = None
        if part in watch.focus.solved:
            raise Failure(f"Part {part} is already solved.")
        try:
            self._print_events_and_refresh(self._submit_events(command, part))
            if part in watch.focus.solved:
                self._after_star(part)
        except _CoolingDown:
            self.queued = command
        finally:
            notices = self.deferred_notices or []
            self.deferred_notices = None
            for text in notices:
                watch.notify(text)

    def raise_cooldown(self, *_: object) -> None:
        """Abort a submit that would wait for the cooldown, so that its command can be queued."""
        raise _CoolingDown

    def _submit_events(self, command: TypedCommand, part: int) -> Iterator[Event]:
        if command.argument:
            return self._submit_typed(part, command.argument)
        if self.offer is None:
            raise Failure(
                f"There is nothing to send: part {part} has given no answer since the last save."
            )
        if not self.is_for_offer(command):
            raise Failure("That s was typed before the answer could be read, so nothing was sent.")
        return self.offer.run.submit(part)

    def _submit_typed(self, part: int, answer: str) -> Iterator[Event]:
        claim = claim_for(part, answer, "hand", force=False)._replace(intent=Intent("watch"))
        for event in self._typed_submission.submit(claim):
            yield event
            if isinstance(event, Outcome) and event.is_right:
                self.forget_run()  # Its part 2 ran before the user could read that part.
                self._typed_submission.follow_up(event)

    def _print_events_and_refresh(self, events: Iterator[Event]) -> None:
        def deferring_notices() -> Iterator[Event]:
            for event in events:
                yield event
                if isinstance(event, Outcome) and event.is_right:
                    self.deferred_notices = []

        watch = self._watch
        try:
            watch.new_screen(watch.screen.folded_log).follow(deferring_notices())
        finally:
            watch.before_print()
            watch.refresh_progress()
            if self.offer and self.offer.part == watch.focus.part:
                self.offer.refresh()
            else:
                self.offer = None

    def _after_star(self, part: int) -> None:
        """Show the next part's text. An example added for that part does not start a run."""
        watch = self._watch
        watch.files.overlook(watch.day.examples_path)
        if watch.focus.part != part:
            commands.read_part(watch.context, watch.day.puzzle, watch.focus.part)
            self.review_offer()
