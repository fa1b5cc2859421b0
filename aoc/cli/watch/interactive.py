"""`aoc watch` at a terminal, where the user can type commands between and during runs."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress

from aoc.actions.advice import Advice
from aoc.actions.context import Context
from aoc.actions.day_run import DayRun
from aoc.actions.debugging import case_to_debug, debug, numbered_example
from aoc.actions.events import Event
from aoc.actions.inputs import has_input
from aoc.actions.status import cooldown_end
from aoc.base.calendar import format_duration
from aoc.base.errors import Failure, Interrupted
from aoc.cli.output import line_width, notice, say, wrapped
from aoc.cli.watch import commands
from aoc.cli.watch.footer import Footer, prompt_line
from aoc.cli.watch.keyboard import Keyboard
from aoc.cli.watch.loop import POLL_SECONDS, Cancelled, Watch
from aoc.cli.watch.sender import Sender
from aoc.cli.watch.syntax import RUN_AGAIN, TypedCommand, help_text, parse_command
from aoc.runner.parent.runner import CallProgress, Show
from aoc.workspace.cases import Case
from aoc.workspace.days import Day

_FOOTER_DELAY = 0.1
"""The seconds that a quiet call runs before the footer shows, which would otherwise flicker."""
_ECHO_DELAY = 0.5
"""The seconds before a half-typed line shows, to keep it out of a quick call's prints."""


class InteractiveWatch(Watch):
    """A watch that also reads typed commands. Only the command `s` sends an answer."""

    shows_puzzle = True

    def __init__(
        self, context: Context, day: Day, parts: Sequence[int], python_option: str | None
    ) -> None:
        super().__init__(context, day, parts, python_option)
        self.keyboard = Keyboard()
        self._sender = Sender(self)
        wait = self._sender.raise_cooldown
        context.user_io = context.user_io._replace(confirm=self._confirm, wait=wait)
        self._pending: TypedCommand | None = None
        """A command that has cancelled the run, and is yet to be handled."""
        self._cooldown_end = 0.0
        self._is_examples_only = False
        self._was_interrupted = False
        self._has_other_solution = False
        self._has_shown_input = False

    def run_once(self) -> None:
        """Run the day once. Ctrl-C stops the run, but not the watch."""
        if not self._has_shown_input and has_input(self.context, self.day.puzzle):
            self._has_shown_input = True
            with suppress(Failure, OSError):  # The run itself reports that.
                commands.show_input(self.context, self.day.puzzle)
        self._sender.forget_run()
        self._was_interrupted = False
        try:
            super().run_once()
        except (Interrupted, KeyboardInterrupt) as interrupt:
            self._was_interrupted = True
            self.notify(str(interrupt) or "Interrupted.")

    def refresh_progress(self) -> None:
        """Read again which parts are solved, and when the site's cooldown ends."""
        super().refresh_progress()
        self._cooldown_end = cooldown_end(self.context)

    def events(self, run: DayRun, day: Day) -> Iterator[Event]:
        """Return the run's events. Only the examples run if the user has typed `x`."""
        self._sender.run = run
        self._has_other_solution = commands.has_other_solution(day)
        return run.examples_only(self.focus.solved) if self._is_examples_only else run.own_input()

    def collect(self, case: Case, parts: Sequence[int]) -> Show | None:
        """Return the function that receives and folds a call's prints, if they are folded."""
        return self.screen.collect(self.context.workspace, self.day, case, parts)

    def show_progress(self, case: Case, progress: CallProgress) -> None:
        """Show a call's progress and handle typed commands, unless the day has the keyboard."""
        if progress.has_keyboard:
            self.ticker.clear()
            self.keyboard.release()
            return
        self._sender.update_offer()
        if self.was_quiet:
            if progress.seconds > _FOOTER_DELAY:
                spent = format_duration(int(progress.seconds))
                self._show_footer(f"(checking part {progress.part}: {spent})")
        elif self.keyboard.typed and progress.seconds > _ECHO_DELAY:
            # This goes to the right, since the day's prints may land at the left at any moment.
            self.ticker.show(prompt_line(self.keyboard.typed, self.ticker.WIDTH))
        elif self.screen.is_line_free:
            is_offered = self._sender.offer and self._sender.offer.text
            self.ticker.hint = f"  (s: part {self.focus.part})" if is_offered else ""
            self.ticker(case, progress)
        if command := self._next_command():
            if self._cancels_run(command):
                self._pending = command
                raise Cancelled
            self.screen.finish_prints()
            self._handle(command)

    def wait(self) -> None:
        """Handle typed commands until a save or a command starts the next run."""
        self._sender.review_offer(explains=not self._pending)
        # A run that a command has cut short starts again, unless it has given its answer.
        # `d` and `l` are exceptions, since they inspect that run.
        may_restart = self._pending is not None and self._pending.name not in ("d", "l")
        is_unfinished = may_restart and not self._sender.offer
        while not self.files.has_changed:
            if command := self._next_command():
                self._handle(command)
                if command.name in (RUN_AGAIN, "x") or (is_unfinished and not self._sender.queued):
                    break
            elif self._sender.queued and time.time() >= self._cooldown_end:
                self._handle(self._sender.queued)
            else:
                self._show_footer()
                time.sleep(POLL_SECONDS)
        self.keyboard.release()
        if self._sender.queued:
            self._sender.queued = None
            self.notify("The queued answer is cancelled.")

    def before_print(self) -> None:
        """Clear the ticker and the footer."""
        super().before_print()
        self.keyboard.show_footer("")

    def notify(self, text: str) -> None:
        """Print a notice wrapped to the terminal, or defer it until part 2's text is shown."""
        if self._sender.deferred_notices is not None:
            self._sender.deferred_notices.append(text)
            return
        self.before_print()
        notice(wrapped(text))

    def format_advice(self, advice: Advice) -> str:
        """Format advice, naming the watch command to type if there is one that applies."""
        if advice.line and (self._has_other_solution or not advice.needs_other_solution):
            return f"{advice.text}, type: {advice.line}"
        return str(advice)

    def _next_command(self) -> TypedCommand | None:
        command = self._pending
        self._pending = None
        if command is None and (line := self.keyboard.read()):
            command = parse_command(*line)
            if command is None:
                self.keyboard.discard()  # The rest of a paste may look like commands.
                self.screen.finish_prints()
                self.notify("That is not a command, so nothing was done. ? lists the commands.")
        return command

    def _cancels_run(self, command: TypedCommand) -> bool:
        if command.name == "s" and not command.argument:
            return self._sender.is_for_offer(command)
        lists_choices = command.name == "e" and not command.argument
        only_prints = command.name in ("r", "o", "i", "?") or lists_choices
        return not only_prints

    def _show_footer(self, status: str = "") -> None:
        """Redraw the last line, with the answer on offer and the commands that are useful now."""
        cooldown_left = self._cooldown_end - time.time()
        offer = self._sender.offer
        footer = Footer(offer.text if offer else "", cooldown_left, status)
        if self._sender.queued:
            answer = self._sender.queued.argument or (offer.answer if offer else "")
            message = f"Submitting {answer} in {format_duration(cooldown_left)}."
            footer = Footer(message, status="A save cancels it.")
        if run := self._sender.run:
            part = self.focus.part
            faults = [result.answer.fault for result in run.results.values()]
            has_input_fault = any(fault and fault.stack for fault in faults)
            has_both_solutions = self._has_other_solution and bool(run.results)
            footer = footer._replace(
                examples="pass" if part in self.focus.solved else run.checks.state(part),
                has_failed=self._was_interrupted or run.has_bad_result,
                can_compare=self._was_interrupted or has_input_fault or has_both_solutions,
            )
        has_folded = self.screen.folded_log is not None
        footer = footer._replace(has_folded=has_folded, is_examples_only=self._is_examples_only)
        self.keyboard.show_footer(footer.line(line_width(), self.keyboard.typed))

    def _handle(self, command: TypedCommand) -> None:
        self.before_print()
        if command.name != "t":  # A paste may follow at once, which the terminal must not echo.
            self.keyboard.release()  # So that Ctrl-C works during a request to the site.
        try:
            self._dispatch(command)
        except Cancelled:
            pass
        except (Failure, OSError) as error:
            self.notify(str(error))
        except (Interrupted, KeyboardInterrupt) as interrupt:
            self.notify(str(interrupt) or "\nCancelled.")

    def _dispatch(self, command: TypedCommand) -> None:
        context = self.context
        day = self.day
        part = self.focus.part
        match command.name:
            case "s" if self._is_examples_only and not command.argument:
                raise Failure("There is nothing to send, since only the examples run. Type x.")
            case "s":
                self._sender.submit(command)
            case "d":
                self._debug(command.argument)
            case "t":
                commands.add_example(day, part, command.argument, self._read_line)
            case "e":
                commands.choose_from_page(context, day, part, command.argument)
            case "l":
                commands.page_through(self.screen.folded_log)
            case "v":
                commands.edit(context, self.current_day(), part, command.argument)
            case "r":
                commands.read_part(context, day.puzzle, int(command.argument or part))
            case "o":
                commands.open_part(day.puzzle, part)
            case "i":
                commands.show_input(context, day.puzzle)
            case "x":
                self._is_examples_only = not self._is_examples_only
            case "c":
                commands.compare_part(context, self.current_day(), part, self.python, self._confirm)
            case "?":
                say(help_text(line_width()))
            case "q":
                raise SystemExit

    def _debug(self, example_number: str) -> None:
        day = self.current_day()
        part = self.focus.part
        if example_number:
            case = numbered_example(day, int(example_number))
        else:
            case = case_to_debug(self.context, day, part, wants_example=self._is_examples_only)
        try:
            if self._sender.run and not example_number:
                self._sender.run.debug(part, case)
            else:
                debug(self.context, self.solver, day, case, part)
        finally:
            self.screen.finish_prints()
        self.keyboard.discard()  # What pdb has not read was meant for it.
        self._sender.review_offer()

    def _read_line(self, label: str = "", *, ends_at_save: bool = False) -> str:
        """Wait for a typed line. With `ends_at_save`, return "" if a file is saved first."""
        while not (line := self.keyboard.read()):
            if ends_at_save and self.files.has_changed:
                break
            prompt = prompt_line(self.keyboard.typed, line_width() - len(label))
            self.keyboard.show_footer(f"{label}{prompt}")
            time.sleep(POLL_SECONDS)
        self.before_print()
        return line.text if line else ""

    def _confirm(self, question: str) -> bool:
        """Ask a yes-or-no question. A save counts as no, since the answer is then stale."""
        self.before_print()
        self.keyboard.discard()
        say(wrapped(question))
        is_yes = self._read_line("[y/N] ", ends_at_save=True).strip().lower() in ("y", "yes")
        self.keyboard.release()
        say("yes" if is_yes else "no")
        return is_yes
