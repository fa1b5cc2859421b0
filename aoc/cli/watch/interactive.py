"""`aoc watch` at a terminal: a key for each thing that a puzzle's night takes."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress

from aoc.actions.advice import Advice
from aoc.actions.context import Context
from aoc.actions.day_run import DayRun
from aoc.actions.decision import Typing, stands_alone, was_read
from aoc.actions.events import Event, Outcome
from aoc.actions.inputs import has_input
from aoc.actions.status import cooldown_end
from aoc.base.calendar import format_duration
from aoc.base.errors import Failure, Interrupted
from aoc.base.terminal import escape_controls
from aoc.cli.output import line_width, notice, say, wrapped
from aoc.cli.starting import print_start
from aoc.cli.watch import commands
from aoc.cli.watch.foot import Foot, help_text
from aoc.cli.watch.keyboard import ENTER, Keyboard
from aoc.cli.watch.loop import POLL_SECONDS, Cancelled, Watch
from aoc.cli.watch.offer import Offer
from aoc.runner.parent.runner import CallProgress, Show
from aoc.workspace.cases import Case
from aoc.workspace.days import Day

_COMMANDS = {*"sroeixcq?", ENTER}
_END_THE_RUN = {*"excq", ENTER}
_YES = "y", f"y{ENTER}", "yes", f"yes{ENTER}"
_STRAY_NOTE = "Typing is ignored: press one key."
_STRAY_NOTE_SECONDS = 2
_FOOT_DELAY = 0.1
"""The seconds that a quiet call runs before the foot shows, which would otherwise flicker."""


class _CoolingDown(Exception):
    """The answer could be sent, but not yet."""


class InteractiveWatch(Watch):
    """Only the key `s` sends an answer."""

    def __init__(
        self, context: Context, day: Day, parts: Sequence[int], python_option: str | None
    ) -> None:
        super().__init__(context, day, parts, python_option)
        context.user_io = context.user_io._replace(confirm=self._confirm, wait=self._queue)
        self.keyboard = Keyboard()
        self._run: DayRun | None = None
        self._offer: Offer | None = None
        self._pending: Typing | None = None
        """A key that has cancelled the run, and is yet to be obeyed."""
        self._stray: Typing | None = None
        self._cooldown_end = 0.0
        self._is_queued = False
        self._is_examples_only = False
        self._can_compare = False
        self._has_other_solution = False
        self._has_shown_input = False
        self._put_off: list[str] | None = None
        """Notices that follow a star. They wait for part 2's text, which would scroll them away."""

    def start_day(self) -> None:
        """The puzzle comes first, so that the example that we took stays in view."""
        print_start(self.context, self.day.puzzle, shows_puzzle=True)

    def run_once(self) -> None:
        """Ctrl-C stops the run, and the watch goes on."""
        if not self._has_shown_input and has_input(self.context, self.day.puzzle):
            self._has_shown_input = True
            with suppress(Failure, OSError):  # The run itself reports that.
                commands.show_input(self.context, self.day.puzzle)
        self._run = None
        self._offer = None
        try:
            super().run_once()
        except (Interrupted, KeyboardInterrupt) as interrupt:
            self.tell(str(interrupt) or "Interrupted.")

    def learn_progress(self) -> None:
        """Bring the `focus` and the cooldown up to date."""
        super().learn_progress()
        self._cooldown_end = cooldown_end(self.context)

    def events(self, run: DayRun, day: Day) -> Iterator[Event]:
        """What happens in the run, which is of the examples alone if `x` has said so."""
        self._run = run
        self._can_compare = has_input(self.context, day.puzzle)
        self._has_other_solution = commands.has_other_solution(day)
        return run.examples_only(self.focus.solved) if self._is_examples_only else run.own_input()

    def collect(self, case: Case, parts: Sequence[int]) -> Show | None:
        """What takes the prints of a call, to fold them."""
        return self.screen.collect(self.context.workspace, self.day, case, parts)

    def show_progress(self, case: Case, progress: CallProgress) -> None:
        """Keys work during a run too, until the day asks for the keyboard."""
        if progress.has_keyboard:
            self.ticker.clear()
            self.keyboard.release()
            return
        self._update_offer()
        if not self.was_quiet and self.screen.is_line_free:
            is_offered = self._offer and self._offer.text
            self.ticker.hint = f"  (s: part {self.focus.part})" if is_offered else ""
            self.ticker(case, progress)
        elif self.was_quiet and progress.seconds > _FOOT_DELAY:
            spent = format_duration(int(progress.seconds))
            self._show_foot(f"(checking part {progress.part}: {spent})")
        if key := self._next_key():
            if key.keys in _END_THE_RUN or (key.keys == "s" and self._is_for_offer(key)):
                self._pending = key
                raise Cancelled
            self.screen.finish_prints()
            self._obey(key)

    def wait(self) -> None:
        """Obey keys until a save, or one of them, calls for the next run."""
        self._review_offer()
        # A run that a key has cut short starts again, unless it has given its answer.
        is_unfinished = self._pending is not None and self._offer is None
        while not self.files.has_changed:
            if key := self._next_key():
                self._obey(key)
                if key.keys in (ENTER, "x") or is_unfinished:
                    break
            elif self._is_queued and time.time() >= self._cooldown_end:
                self._obey(None)
            else:
                self._show_foot()
                time.sleep(POLL_SECONDS)
        self.keyboard.release()
        if self._is_queued:
            self._is_queued = False
            self.tell("The queued answer is taken back.")

    def before_print(self) -> None:
        """Clear the ticker and the foot."""
        super().before_print()
        self.keyboard.show_foot("")

    def tell(self, text: str) -> None:
        """Show a notice, wrapped between words."""
        if self._put_off is not None:
            self._put_off.append(text)
            return
        self.before_print()
        notice(wrapped(text))

    def worded(self, advice: Advice) -> str:
        """The advice names a key, where one would do."""
        if advice.key and (self._has_other_solution or not advice.needs_other_solution):
            return f"{advice.text}, press {advice.key}."
        return str(advice)

    def _next_key(self) -> Typing | None:
        """The next key that is a command. What else is typed is dropped."""
        key = self._pending
        self._pending = None
        if key:
            return key
        key = self.keyboard.read()
        if key is None:
            return None
        if stands_alone(key, self._stray) and key.keys in _COMMANDS:
            self._stray = None
            return key
        self._stray = key
        return None

    def _update_offer(self) -> None:
        """Take up the current part's answer, once that is on the screen."""
        run = self._run
        part = self.focus.part
        if self._offer and self._offer.part == part:
            return
        has_answer = run and part in run.results and run.results[part].answer.text
        self._offer = (
            Offer(run, part) if run and has_answer and not self.screen.is_holding else None
        )

    def _review_offer(self) -> None:
        self._update_offer()
        if self._offer and not self.files.has_changed:
            self._offer.refresh()
            if self._offer.obstacle and not self._pending:
                self.tell(self._offer.obstacle)

    def _is_for_offer(self, key: Typing) -> bool:
        return self._offer is not None and was_read(self._offer.shown_at, key)

    def _show_foot(self, status: str = "") -> None:
        left = self._cooldown_end - time.time()
        offer = self._offer
        if self._stray and time.monotonic() - self._stray.ended < _STRAY_NOTE_SECONDS:
            status = _STRAY_NOTE
        if self._is_queued and offer:
            foot = Foot(
                f"Submitting {offer.answer} in {format_duration(left)}.", 0, "A save takes it back."
            )
        else:
            foot = Foot(offer.text if offer else "", left, status)
        foot = foot._replace(can_compare=self._can_compare, is_examples_only=self._is_examples_only)
        self.keyboard.show_foot(foot.line(line_width()))

    def _obey(self, key: Typing | None) -> None:
        """With no key, the queued answer is due."""
        self.before_print()
        self.keyboard.release()  # So that Ctrl-C works while we wait for the site.
        context = self.context
        puzzle = self.day.puzzle
        part = self.focus.part
        try:
            match key.keys if key else "s":
                case "s":
                    self._submit(key)
                case "r":
                    commands.read_part(context, puzzle, part)
                case "o":
                    commands.open_part(puzzle, part)
                case "e":
                    commands.ask_for_example(context, self.day, part)
                case "i":
                    commands.show_input(context, puzzle)
                case "x":
                    self._is_examples_only = not self._is_examples_only
                case "c":
                    day = self.current_day()
                    commands.compare_part(context, day, part, self.python, self._confirm)
                case "?":
                    say(help_text(line_width(), can_compare=self._can_compare))
                case "q":
                    raise SystemExit
        except (Failure, OSError) as error:
            self.tell(str(error))
        except (Interrupted, KeyboardInterrupt) as interrupt:
            self.tell(str(interrupt) or "\nCancelled.")

    def _submit(self, key: Typing | None) -> None:
        part = self.focus.part
        offer = self._offer
        self._is_queued = False
        if part in self.focus.solved:
            raise Failure(f"Part {part} is already solved.")
        if self._is_examples_only:
            raise Failure("There is nothing to send, since only the examples run. Press x.")
        if offer is None:
            raise Failure(
                f"There is nothing to send: part {part} has given no answer since the last save."
            )
        if key and not was_read(offer.shown_at, key):
            raise Failure("That s came before the answer could be read, so nothing was sent.")
        try:
            self._send(offer)
            if part in self.focus.solved:
                self._after_star(part)
        finally:
            notices = self._put_off or []
            self._put_off = None
            for text in notices:
                self.tell(text)

    def _send(self, offer: Offer) -> None:
        def events() -> Iterator[Event]:
            for event in offer.run.submit(offer.part):
                yield event
                if isinstance(event, Outcome) and event.is_right:
                    self._put_off = []

        try:
            with suppress(_CoolingDown, Cancelled):
                self.new_screen().follow(events())
        finally:
            self.keyboard.release()
            self.learn_progress()
            offer.refresh()

    def _after_star(self, part: int) -> None:
        """The code has not changed, so nothing runs again, though we may have added an example."""
        self.files.overlook(self.day.examples_path)
        if self.focus.part != part:
            commands.read_part(self.context, self.day.puzzle, self.focus.part)
            self._review_offer()

    def _queue(self, *_: object) -> None:
        self._is_queued = True
        raise _CoolingDown

    def _confirm(self, question: str) -> bool:
        """One key answers it. A save is a no, since the answer is then out of date."""
        self.before_print()
        self.keyboard.discard()
        print(escape_controls(wrapped(f"{question} [y/N]")), end=" ", flush=True)
        reply = None
        while not (reply or self.files.has_changed):
            time.sleep(POLL_SECONDS)
            reply = self.keyboard.read()
        is_yes = reply is not None and reply.keys in _YES
        self.keyboard.release()
        say("yes" if is_yes else "no")
        return is_yes
