"""`aoc watch` at a terminal: a key for each thing that a puzzle's night takes."""

import time
import webbrowser
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from aoc.base.calendar import format_duration
from aoc.base.errors import Failure
from aoc.base.files import short
from aoc.base.terminal import escape_controls
from aoc.cli.comparing import print_comparison
from aoc.cli.excerpts import print_choices, print_example
from aoc.cli.output import notice, say
from aoc.cli.reading import print_puzzle
from aoc.cli.report import Report
from aoc.cli.starting import print_start
from aoc.cli.watch.keyboard import ENTER, Keyboard
from aoc.cli.watch.loop import POLL_SECONDS, Cancelled, Watch
from aoc.runner.runner import Progress
from aoc.site.articles import articles_of, full_address
from aoc.workbench.comparison_files import others_for, save_piece, why_not_saved
from aoc.workbench.context import UserIO, Workbench
from aoc.workbench.day_run import DayRun, Request
from aoc.workbench.events import Event, Solved, Started
from aoc.workbench.example_choice import choose_example, parse_choice
from aoc.workbench.inputs import require_input
from aoc.workbench.pages import read_page
from aoc.workbench.progress import cooldown_end, solved_parts
from aoc.workspace.cases import Case
from aoc.workspace.days import Day

_KEYS = "r read  o open  e example  c compare  Enter run  q quit  ? keys"
_HELP = """\
s      Submit the answer on screen. In a cooldown, queue it until a save takes it back.
r      Read the current part.
o      Open it in the browser.
e      Choose the example from the page, or give it a parameter.
c      Compare the current part with the day's other versions, or with the bundled day.
Enter  Run again.
q      Quit."""
_CHOICE = "A block and a value (2 1), a value (v1), an answer (=7), or a parameter (n=10): "


class _CoolingDown(Exception):
    """The answer could be sent, but not yet."""


class Night(Watch):
    """Only the key `s` sends an answer."""

    def __init__(
        self, workbench: Workbench, day: Day, parts: Sequence[int], python: str | None
    ) -> None:
        super().__init__(workbench, day, parts, python)
        workbench.user_io = UserIO(notice, self._confirm, self._queue)
        self.keyboard = Keyboard()
        self._run: DayRun | None = None
        self._solved: set[int] = set()
        self._cooldown_end = 0.0
        self._key = ""
        """A key that has cancelled the run, and is yet to be obeyed."""
        self._is_queued = self._has_new_star = False

    @property
    def _part(self) -> int:
        """The part that the user is working on."""
        return next((part for part in self.parts if part not in self._solved), self.parts[-1])

    @property
    def _answer(self) -> str | None:
        result = self._run and self._run.results.get(self._part)
        return result.answer.text if result else None

    @property
    def _is_on_offer(self) -> bool:
        result = self._run and self._run.results.get(self._part)
        is_hopeless = not result or result.is_bad or result.answer.unfit
        return bool(self._answer) and not is_hopeless and self._part not in self._solved

    def request(self) -> Request:
        """The unsolved part runs first."""
        self._has_new_star = False
        return super().request()

    def start_day(self) -> None:
        """The puzzle comes first, so that the example that we took stays in view."""
        print_start(self.workbench, self.day.puzzle, shows_puzzle=True)

    def events(self, run: DayRun) -> Iterator[Event]:
        """A key that was pressed before an answer showed is never taken as meant for it."""
        self._run, self.ticker.hint = None, ""
        for event in super().events(run):
            if isinstance(event, Started):
                self._learn_progress()
            if isinstance(event, Solved) and not event.is_check and event.result.part == self._part:
                self._drop_submit_keys()
                self._run = run
            yield event

    def tick(self, case: Case, progress: Progress) -> None:
        """Keys work during a run too, until the day asks for the keyboard."""
        self.ticker.hint = "  s submits" if self._is_on_offer else ""
        super().tick(case, progress)
        if progress.has_keyboard:
            self.keyboard.release()
        elif key := self._next_key():
            if key in (ENTER, "c", "e", "q") or (key == "s" and self._answer):
                self._key = key
                raise Cancelled
            self.ticker.clear()
            self._obey(key)

    def wait(self) -> None:
        """Obey keys until a save, or one of them, calls for the next run."""
        while True:
            key = self._next_key(POLL_SECONDS)
            if self.files.has_changed:
                self._run = None
            is_due = self._is_queued and self._run and time.time() >= self._cooldown_end
            if key or is_due:
                self._obey(key or "s")
            if key == ENTER or self._has_new_star or self.files.has_changed:
                break
            self.keyboard.show_foot(self._foot())
        self.keyboard.release()
        if self._is_queued:
            self._is_queued = False
            notice("The queued answer is taken back.")

    def _next_key(self, seconds: float = 0) -> str:
        key, self._key = self._key, ""
        return key or self.keyboard.key(seconds)

    def _drop_submit_keys(self) -> None:
        while key := self.keyboard.key():
            self._key = self._key if key == "s" else key

    def _learn_progress(self) -> None:
        self._solved = solved_parts(self.workbench, self.day.puzzle)
        self._cooldown_end = cooldown_end(self.workbench)

    def _foot(self) -> str:
        left = self._cooldown_end - time.time()
        if self._is_queued:
            return f"Submitting {self._answer} in {format_duration(left)}. A save takes it back."
        submit = f"s {'queue' if left > 0 else 'submit'} {self._answer}  " * self._is_on_offer
        return f"Cooldown {format_duration(left)}  " * (left > 0) + submit + _KEYS

    def _obey(self, key: str) -> None:
        self.keyboard.release()  # So that Ctrl-C works while we wait for the site.
        if key == "q":
            raise KeyboardInterrupt
        actions: dict[str, Callable[[], None]] = {
            "s": self._submit,
            "r": self._read,
            "o": self._open,
            "e": self._choose_example,
            "c": self._compare,
            "?": lambda: say(_HELP),
        }
        try:
            if action := actions.get(key):
                action()
        except (Failure, OSError) as error:
            notice(str(error))

    def _submit(self) -> None:
        part, self._is_queued = self._part, False
        if part in self._solved:
            notice(f"Part {part} is already solved.")
            return
        if not (self._run and self._answer):
            notice(
                f"There is nothing to send: part {part} has given no answer since the last save."
            )
            return
        with suppress(_CoolingDown, Cancelled):
            Report(ticker=self.ticker).follow(self._run.submit(part))
        self._drop_submit_keys()
        self._learn_progress()
        if self._part != part:
            self._has_new_star = True
            self._read()

    def _queue(self, *_: object) -> None:
        self._is_queued = True
        raise _CoolingDown

    def _confirm(self, question: str) -> bool:
        """One key answers it. A save is a no, since the answer is then out of date."""
        self._drop_submit_keys()  # This also holds the keyboard, before the user can answer.
        print(escape_controls(f"{question} [y/N] "), end="", flush=True)
        key = ""
        while not (key or self.files.has_changed):
            key = self.keyboard.key(POLL_SECONDS)
        is_yes = key == "y" and not self.files.has_changed
        self.keyboard.release()
        say("yes" if is_yes else "no")
        return is_yes

    def _read(self) -> None:
        puzzle = self.day.puzzle
        print_puzzle(puzzle, read_page(self.workbench, puzzle), self._part)

    def _open(self) -> None:
        address = full_address(self.day.puzzle, "#part2" * (self._part == 2))
        say(
            f"Opened {address}"
            if webbrowser.open(address)
            else f"No browser was found for {address}"
        )

    def _compare(self) -> None:
        day, case = self.current_day(), require_input(self.workbench, self.day.puzzle)
        [findings] = print_comparison(day, others_for(day, []), case, [self._part], self.python)
        is_fit = findings[-1].text is not None and not why_not_saved(day, findings[-1], case.data)
        if is_fit and self._confirm("Add that piece of your input as an example?"):
            save_piece(day, findings[-1], case.data)

    def _choose_example(self) -> None:
        articles = articles_of(read_page(self.workbench, self.day.puzzle))
        print_choices(articles)
        with suppress(EOFError):
            if line := input(_CHOICE).strip():
                chosen = choose_example(self.day, articles, parse_choice(line, self._part))
                say(f"Wrote {short(self.day.examples_path)}")
                print_example(chosen)
