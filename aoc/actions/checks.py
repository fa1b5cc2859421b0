"""The results of a run's examples."""

from collections import defaultdict
from collections.abc import Sequence

from aoc.actions.events import Checked
from aoc.actions.facts import Examples
from aoc.actions.solving import Result
from aoc.workspace.cases import Case


class Checks:
    """The examples' results so far, by part. With `wanted=False`, no example is ever due to run."""

    def __init__(self, *, wanted: bool) -> None:
        self._are_wanted = wanted
        self.has_part_2 = True
        """False while part 2 is locked, when no example can check it."""
        self._runs: defaultdict[int, list[tuple[Case, Result]]] = defaultdict(list)
        self._skipped: set[int | None] = set()

    def add(self, case: Case, result: Result) -> None:
        """Record an example's result."""
        self._runs[result.part].append((case, result))

    def forget(self, part: int) -> None:
        """Discard the part's results, so that its examples are due to run again."""
        self._runs[part] = []

    def drop(self, cases: Sequence[Case], part: int) -> None:
        """Discard the part's results for the given examples."""
        self._runs[part] = [
            (case, result) for case, result in self._runs[part] if case not in cases
        ]

    def has_guessed_examples(self, part: int) -> bool:
        """Return whether the part has run on a guessed example."""
        return any(case.is_guessed for case, _ in self._runs[part])

    def parts_due(self, case: Case, parts: Sequence[int]) -> list[int]:
        """Return the parts, among `parts`, that the example applies to and has not yet run for."""
        if case.skip or not self._are_wanted:
            return []
        done = [_run_key(checked, part) for part in parts for checked, _ in self._runs[part]]
        return [part for part in case.parts_among(parts) if _run_key(case, part) not in done]

    def answers(self, part: int, unlike: str) -> set[str]:
        """Return the part's answers to the examples, except to one whose text is `unlike`."""
        texts = (result.answer.text for case, result in self._runs[part] if case.data != unlike)
        return {text.strip() for text in texts if text}

    def skip(self, case: Case) -> bool:
        """Record that the example is skipped, and return True the first time."""
        is_new = case.number not in self._skipped
        self._skipped.add(case.number)
        return is_new

    def summary(self, parts: Sequence[int]) -> Checked:
        """Return the parts' scores on the examples, and the parts that no example checks."""
        scores = {}
        for part in parts:
            verdicts = [result.verdict for _, result in self._runs[part]]
            if judged := len(verdicts) - verdicts.count("unchecked"):
                scores[part] = verdicts.count("correct"), judged
        unlocked = [part for part in parts if part == 1 or self.has_part_2]
        return Checked(scores, [part for part in unlocked if self.state(part) == "none"])

    @property
    def bad_parts(self) -> set[int]:
        """Return the parts that were wrong or crashed on an example."""
        return {result.part for runs in self._runs.values() for _, result in runs if result.is_bad}

    def failures_on_guesses(self, part: int) -> list[tuple[Case, Result]]:
        """Return each example guessed from the page that the part has failed, with its result."""
        failed = [case for case in self.failed_cases(part) if case.is_guessed and not case.is_piece]
        return [(case, result) for case, result in self._runs[part] if case in failed]

    def unanswered(self, part: int) -> list[Case]:
        """Return the examples that expect an answer from the part, and got none."""
        return [
            case
            for case, result in self._runs[part]
            if result.expected is not None and not result.is_written
        ]

    def failed_cases(self, part: int) -> list[Case]:
        """Return the examples on which the part was wrong, crashed or gave no expected answer."""
        bad = [case for case, result in self._runs[part] if result.is_bad]
        return bad + self.unanswered(part)

    def state(self, part: int) -> Examples:
        """Return the overall verdict of the part's examples."""
        if failed := self.failed_cases(part):
            return "guess fails" if all(case.is_guessed for case in failed) else "fail"
        verdicts = [result.verdict for _, result in self._runs[part]]
        return "pass" if "correct" in verdicts else "none"


def _run_key(case: Case, part: int) -> object:
    """Return a key that is equal for two runs of the same unchanged example and part."""
    # The parameters are compared as text, since nan does not equal nan.
    return case.number, case.data, repr(case.params), part, case.expected.get(part)
