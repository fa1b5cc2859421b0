"""Results as lines of text or of JSON."""

from collections.abc import Iterable

from aoc.cli.output import duration, json_writer, notice, say, styled
from aoc.runner.days import Day
from aoc.runner.solve import Result

VERDICT_COLOURS = {"correct": "green", "wrong": "red", "error": "red", "unchecked": "yellow"}


class Report:
    def __init__(self, as_json: bool = False) -> None:
        self._write_json = json_writer() if as_json else None
        self._errors_shown: set[str] = set()
        self.as_json = as_json
        self.has_failed = False

    def heading(self, day: Day, examples_only: bool = False) -> None:
        mention_if_bundled(day)
        if not self.as_json:
            print(styled(f"{day.date}{': EXAMPLES ONLY' * examples_only}", "bold"))

    def examples(self, results: Iterable[Result], *, briefly: bool) -> set[int]:
        """Report the examples, and return the parts that failed one."""
        failed, correct, checked = set(), 0, 0
        for result in results:
            if not briefly or (result.is_written and result.verdict != "correct"):
                self.show(result)
            self.record(result)
            correct += result.verdict == "correct"
            checked += result.verdict != "unchecked"
            if result.is_bad or (result.expected is not None and not result.is_written):
                failed.add(result.part)
        if briefly and not self.as_json:
            print(
                f"Examples: {correct} of {checked} correct" if checked else "Examples: none checked"
            )
        return failed

    def show(self, result: Result) -> None:
        """Print the result for a reader, at once."""
        if not self.as_json:
            print(_line(result))
        self.error(result.error)
        if result.profile:
            say(result.profile)

    def error(self, text: str | None) -> None:
        """Print an error, but only once however many parts and examples it hits."""
        if text and text not in self._errors_shown:
            self._errors_shown.add(text)
            notice(text)

    def record(self, result: Result, submission: str | None = None) -> None:
        """Count the result as final."""
        self.has_failed |= result.is_bad
        if self._write_json:
            fields = (
                "part",
                "source",
                "example",
                "answer",
                "expected",
                "seconds",
                "verdict",
                "error",
            )
            record = result.date._asdict() | {name: getattr(result, name) for name in fields}
            self._write_json(record | {"submission": submission})


def mention_if_bundled(day: Day) -> None:
    if day.is_bundled:
        notice(f"This is the bundled solution to {day.date}, not one of yours.")


def verdict_text(result: Result) -> str:
    if not result.is_written:
        return "not written yet"
    return f"wrong, expected {result.expected}" if result.verdict == "wrong" else result.verdict


def _line(result: Result) -> str:
    part = result.part
    label = f"Example {result.example}, part {part}:" if result.example else f"Part {part}:"
    verdict = styled(verdict_text(result), VERDICT_COLOURS[result.verdict])
    if result.answer is None:
        return f"{label} {verdict}"
    answer, time = styled(result.answer, "bold"), styled(f"({duration(result.seconds)})", "dim")
    if "\n" in answer:
        return f"{label} {verdict}  {time}\n{answer}"
    return f"{label} {answer}  {verdict}  {time}"
