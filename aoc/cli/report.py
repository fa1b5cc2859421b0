"""Prints the events of a run as lines of text or of JSON."""

from collections.abc import Iterable

from aoc.actions.events import (
    Checked,
    Event,
    HeldBack,
    Outcome,
    RunStarted,
    Settled,
    Solved,
    Unanswered,
)
from aoc.actions.solving import Result
from aoc.base.errors import Interrupted
from aoc.base.terminal import escape_controls
from aoc.cli.output import duration, notice, say, styled, wrapped, write_json
from aoc.cli.ticker import Ticker

VERDICT_COLOURS = {"correct": "green", "wrong": "red", "error": "red", "unchecked": "yellow"}


class RunPrinter:
    """Prints the events of `aoc run`."""

    def __init__(self, as_json: bool = False, ticker: Ticker | None = None) -> None:
        self.as_json = as_json
        self.ticker = ticker or Ticker()
        self._errors_shown: set[str] = set()

    def follow(self, events: Iterable[Event]) -> None:
        """Print each event as it happens."""
        try:
            for event in events:
                self.ticker.clear()
                self._show(event)
        except Interrupted as interrupt:
            self._show_profile(interrupt.profile)
            raise
        finally:
            self.ticker.clear()

    def _show(self, event: Event) -> None:
        if isinstance(event, Solved):
            self._show_result(*event)
        elif isinstance(event, Settled):
            self.record(*event)
        elif isinstance(event, Outcome):
            if self.as_json:
                notice(outcome_text(event))
            else:
                print_outcome(event)
        elif isinstance(event, RunStarted) and not self.as_json:
            print(styled(_title(event), "bold"))
        elif isinstance(event, Checked) and not self.as_json:
            print(summary_line(event))
        elif isinstance(event, Unanswered) and not self.as_json:
            verdict = styled(f"no answer, expected {event.expected}", "red")
            print(f"Example {event.example}, part {event.part}: {verdict}")
        elif isinstance(event, HeldBack):
            notice(f"Part {event.part} is not run on the input until its examples pass.")

    def _show_result(self, result: Result, is_check: bool) -> None:
        is_shown = not is_check or (result.is_written and result.verdict != "correct")
        if is_shown and not self.as_json:
            print(result_line(result))
        self.explain(result)
        self._show_profile(result.answer.profile)

    def _show_profile(self, table: str | None) -> None:
        if table:
            self.ticker.clear()
            if self.as_json:
                notice(table)
            else:
                say(table)

    def explain(self, result: Result) -> None:
        """Print a result's error and note, unless the same text has been printed already."""
        for text in result.answer.error, result.answer.note:
            if text and text not in self._errors_shown:
                self._errors_shown.add(text)
                notice(text)

    def record(self, result: Result, submission: str | None = None) -> None:
        """Print a result as a line of JSON, if `--json` was given."""
        if self.as_json:
            write_json(
                {
                    **result.puzzle._asdict(),
                    "part": result.part,
                    "source": result.source,
                    "example": result.example,
                    "answer": result.answer.text,
                    "guessed": result.answer.is_guess,
                    "expected": result.expected,
                    "seconds": result.answer.seconds,
                    "verdict": result.verdict,
                    "reason": result.why_wrong,
                    "error": result.answer.error,
                    "submission": submission,
                }
            )


def _title(started: RunStarted) -> str:
    title = str(started.day.puzzle)
    if started.day.main:
        title += f" ({started.day.path.name})"
    if started.is_examples_only:
        title += ": EXAMPLES ONLY"
    return title


def outcome_text(outcome: Outcome) -> str:
    """Format the site's verdict on a submitted answer."""
    return f"Part {outcome.part}: {outcome.message}"


def print_outcome(outcome: Outcome) -> None:
    """Print the site's verdict on a submitted answer, in green or red."""
    print(styled(wrapped(outcome_text(outcome)), "green" if outcome else "red"))


def verdict_text(result: Result) -> str:
    """Format a result's verdict, with the reason if the answer is wrong."""
    if not result.is_written:
        return "not written yet"
    text: str = result.verdict
    if result.verdict == "wrong":
        text += f": {result.why_wrong}" if result.why_wrong else f", expected {result.expected}"
    if result.answer.is_guess:
        is_call = result.answer.origin == "call guess"
        text += " (a guess at its call)" if is_call else " (a guess from its output)"
    return text


def summary_line(checked: Checked) -> str:
    """Format the line that says how many examples each part got right."""
    fragments = []
    for part, (correct, judged) in checked.scores.items():
        colour = "green" if correct == judged else "red"
        fragments.append(styled(f"{correct} of {judged} correct for part {part}", colour))
    if not fragments:
        fragments.append("none checked")
    if unchecked := " or ".join(f"part {part}" for part in checked.unchecked_parts):
        fragments.append(f"no example checks {unchecked}")
    return f"Examples: {'; '.join(fragments)}"


def result_line(result: Result) -> str:
    """Format a result's answer, verdict and time."""
    part = result.part
    text = result.answer.text
    label = f"Example {result.example}, part {part}:" if result.example else f"Part {part}:"
    verdict = styled(verdict_text(result), VERDICT_COLOURS[result.verdict])
    if text is None:
        return f"{label} {verdict}"
    answer = styled(text, "bold")
    time = styled(f"({duration(result.answer.seconds)})", "dim")
    if "\n" in answer:
        return f"{label} {verdict}  {time}\n{answer}"
    picture = f"\n{escape_controls(result.answer.picture)}" if result.answer.picture else ""
    return f"{label} {answer}  {verdict}  {time}{picture}"
